"""Put a maze of the user's in the game's menu."""

import itertools
from pathlib import Path
from typing import NamedTuple

from pocketmaze import Maze
from pocketmaze.game.puzzle import Puzzle
from pocketmaze_device.protocols import Profile
from pocketmaze_device.shelf import pack
from pocketmaze_flash import on_board
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.home import Home, fingerprint
from pocketmaze_flash.levels import screen_text
from pocketmaze_flash.mazes import link_in, load_maze
from pocketmaze_flash.trial import has_room_for

_LONGEST_NAME = 16
_SURE_TO_FIT = 63 * 31  # as the largest of the 999 has


class OwnMaze(NamedTuple):
    maze: Maze | Puzzle
    name: str  # in the letters that the menu can show
    origin: str  # the same for every version of one file, and for no other maze


def read_own_maze(code_or_path: str) -> OwnMaze:
    maze = load_maze(code_or_path)
    if isinstance(maze, Maze) and maze.code:
        return OwnMaze(maze, screen_text(maze.code.rpartition(":")[0]), maze.code)
    if link := link_in(code_or_path):
        return OwnMaze(maze, screen_text(" ".join(link.split(":")[:2])), link)
    path = Path(code_or_path)
    return OwnMaze(maze, screen_text(path.stem) or "MAZE", str(path.resolve()))


def check_fits(home: Home, profile: Profile | None, own: OwnMaze) -> None:
    """Refuse a maze that the installed game would find too big."""
    width, height = own.maze.width, own.maze.height
    if isinstance(own.maze, Maze) and width * height <= _SURE_TO_FIT:
        return
    home.put(home.maze_on_trial, bytes(pack(own.maze)))
    if not has_room_for(home, profile, home.maze_on_trial):
        raise FlashError(
            f"the game is installed, but {own.name}, at {width}x{height}, does not fit in this"
            " board's memory beside it. Choose a smaller maze"
        )


def shelve(home: Home, own: OwnMaze) -> str:
    """Store the maze, and return its name in the menu.

    It replaces an earlier version of the same file. Any other maze keeps its name and its place.
    """
    packed = bytes(pack(own.maze))
    origin = fingerprint(ascii(own.origin).encode()).encode()
    home.link.call(on_board.make_folders, [home.mazes, home.origins])
    for number in itertools.count(1):
        suffix = f" {number}" if number > 1 else ""
        name = own.name[: _LONGEST_NAME - len(suffix)].rstrip() + suffix
        path, origin_path = f"{home.mazes}/{name}.maze", f"{home.origins}/{name}"
        present = home.fingerprints(path)
        if present == {"": fingerprint(packed)}:
            break
        if not present or home.read(origin_path) == origin:
            home.put(origin_path, origin)
            home.put(path, packed)
            break
    return name
