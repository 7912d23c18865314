"""`make bench`: on this computer, or with a port or a firmware file, on a board."""

import argparse
import contextlib
import io
import platform

from pocketmaze import STYLES
from pocketmaze_device import plays_small_game
from pocketmaze_flash.profiles import load_profile
from tests.benchmarks import boards, browser, desktop, pins
from tests.emulator.pico import Pico

LIBRARY = ["library.measure(clock, 16)", "library.measure_memory()"]
# How a user gets the library: its title, what installs it, and the seeds to time it on.
WAYS = {
    "flash": ("after pocketmaze-flash --library", boards.flash_library, 16),
    "mip": ("after mip, as bytecode", boards.mip_library, 8),
}
GAME = [
    f"heap.first_level({boards.FOLDER!r})",
    f"heap.first_level({boards.FOLDER!r}, 140)",
    f"heap.largest_level({boards.FOLDER!r}, 140, 0)",
    f"heap.largest_level({boards.FOLDER!r}, 140, 4)",
    f"heap.largest_level({boards.FOLDER!r}, 160, 0)",
    f"heap.largest_level({boards.FOLDER!r}, 190, 0)",
    f"heap.largest_level({boards.FOLDER!r}, 190, 4)",
    f"heap.whole_campaign({boards.FOLDER!r}, 190)",
    f"heap.editor({boards.FOLDER!r}, 200)",
    f"heap.every_screen({boards.FOLDER!r}, 215)",
    *(f"heap.largest_maze({boards.FOLDER!r}, {side}, True)" for side in (63, 95, 159, 191)),
    *(f"heap.largest_maze({boards.FOLDER!r}, {side}, True, True)" for side in (95, 127, 191, 255)),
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


def measure_library(firmware, way, calls=()):
    """Install it on a blank Pico as a user does, and make `calls`, or else time each style."""
    title, install, seeds = WAYS[way]
    with Pico(firmware, load_profile("pico-ssd1306")) as pico:
        install(pico.port)
        imports = (boards.measure_import(pico.port, style) for style in STYLES)
        report(f"Importing the library {title}", imports)
        plain = (boards.time_plain_program(pico.port, style) for style in STYLES)
        report(f"A plain program {title}", plain)
        calls = calls or [f"library.measure_styles(clock, {seeds})"]
        measure(f"The library {title}", pico.port, None, calls)


def measure_game(port, profile):
    if plays_small_game(profile):
        measure(profile["name"], port, profile, ["heap.small_game()"], bytecode=True)
    else:
        measure(profile["name"], port, profile, GAME)


def measure_emulated(firmware, names):
    measure_library(firmware, "flash", LIBRARY)
    measure_library(firmware, "mip")
    profile = load_profile("pico-ssd1306")
    with Pico(firmware, profile) as pico:
        measure("Solving, in the game", pico.port, profile, ["on_board.solving()"])
        measure_game(pico.port, boards.small_game_on(profile))
    for name in names:
        with Pico(firmware, load_profile(name)) as pico:
            measure_game(pico.port, pico.profile)
        report(f"{name}, from the pins", pins.measure(firmware, pico.profile))


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    for option in ("--board", "--port", "--firmware"):
        parser.add_argument(option)
    parser.add_argument("--library", choices=WAYS, help="only its import and styles, got this way")
    options = parser.parse_args()
    if options.library:
        if not options.firmware:
            parser.error("--library installs on an emulated Pico, so it needs --firmware")
        measure_library(options.firmware, options.library)
    elif options.firmware:
        names = [options.board] if options.board else ["pico-ssd1306", "waveshare-1.3", "thumby"]
        measure_emulated(options.firmware, names)
    elif options.port:
        # Without a board's name no pin is touched. Its /lib is the owner's, and is left alone.
        profile = load_profile(options.board or "pico-ssd1306")
        measure("Library", options.port, profile, [*LIBRARY, "on_board.solving()"])
        calls = ["library.measure_styles(clock, 8)"]
        measure("Library, as bytecode", options.port, profile, calls, bytecode=True)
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
