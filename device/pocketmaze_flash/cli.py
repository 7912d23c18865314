"""pocketmaze-flash: the command line, and the choice of board."""

import argparse
import ast
import sys
from collections.abc import Sequence
from pathlib import Path

from pocketmaze_device.protocols import Profile
from pocketmaze_flash import backup, hardware, jobs
from pocketmaze_flash.art import refresh_art
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.firmware import examine
from pocketmaze_flash.home import BOARD, EMBEDDED, PROFILE, Home
from pocketmaze_flash.levels import refresh_levels
from pocketmaze_flash.link import connect
from pocketmaze_flash.own_mazes import read_own_maze
from pocketmaze_flash.ports import find_port
from pocketmaze_flash.profiles import board_names, from_stored, load_profile

_INTERRUPTED = 130  # as a shell reports Ctrl-C


def main(argv: Sequence[str] | None = None) -> int:
    options = _parse(argv)
    try:
        _run(options)
    except (FlashError, ValueError) as error:
        print(f"pocketmaze-flash: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped; nothing is lost. The same command finishes the job.", file=sys.stderr)
        return _INTERRUPTED
    return 0


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="pocketmaze-flash", description="Install Pocket Maze on a MicroPython board."
    )
    parser.add_argument(
        "--board",
        help="a name from `pocketmaze boards`, or your own .py file (default: the one installed)",
    )
    parser.add_argument("--port", help="a serial port or pyserial URL (default: the only one)")
    parser.add_argument(
        "--no-launcher",
        action="store_true",
        help="install for a program of your own to run, on any screen; main.py is left alone",
    )
    parser.add_argument(
        "--library",
        action="store_true",
        help="install the maze library in /lib, for `import pocketmaze`, instead of the game",
    )
    job = parser.add_mutually_exclusive_group()
    job.add_argument(
        "--maze",
        action="append",
        default=[],
        help="also put this maze, a code or a text file, in the game's menu; it can be repeated",
    )
    job.add_argument("--check", action="store_true", help="show a test card; install nothing")
    job.add_argument(
        "--uninstall",
        action="store_true",
        help="remove the game and keep the saves; with --library, remove the library",
    )
    job.add_argument("--backup", type=Path, metavar="DIR", help="copy the save and your mazes here")
    job.add_argument("--restore", type=Path, metavar="DIR", help="copy them back to a board")
    options = parser.parse_args(argv)
    if options.no_launcher and (options.board or options.check):
        parser.error(
            "--no-launcher is for a screen that your own program drives, so it takes no board"
        )
    for_game = ("board", "no_launcher", "maze", "check", "backup", "restore")
    for name in for_game if options.library else ():
        if getattr(options, name):
            parser.error(
                f"--{name.replace('_', '-')} is for the game, so it cannot go with --library"
            )
    return options


def _run(options: argparse.Namespace) -> None:
    # Mistakes in the user's files are named before the board is touched.
    profile = None if options.board is None else _real_board(options.board)
    mazes = [read_own_maze(maze) for maze in options.maze]
    files = backup.read_backup(options.restore) if options.restore else None
    if not options.library:
        refresh_art()
        refresh_levels()
    port = options.port or find_port()
    with connect(port) as link:
        firmware = examine(link)
        print(f"Found MicroPython {firmware.version} ({firmware.chip}) on {port}.", flush=True)
        home = Home(link)
        was_embedded = (
            not (profile or options.check) and home.read_installed(BOARD) == EMBEDDED.encode()
        )
        if options.library and options.uninstall:
            jobs.uninstall_library(home)
        elif options.library:
            jobs.install_library(home, firmware)
        elif options.uninstall:
            jobs.uninstall(home)
        elif options.backup:
            backup.back_up(home, options.backup)
            link.restart(0)
        elif files:
            backup.restore(home, files)
            link.restart(0)
        elif options.no_launcher or was_embedded:
            jobs.install(home, firmware, None, mazes)
        else:
            profile = profile or _installed_board(home) or _ask_for_board(firmware.chip)
            firmware.check_fits(profile)
            print(f"Board: {profile['name']} ({profile['title']})", flush=True)
            if options.check:
                jobs.show_test_card(home, firmware, profile)
            else:
                jobs.install(home, firmware, profile, mazes)


def _real_board(name_or_path: str) -> Profile:
    profile = load_profile(name_or_path)
    if profile["chip"] is None:
        raise FlashError(f"{profile['name']} is a screen for the simulator only, with no wiring")
    return profile


def _installed_board(home: Home) -> Profile | None:
    """Return this release's profile of the installed board, or else the user's own wiring."""
    name = (home.read_installed(BOARD) or b"").decode(errors="replace")
    if name in board_names():
        return load_profile(name)
    try:
        return from_stored(ast.literal_eval((home.read_installed(PROFILE) or b"").decode()))
    except SyntaxError, ValueError:
        return None


def _ask_for_board(chip: str) -> Profile:
    profiles = [
        profile
        for profile in map(load_profile, board_names())
        if hardware.runs_on(profile["chip"], chip)
    ]
    if not profiles:
        raise FlashError(
            f"Pocket Maze has no board with this chip ({chip}): give --board a file of your own"
        )
    names = [profile["name"] for profile in profiles]
    unanswered = FlashError(
        f"say which board this is, with --board (for make, BOARD=): {', '.join(names)},"
        " or a .py file of your own"
    )
    if not sys.stdin.isatty():
        raise unanswered
    for number, profile in enumerate(profiles, 1):
        print(f"{number:3}  {profile['name']:20}{profile['title']}")
    try:
        answer = input("Which board is this? ").strip()
    except EOFError:
        raise unanswered from None
    if not answer:
        raise unanswered
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    return _real_board(by_number.get(answer, answer))
