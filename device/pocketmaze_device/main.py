"""Start the game on a board."""

import os

from utime import sleep_ms

# What stays for good is loaded first, so that it packs together at the bottom of a small heap.
from pocketmaze import maze as _maze  # noqa: F401
from pocketmaze.game import game, walk  # noqa: F401
from pocketmaze_device import buttons  # noqa: F401
from pocketmaze_device.console import Console

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.maze import Maze
    from pocketmaze_device.protocols import Profile

    __all__ = ["Console", "run", "start"]


def start(
    profile: "Profile",
    save_path: "str | None",
    maze_folder: "str | None" = None,
    maze: "Maze | None" = None,
    seed: "int | None" = None,
) -> Console:
    """Open the board's hardware and load the save. With `maze`, play that at once.

    With no `save_path` nothing is kept, and with no `seed` free play differs at each power-on.
    """
    from pocketmaze_device.assembly import assemble

    if seed is None:
        seed = int.from_bytes(os.urandom(3), "little")
    console = assemble(profile, save_path, maze_folder, maze, seed)
    del assemble  # so that the set-up code can be unloaded
    console.make_room()
    from pocketmaze_device.upkeep import load_save

    load_save(console)
    if maze:
        console.game.set_aside = console.game.walk
    return console


def run(profile: "Profile", save_path: "str | None", maze_folder: "str | None" = None) -> None:
    """Play until Ctrl-C, which saves and then reaches the REPL. It empties `profile`."""
    console = start(profile, save_path, maze_folder)
    profile.clear()  # type: ignore[attr-defined]
    try:
        while True:
            sleep_ms(console.step())
    finally:
        console.close()
