"""Run the benchmarks on MicroPython, built as `make flash` builds the game."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pocketmaze_flash.build import Target, compile_modules, pack, sources_for
from tests.emulator.pico import Pico
from tests.support.micropython import run_micropython

FOLDER = "/pocketmaze-bench"
SAVE = f"{FOLDER}/save"
MODULES = {
    f"tests.benchmarks.{name}": Path(__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
    for name in ("baselines", "library", "on_board", "stopwatch")
}


def write_build(folder, profile, target, call):
    """Build with a `_bench` module whose `run(before)` makes a call such as "library.f(1)"."""
    module, _, call = call.partition(".")
    entry = f"""
from tests.benchmarks.{module} import {call.partition("(")[0]}
from tests.benchmarks.stopwatch import clock
def run(before):
    {call}
"""
    sources = sources_for(profile) | MODULES | {"tests.benchmarks.bench": entry}
    files = pack(compile_modules(sources, target))
    for name, contents in files.items():
        (folder / name).write_bytes(contents)
    return [folder / name for name in files]


def launcher(folder, heap=0):
    """`before` leaves out what the benchmark itself takes; so does the `heap` that is left free."""
    return f"""
import gc, os, sys
os.chdir({folder!r})
sys.path.insert(0, "")
gc.collect()
before = gc.mem_alloc()
from _overlays import Archive, unload
with Archive({folder!r} + "/archive"):
    gc.collect()
    loader = gc.mem_alloc() - before
    from _bench import run
    unload(False)
    gc.collect()
    before = gc.mem_alloc() - loader
    ballast = bytearray(gc.mem_free() + loader - {heap} if {heap} else 0)
with Archive({folder!r} + "/archive"):
    run(before)
"""


def on_unix(profile):
    target = Target.of_firmware(int(run_micropython("import sys; print(sys.implementation._mpy)")))
    with tempfile.TemporaryDirectory() as folder:
        write_build(Path(folder), profile, target, "library.measure(clock, 40)")
        yield run_micropython(launcher(folder), path=(), heap="8M")


def on_board(port, profile, calls, *, bytecode=False, heap=0):
    def mpremote(*arguments):
        command = [sys.executable, "-m", "mpremote", "connect", port, *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode:
            sys.exit(result.stdout + result.stderr)
        return result.stdout

    target = Target.of_firmware(int(mpremote("exec", "import sys; print(sys.implementation._mpy)")))
    if bytecode:
        target = target._replace(architecture=None)
    for call in calls:
        mpremote("mkdir", FOLDER)
        try:
            with tempfile.TemporaryDirectory() as folder:
                mpremote("cp", *write_build(Path(folder), profile, target, call), f":{FOLDER}/")
            yield mpremote("exec", launcher(FOLDER, heap))
        finally:
            mpremote("rm", "-r", FOLDER)


def installing(firmware, profile):
    """Only the emulator can time power-on; nor should a benchmark install on a real board."""
    command = [Path(sys.executable).with_name("pocketmaze-flash"), "--board", profile["name"]]
    with Pico(firmware, profile) as pico:
        for name in ("first install", "unchanged install"):
            began = time.perf_counter()
            subprocess.run([*command, "--port", pico.port], check=True, capture_output=True)
            yield f"{name}, by the wall clock\t{time.perf_counter() - began:.1f} s\n"
        pico.reset()
        began = pico.now_us
        while not pico.panel.lit:
            pico.wait(5)
        yield f"power-on to a lit title\t{(pico.now_us - began) / 1e6:.2f} s\n"
