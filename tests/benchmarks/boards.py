"""Run the benchmarks on MicroPython, built as `make flash` builds the game."""

import contextlib
import subprocess
import sys
import tempfile
from pathlib import Path

from pocketmaze_flash import manifest
from pocketmaze_flash.build import Target, compile_files
from tests.support.micropython import ROOT, run_micropython

FOLDER = "/pocketmaze-bench"
_OWN_FILES = [
    *(f"benchmarks/{name}" for name in ("baselines", "heap", "library", "on_board", "stopwatch")),
    *(f"support/{name}" for name in ("bot", "tour", "wall_follower")),
]
_ASK_FORMAT = "import sys; print(sys.implementation._mpy)"


def write_build(folder, profile, target):
    sources = manifest.game(profile)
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
        write_build(Path(folder), profile, Target.of_firmware(int(run_micropython(_ASK_FORMAT))))
        yield run_micropython(script(folder, "library.measure(clock, 40)"), path=(), heap="8M")


@contextlib.contextmanager
def on_board(port, profile, *, bytecode=False):
    """Give a function that makes a call on the board, after a soft reset, and returns its print."""

    def mpremote(*arguments):
        command = [sys.executable, "-m", "mpremote", "connect", port, *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode:
            raise RuntimeError(result.stdout + result.stderr)
        return result.stdout

    target = Target.of_firmware(int(mpremote("exec", _ASK_FORMAT)))
    if bytecode:
        target = target._replace(architecture=None)
    mpremote("mkdir", FOLDER)
    try:
        with tempfile.TemporaryDirectory() as folder:
            write_build(Path(folder), profile, target)
            mpremote("cp", "-r", *Path(folder).iterdir(), f":{FOLDER}/")
        yield lambda call: mpremote("exec", script(FOLDER, call))
    finally:
        mpremote("rm", "-r", FOLDER)


def small_game_on(profile):
    """The same wiring under an ESP8266's name, so that an emulated Pico is given the small game."""
    return profile | {"chip": "esp8266", "name": "the small game"}
