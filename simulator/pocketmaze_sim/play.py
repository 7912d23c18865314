"""`pocketmaze play`: the game on a simulated board, in a window or from a script."""

import argparse
import contextlib
import tempfile
from pathlib import Path

lazy import platformdirs
lazy from filelock import FileLock

from pocketmaze.game.savefile import SaveError
from pocketmaze_flash.art import refresh_art
from pocketmaze_flash.levels import refresh_levels
from pocketmaze_flash.mazes import load_maze
from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.script import run_script
lazy from pocketmaze_sim.screenshot import save_screenshot
lazy from pocketmaze_sim.window import Window

DEFAULT_BOARD = "waveshare-1.3"
_LOCK_SECONDS = 10  # for another window to finish saving


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "maze", nargs="?", metavar="MAZE", help="a code such as classic:15x25:32, or a file"
    )
    parser.add_argument(
        "--board",
        default=DEFAULT_BOARD,
        help="a name from `pocketmaze boards`, or your own board file (default: %(default)s)",
    )
    parser.add_argument(
        "--keys", help='buttons to tap first, as in "a right hold:down wait:500"; nothing is saved'
    )
    parser.add_argument(
        "--screenshot", type=Path, metavar="FILE.png", help="save the screen; open no window"
    )


def run(args: argparse.Namespace) -> None:
    """Play, or raise ValueError or OSError with a message for the user."""
    if args.screenshot and args.screenshot.suffix.lower() != ".png":
        raise ValueError(f"{args.screenshot}: the screenshot's name must end in .png")
    with tempfile.TemporaryDirectory() as scratch:
        _play(args, scratch)


def _play(args: argparse.Namespace, scratch: str) -> None:
    """A script saves nothing, so any level that it builds goes in the folder `scratch`."""
    profile = load_profile(args.board)
    maze = None if args.maze is None else load_maze(args.maze)
    refresh_art()
    refresh_levels()
    # With wire time, a large panel would scroll no faster than its bus allows.
    handheld = Handheld(profile, wire_time=False, guarded=True)
    save_path = None
    if args.keys is None and args.screenshot is None:
        save_path = _save_path()
        lock = FileLock(save_path + ".lock", timeout=_LOCK_SECONDS)
        handheld.start(save_path, str(Path(save_path).with_name("mazes")), maze, None, lock)
    else:
        handheld.start(maze_folder=scratch, maze=maze)
        run_script(handheld, args.keys or "")

    if args.screenshot:
        save_screenshot(handheld.panel, args.screenshot)
    else:
        try:
            with contextlib.closing(Window(handheld)) as window:
                window.run()
        except SaveError as error:
            raise OSError(f"{save_path}: {str(error).capitalize()}") from None
    if handheld.console and handheld.console.crashes:
        raise ValueError("the game met a fault; its traceback is above")


def _save_path() -> str:
    folder = platformdirs.user_data_path("pocketmaze", appauthor=False)
    with contextlib.suppress(OSError):  # the game says so itself if it cannot save, and plays on
        folder.mkdir(parents=True, exist_ok=True)
    return str(folder / "pocketmaze.sav")
