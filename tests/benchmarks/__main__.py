"""`make bench`: on this computer, or with a port or a firmware file, on a board."""

import argparse
import contextlib
import io
import platform

from pocketmaze_device import plays_small_game
from pocketmaze_flash.profiles import load_profile
from tests.benchmarks import boards, browser, desktop, pins
from tests.emulator.pico import Pico

GAME = [
    f"heap.first_level({boards.FOLDER!r})",
    f"heap.first_level({boards.FOLDER!r}, 140)",
    f"heap.largest_level({boards.FOLDER!r}, 140, 0)",
    f"heap.largest_level({boards.FOLDER!r}, 140, 4)",
    f"heap.largest_level({boards.FOLDER!r}, 150, 0)",
    f"heap.largest_level({boards.FOLDER!r}, 175, 0)",
    f"heap.largest_level({boards.FOLDER!r}, 175, 4)",
    f"heap.whole_campaign({boards.FOLDER!r}, 175)",
    f"heap.every_screen({boards.FOLDER!r}, 215)",
    *(f"heap.largest_maze({boards.FOLDER!r}, {side}, True)" for side in (127, 159, 191, 223, 255)),
    f"on_board.frames({boards.FOLDER!r})",
]


def report(title, outputs):
    print(f"\n{title}")
    for output in outputs:
        for line in output.splitlines():
            name, value, remark = [*line.split("\t"), "", ""][:3]
            print(f"  {name:48}{value:>11}  {remark}", flush=True)


def figures_from(call, source):
    try:
        return call(source)
    except RuntimeError as error:
        if "MemoryError" not in str(error):
            raise
        return f"{source}\tDOES NOT FIT"


def measure(title, port, profile, calls, **options):
    with boards.on_board(port, profile, **options) as call:
        report(title, (figures_from(call, one) for one in calls))


def measure_library(port, profile):
    calls = ["library.measure(clock, 16)", "library.measure_memory()", "on_board.solving()"]
    measure("Library", port, profile, calls)
    calls = ["library.measure_winding(clock, 8)"]
    measure("Library, as bytecode", port, profile, calls, bytecode=True)


def measure_game(port, profile):
    if plays_small_game(profile):
        measure(profile["name"], port, profile, ["heap.small_game()"], bytecode=True)
    else:
        measure(profile["name"], port, profile, GAME)


def measure_emulated(firmware, names):
    profile = load_profile("pico-ssd1306")
    with Pico(firmware, profile) as pico:
        measure_library(pico.port, profile)
        measure_game(pico.port, boards.small_game_on(profile))
    for name in names:
        with Pico(firmware, load_profile(name)) as pico:
            measure_game(pico.port, pico.profile)
        report(f"{name}, from the pins", pins.measure(firmware, pico.profile))


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    for option in ("--board", "--port", "--firmware"):
        parser.add_argument(option)
    options = parser.parse_args()
    if options.firmware:
        names = [options.board] if options.board else ["pico-ssd1306", "waveshare-1.3", "thumby"]
        measure_emulated(options.firmware, names)
    elif options.port:
        # Without a board's name no pin is touched.
        profile = load_profile(options.board or "pico-ssd1306")
        measure_library(options.port, profile)
        if options.board:
            measure_game(options.port, profile)
    else:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            desktop.measure()
            browser.measure()
        report(f"CPython {platform.python_version()}", [printed.getvalue()])
        report("Unix MicroPython", boards.on_unix(load_profile("pico-ssd1306")))


if __name__ == "__main__":
    main()
