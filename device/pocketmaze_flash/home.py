"""The game's own folder on the board, and reading and writing files there with care."""

import base64
import hashlib
import itertools
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from pocketmaze_flash import on_board
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.link import Link

# No module can have this name, so it hides nothing from the user's own imports.
_NAME = "pocketmaze-game"
PROFILE = "profile"  # in each copy: the board's profile, as a Python literal
BOARD = "board"  # in each copy: the board's name, if it is one of ours; or else EMBEDDED
EMBEDDED = "--no-launcher"

_MARKER = "made-by-pocketmaze-flash"
_LONGEST_READ = 4096
_CHUNK = 1536  # bytes a command: an ESP8266 has to hold it three times over


def fingerprint(data: bytes) -> str:
    """Return what `on_board.fingerprints` gives for a file with these contents."""
    return hashlib.sha256(data).hexdigest()[:16]


def numbered(stem: str, suffix: str = "") -> Iterator[str]:
    """Yield names such as a.py, a-2.py, a-3.py and so on."""
    yield stem + suffix
    yield from (f"{stem}-{number}{suffix}" for number in itertools.count(2))


class Home:
    """The folder that holds the game's saves and mazes, and whatever was moved out of its way."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self.path = self._find()
        self.game = f"{self.path}.code"
        self.old = f"{self.path}.old"
        self.release_1_copies = [f"{self.path}/{name}" for name in ("game", "old", "new")]
        self.save = f"{self.path}/save"
        self.mazes = f"{self.path}/mazes"
        self.origins = f"{self.path}/origins"
        self.kept = f"{self.path}/kept"
        self.trials = f"{self.path}/trials"
        self.maze_on_trial = f"{self.path}/trial.maze"
        self._marker = f"{self.path}/{_MARKER}"
        self._scratch = f"{self.path}/scratch"

    def _find(self) -> str:
        """Return the folder that is ours, or a name for it that the user has not taken."""
        taken = self.link.call(on_board.list_folder, "/", _NAME)
        unused = []
        for name in taken:
            if self.link.call(on_board.is_folder, f"/{name}"):
                contents = self.link.call(on_board.list_folder, f"/{name}")
                if _MARKER in contents:
                    return f"/{name}"
                if not contents:  # as a cut between making it and marking it leaves it
                    unused.append(name)
        in_use = {name.lower() for name in taken if name not in unused}
        return "/" + next(name for name in numbered(_NAME) if name not in in_use)

    def claim(self) -> None:
        """Make the folder if need be."""
        if self.read(self._marker) is None:
            self.link.call(on_board.make_folders, [self.path])
            self.write(self._marker, b"")

    def release(self) -> None:
        """Remove what is only temporary, and the folder itself if that leaves it empty."""
        if_empty = [self.kept, self.mazes, self.origins]
        self.link.call(on_board.remove, [self._scratch, self.trials, self.maze_on_trial, *if_empty])
        has_game = self.link.call(on_board.is_folder, self.game)
        if not has_game and self.names_in(self.path) in ([], [_MARKER]):
            self.link.call(on_board.remove, [self._marker, self.path])

    def read(self, path: str, most: int = _LONGEST_READ) -> bytes | None:
        """Return a file, or the start of a long one; None if there is no file at `path`."""
        if self.link.call(on_board.is_folder, path) is False:
            return self.link.call(on_board.read, path, most)
        return None

    def read_whole(self, path: str) -> bytes:
        data = b""
        while chunk := self.link.call(on_board.read, path, _CHUNK, len(data)):
            data += chunk
        self.confirm(path, {"": fingerprint(data)})
        return data

    def names_in(self, folder: str) -> list[str]:
        if self.link.call(on_board.is_folder, folder):
            return self.link.call(on_board.list_folder, folder)
        return []

    def fingerprints(self, path: str) -> dict[str, str | None]:
        """Return `on_board.fingerprints` at every depth; a small board can list only one folder."""
        found: dict[str, str | None] = {}
        waiting = [] if self.link.call(on_board.is_folder, path) is None else [""]
        while waiting:
            folder = waiting.pop()
            for tail, contents in self.link.call(on_board.fingerprints, path + folder).items():
                found[folder + tail] = contents
                if tail and contents is None:
                    waiting.append(folder + tail)
        return found

    def read_installed(self, name: str) -> bytes | None:
        """Return a small file of the copy that the launcher would start."""
        for copy in (self.game, self.old, *self.release_1_copies):
            if self.link.call(on_board.is_folder, copy):
                return self.read(f"{copy}/{name}")
        return None

    def first_free(self, paths: Iterable[str]) -> str:
        return next(path for path in paths if self.link.call(on_board.is_folder, path) is None)

    def put(self, path: str, data: bytes) -> None:
        """Write a file so that no cut leaves half of it."""
        self.write(self._scratch, data)
        self.confirm(self._scratch, {"": fingerprint(data)})
        self.link.call(on_board.rename, self._scratch, path)

    def keep(self, path: str) -> None:
        """Copy a file of the user's into `kept`, unless it is the last of its name to go there."""
        contents = self.fingerprints(path)
        earlier = self.kept_as(path)
        if not earlier or self.fingerprints(earlier[-1]) != contents:
            self.claim()
            self.link.call(on_board.make_folders, [self.kept])
            self.link.call(on_board.copy, path, self._scratch, [""])
            self.confirm(self._scratch, contents)
            number = _kept_number(earlier[-1]) + 1 if earlier else 1
            name = f"{self.kept}/{number}-{PurePosixPath(path).name}"
            self.link.call(on_board.rename, self._scratch, name)

    def kept_files(self) -> list[str]:
        return [f"{self.kept}/{name}" for name in self.names_in(self.kept)]

    def kept_as(self, path: str) -> list[str]:
        """Return the kept files that had the name of `path`, oldest first."""
        name = PurePosixPath(path).name
        return sorted(
            (
                kept
                for kept in self.kept_files()
                if kept == f"{self.kept}/{_kept_number(kept)}-{name}"
            ),
            key=_kept_number,
        )

    def write(self, path: str, data: bytes) -> None:
        for _ in self.write_in_chunks(path, data):
            pass

    def write_in_chunks(self, path: str, data: bytes) -> Iterator[int]:
        for start in range(0, max(len(data), 1), _CHUNK):
            chunk = data[start : start + _CHUNK]
            self.link.call(on_board.write, path, base64.b64encode(chunk), start > 0)
            yield len(chunk)

    def confirm(self, path: str, wanted: Mapping[str, str | None]) -> None:
        if self.fingerprints(path) != wanted:
            raise FlashError(
                "a file was damaged on its way to the board's flash; nothing there is lost."
                " Try again, with another cable if it happens twice"
            )


def _kept_number(path: str) -> int:
    number = PurePosixPath(path).name.partition("-")[0]
    return int(number) if number.isdecimal() else 0
