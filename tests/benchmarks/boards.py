"""Run the benchmarks on MicroPython, built as `make flash` builds the game."""

import contextlib
import functools
import subprocess
import sys
import tempfile
from pathlib import Path

from pocketmaze_flash import manifest
from pocketmaze_flash.build import Target, compile_files
from pocketmaze_flash.home import Home
from pocketmaze_flash.link import connect
from pocketmaze_flash.on_board import make_folders
from tests.support.micropython import ROOT, run_micropython

FOLDER = "/pocketmaze-bench"
_OWN_FILES = [
    *(f"benchmarks/{name}" for name in ("baselines", "heap", "library", "on_board", "stopwatch")),
    *(f"support/{name}" for name in ("bot", "tour", "wall_follower")),
]
_ASK_FORMAT = "import sys; print(sys.implementation._mpy)"
_IMPORT = """
import gc, time
def measure():
    gc.collect()
    before, began = gc.mem_alloc(), time.ticks_us()
    import pocketmaze
    imported = time.ticks_diff(time.ticks_us(), began)
    pocketmaze.generate(2, 2, 0, {style!r})
    ready = time.ticks_diff(time.ticks_us(), began)
    gc.collect()
    return (gc.mem_alloc() - before) / 1024, imported / 1000, ready / 1000
print("import with {style}\\t%.2f KB\\t%.0f ms to import, %.0f ms with the style" % measure())
"""
_PLAIN_PROGRAM = """
import gc, time
from pocketmaze import generate
def measure():
    generate(2, 2, 0, {style!r})
    total = 0
    for seed in range(100, 116):
        gc.collect()
        began = time.ticks_us()
        generate(63, 31, seed, {style!r})
        total += time.ticks_diff(time.ticks_us(), began)
    return total / 16000
print("{style} 63x31, with nothing else loaded\\t%.3f ms" % measure())
"""


def write_build(folder, sources, target):
    for name in _OWN_FILES:
        sources[f"tests/{name}.py"] = (ROOT / f"tests/{name}.py").read_text(encoding="utf-8")
    for name, code in compile_files(sources, target).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(code)


def script(folder, call):
    """Make a call such as "library.measure(clock, 4)"."""
    return f"""
import os, sys
os.chdir({folder!r})
sys.path.insert(0, "")
from tests.benchmarks import {call.partition(".")[0]}
from tests.benchmarks.stopwatch import clock
{call}
"""


def on_unix(profile):
    with tempfile.TemporaryDirectory() as folder:
        target = Target.of_firmware(int(run_micropython(_ASK_FORMAT)))
        write_build(Path(folder), manifest.game(profile), target)
        yield run_micropython(script(folder, "library.measure(clock, 40)"), path=(), heap="8M")


def _run(*command):
    result = subprocess.run(
        [sys.executable, *map(str, command)], capture_output=True, text=True, cwd=ROOT
    )
    if result.returncode:
        raise RuntimeError(result.stdout + result.stderr)
    return result.stdout


def _mpremote(port, *arguments):
    return _run("-m", "mpremote", "connect", port, *arguments)


def _send(port, folder):
    """`mpremote cp` stalls on emulated 1.19 whenever a command fills its last USB packet."""
    with connect(port) as link:
        home = Home(link)
        for path in sorted(folder.rglob("*")):
            there = f"{FOLDER}/{path.relative_to(folder).as_posix()}"
            if path.is_dir():
                link.call(make_folders, [there])
            else:
                home.write(there, path.read_bytes())
        link.restart(0)


def flash_library(port):
    return _run(Path(sys.executable).with_name("pocketmaze-flash"), "--library", "--port", port)


def mip_library(port):
    return _mpremote(port, "mip", "install", "package.json")


def time_plain_program(port, style):
    """Each allocation searches the heap, so the benchmarks' own modules slow a small maze."""
    return _mpremote(port, "exec", _PLAIN_PROGRAM.format(style=style))


def measure_import(port, style):
    """Return the heap that a plain import and one style's code take, and their time."""
    return _mpremote(port, "exec", _IMPORT.format(style=style))


@contextlib.contextmanager
def on_board(port, profile, *, bytecode=False):
    """Give a function that makes a call on the board, after a soft reset, and returns its print.

    With no `profile` only the benchmarks are sent, so they import the board's own library.
    """
    mpremote = functools.partial(_mpremote, port)
    target = Target.of_firmware(int(mpremote("exec", _ASK_FORMAT)))
    if bytecode:
        target = target._replace(architecture=None)
    mpremote("mkdir", FOLDER)
    try:
        with tempfile.TemporaryDirectory() as folder:
            write_build(Path(folder), manifest.game(profile) if profile else {}, target)
            _send(port, Path(folder))
        yield lambda call: mpremote("exec", script(FOLDER, call))
    finally:
        mpremote("rm", "-r", FOLDER)


def small_game_on(profile):
    """The same wiring under an ESP8266's name, so that an emulated Pico is given the small game."""
    return profile | {"chip": "esp8266", "name": "the small game"}
