"""The player's own mazes: a file each, NAME.maze, or NAME.draft until its author has won it.

docs/saves.md gives the format. A file is written as FILE.new and then renamed.
"""

import os

from pocketmaze.compat import const
from pocketmaze.game.savefile import SaveError
from pocketmaze.maze import Maze, count_blocks
from pocketmaze_device.saves import exists, replace, write_failure, write_file

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.game.puzzle import Puzzle
    from pocketmaze_device.saves import Lock

_MAZE, _DRAFT, _NEW = ".maze", ".draft", ".new"
_PUZZLE = b"puzzle "  # how `Puzzle.pack` starts


def pack(maze: "Maze | Puzzle") -> bytes:
    """Return the contents of a maze's file."""
    if not isinstance(maze, Maze):
        return maze.pack()
    if maze.code:
        return f"{maze.code}\n".encode()
    return f"{maze.width}x{maze.height}\n".encode() + maze.data


class Shelf:
    """Where two programs can share `folder`, `lock` makes their changes take turns."""

    def __init__(self, folder: str, lock: "Lock | None" = None) -> None:
        self.folder = folder
        self.lock = lock

    def names(self) -> list[str]:
        return self._names(_MAZE)

    def drafts(self) -> list[str]:
        return self._names(_DRAFT)

    def is_puzzle(self, name: str) -> bool:
        try:
            with open(self._path(name + _MAZE), "rb") as file:
                return file.read(len(_PUZZLE)) == _PUZZLE
        except OSError:
            return False

    def load(self, name: str, is_draft: bool = False) -> "Maze | Puzzle":
        try:
            with open(self._path(name + (_DRAFT if is_draft else _MAZE)), "rb") as file:
                if is_draft or self.is_puzzle(name):
                    from pocketmaze.game.puzzle import unpack

                    return unpack(file.read(), not is_draft)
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
        raise ValueError("THAT MAZE IS DAMAGED, OR HAS GONE.")

    def keep(self, puzzle: "Puzzle", replacing: bytes) -> None:
        """Store a draft, or a level that has been won in place of its draft; or raise SaveError.

        `replacing` is the draft's letters as they were last seen. If it has no title, or another
        window has changed that draft since, the puzzle is given a new one.
        """
        self._change(lambda: self._keep(puzzle, replacing))

    def delete(self, name: str, is_draft: bool) -> None:
        """Raises SaveError."""
        self._change(lambda: self._remove(name, _DRAFT if is_draft else _MAZE))

    def _keep(self, puzzle: "Puzzle", replacing: bytes) -> None:
        if not puzzle.title or self._has_other_draft(puzzle.title, replacing):
            taken, number = self.names() + self.drafts(), 1
            while f"MY LEVEL {number}" in taken:
                number += 1
            puzzle.title = f"MY LEVEL {number}"
        if not exists(self.folder):
            os.mkdir(self.folder)
        path = f"{self.folder}/{puzzle.title}" + (_MAZE if puzzle.routes else _DRAFT)
        if puzzle.routes:
            self._forget_origin(puzzle.title)
        write_file(path + _NEW, lambda file: file.write(puzzle.pack()))
        replace(path + _NEW, path)
        if puzzle.routes:
            self._remove(puzzle.title, _DRAFT)

    def _has_other_draft(self, name: str, letters: bytes) -> bool:
        if name not in self.drafts():
            return False
        with open(self._path(name + _DRAFT), "rb") as file:
            return not (letters and file.read().endswith(letters))

    def _remove(self, name: str, suffix: str) -> None:
        for file in (name + suffix + _NEW, name + suffix):
            if exists(f"{self.folder}/{file}"):
                os.remove(f"{self.folder}/{file}")
        if suffix == _MAZE:
            self._forget_origin(name)

    def _forget_origin(self, name: str) -> None:
        """The installer replaces a maze that came from the same file, which this no longer has."""
        origin = self.folder.rpartition("/")[0] + "/origins/" + name
        if exists(origin):
            os.remove(origin)

    def _change(self, job: "Callable[[], None]") -> None:
        try:
            if self.lock:
                with self.lock:
                    job()
            else:
                job()
        except OSError as error:
            raise SaveError(write_failure(error) + ", SO YOUR LEVEL IS NOT BEING SAVED.")

    def _names(self, suffix: str) -> list[str]:
        try:
            files = os.listdir(self.folder)
        except OSError:
            return []
        whole = {file[: -len(_NEW)] if file.endswith(_NEW) else file for file in files}
        return sorted(file[: -len(suffix)] for file in whole if file.endswith(suffix))

    def _path(self, file: str) -> str:
        """FAT's rename deletes its target first, so a cut can leave only the new file."""
        path = f"{self.folder}/{file}"
        return path if exists(path) else path + _NEW
