"""Put a maze of the user's in the game's menu."""

import itertools
from pathlib import Path
from typing import NamedTuple

from pocketmaze import Maze
from pocketmaze.game.puzzle import Puzzle
from pocketmaze_device.shelf import pack
from pocketmaze_flash import on_board
from pocketmaze_flash.home import Home, fingerprint
from pocketmaze_flash.levels import screen_text
from pocketmaze_flash.mazes import load_maze

_LONGEST_NAME = 16


class OwnMaze(NamedTuple):
    maze: Maze | Puzzle
    name: str  # in the letters that the menu can show
    origin: str  # the same for every version of one file, and for no other maze


def read_own_maze(code_or_path: str) -> OwnMaze:
    maze = load_maze(code_or_path)
    if isinstance(maze, Maze) and maze.code:
        return OwnMaze(maze, screen_text(maze.code.rpartition(":")[0]), maze.code)
    path = Path(code_or_path)
    return OwnMaze(maze, screen_text(path.stem) or "MAZE", str(path.resolve()))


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
