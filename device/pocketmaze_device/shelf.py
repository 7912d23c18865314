"""The player's own mazes on a board: a file each, NAME.maze. docs/saves.md gives the format."""

import os

from pocketmaze.compat import const
from pocketmaze.maze import Maze, count_blocks

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.puzzle import Puzzle

_SUFFIX = ".maze"
_PUZZLE = b"puzzle "  # how `Puzzle.pack` starts


def pack(maze: "Maze | Puzzle") -> bytes:
    """Return the contents of a maze's file."""
    if not isinstance(maze, Maze):
        return maze.pack()
    if maze.code:
        return f"{maze.code}\n".encode()
    return f"{maze.width}x{maze.height}\n".encode() + maze.data


class Shelf:
    def __init__(self, folder: str) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        try:
            files = os.listdir(self.folder)
        except OSError:
            return []
        return sorted(file[: -len(_SUFFIX)] for file in files if file.endswith(_SUFFIX))

    def is_puzzle(self, name: str) -> bool:
        try:
            with open(f"{self.folder}/{name}{_SUFFIX}", "rb") as file:
                return file.read(len(_PUZZLE)) == _PUZZLE
        except OSError:
            return False

    def load(self, name: str) -> "Maze | Puzzle":
        try:
            with open(f"{self.folder}/{name}{_SUFFIX}", "rb") as file:
                if self.is_puzzle(name):
                    from pocketmaze.game.puzzle import unpack

                    return unpack(file.read())
                heading = file.readline(100).decode()
                if ":" in heading:
                    from pocketmaze.codes import from_code

                    return from_code(heading)
                width, height = map(int, heading.split("x"))
                blocks = bytearray(count_blocks(width, height))
                if file.readinto(blocks) == len(blocks):
                    return Maze(width, height, blocks)
        except (OSError, ValueError):
            pass
        raise ValueError("THAT MAZE IS DAMAGED. FLASH IT AGAIN.")
