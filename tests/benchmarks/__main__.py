"""`make bench`: on this computer, or with a port or a firmware file, on a board."""

import argparse
import contextlib
import io
import platform

from pocketmaze_flash.profiles import load_profile
from tests.benchmarks import boards, desktop
from tests.emulator.pico import Pico

GAME = [
    f"on_board.heap_in_play({boards.SAVE!r}, before)",
    f"on_board.frames({boards.SAVE!r})",
]


def report(title, outputs):
    print(f"\n{title}")
    for output in outputs:
        for line in output.splitlines():
            name, value, remark = [*line.split("\t"), "", ""][:3]
            print(f"  {name:48}{value:>11}  {remark}", flush=True)


def measure_library(port, profile):
    calls = ["library.measure(clock, 16)", "library.measure_memory()", "on_board.solving()"]
    report("Library", boards.on_board(port, profile, calls))
    calls = ["library.measure_winding(clock, 8)"]
    report("Library, as bytecode", boards.on_board(port, profile, calls, bytecode=True))


def measure_emulated(firmware, names):
    profile = load_profile("pico-ssd1306")
    with Pico(firmware, profile) as pico:
        measure_library(pico.port, profile)
    for name in names:
        with Pico(firmware, load_profile(name)) as pico:
            report(name, boards.on_board(pico.port, pico.profile, GAME))
        report(f"{name}, installed", boards.installing(firmware, pico.profile))
    with Pico(firmware, profile) as pico:
        calls = [f"on_board.endure({boards.SAVE!r})"]
        report("A small heap", boards.on_board(pico.port, profile, calls, heap=32 * 1024))


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    for option in ("--board", "--port", "--firmware"):
        parser.add_argument(option)
    options = parser.parse_args()
    if options.firmware:
        names = [options.board] if options.board else ["pico-ssd1306", "waveshare-1.3"]
        measure_emulated(options.firmware, names)
    elif options.port:
        # Without a board's name no pin is touched.
        profile = load_profile(options.board or "pico-ssd1306")
        measure_library(options.port, profile)
        if options.board:
            report(options.board, boards.on_board(options.port, profile, GAME))
    else:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            desktop.measure()
        report(f"CPython {platform.python_version()}", [printed.getvalue()])
        report("Unix MicroPython", boards.on_unix(load_profile("pico-ssd1306")))


if __name__ == "__main__":
    main()
