"""The player's own mazes on a board: a file each, NAME.maze. docs/saves.md gives the format."""

import os

from pocketmaze.maze import Maze, count_blocks

_SUFFIX = ".maze"


def pack(maze: Maze) -> bytes:
    """Return the contents of a maze's file."""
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

    def load(self, name: str) -> Maze:
        try:
            with open(f"{self.folder}/{name}{_SUFFIX}", "rb") as file:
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
