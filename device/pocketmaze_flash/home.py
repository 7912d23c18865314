"""The game's own folder on the board, and how a new copy of the game takes the old one's place.

Copies of the code stand beside that folder, not in it: littlefs reads the whole log of each folder
on a path for every import, and saving keeps the log of this one long.

A copy is built in NAME.new. Two renames then switch to it: NAME.code to NAME.old, and NAME.new to
NAME.code. The launcher falls back on NAME.old while there is no NAME.code, so one whole copy always
starts. Neither rename replaces anything, which FAT could not do in one step.

Release 1 has its copy inside the folder, and a launcher that can start no other. That copy is left
alone until today's launcher is in place.
"""

import base64
import hashlib
import itertools
from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePosixPath

from pocketmaze_flash import on_board
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.link import Link

# No module can have this name, so it hides nothing from the user's own imports.
_NAME = "pocketmaze-game"
PROFILE = "profile"  # in each copy: the board's profile, as a Python literal
BOARD = "board"  # in each copy: the board's name, if it is one of ours; or else EMBEDDED
EMBEDDED = "--no-launcher"
_CONTENTS = "contents"  # in each copy: its files, so that any of the user's can be told from them
_RELEASE_1_FILES = ("_overlays.mpy", "archive", PROFILE, BOARD)

_MARKER = "made-by-pocketmaze-flash"
_LONGEST_READ = 4096
_LONGEST_CONTENTS = 16384
_BATCH = 16  # paths a command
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
        self.new = f"{self.path}.new"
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
        """Make the folder if need be, and tidy up after a switch that was cut short."""
        self._make()
        if self.link.call(on_board.is_folder, self.game):
            self.remove_copy(self.old)
        elif self.link.call(on_board.is_folder, self.old):
            self.link.call(on_board.rename, self.old, self.game)

    def release(self) -> None:
        """Remove what is only temporary, and the folder itself if that leaves it empty."""
        self.remove_copy(self.new)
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
        self._confirm(path, {"": fingerprint(data)})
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

    def holds(self, files: Mapping[str, bytes]) -> bool:
        """Tell whether the installed game is exactly `files`."""
        return self.fingerprints(self.game) == _listing(_with_contents(files))

    def stage(self, files: Mapping[str, bytes], progress: Callable[[int, int], None]) -> None:
        """Make `new` hold exactly `files`; `progress` is told the bytes sent, and the total.

        A file that the installed game already has is copied from there, and not sent.
        """
        files = _with_contents(files)
        wanted, installed = _listing(files), self.fingerprints(self.game)
        self.remove_copy(self.new)
        folders = [self.new + tail for tail, contents in sorted(wanted.items()) if not contents]
        self.link.call(on_board.make_folders, folders)
        same = [tail for tail in wanted if wanted[tail] and installed.get(tail) == wanted[tail]]
        # The list of contents comes before all else, either way.
        if f"/{_CONTENTS}" not in same:
            self._write(f"{self.new}/{_CONTENTS}", files[_CONTENTS])
        for batch in _batches(sorted(same, key=lambda tail: tail != f"/{_CONTENTS}")):
            self.link.call(on_board.copy, self.game, self.new, batch)
        changed = [name for name in files if f"/{name}" not in same and name != _CONTENTS]
        done, total = 0, sum(len(files[name]) for name in changed)
        for name in changed:
            for size in self._write_in_chunks(f"{self.new}/{name}", files[name]):
                done += size
                progress(done, total)
        self._confirm(self.new, wanted)

    def switch(self) -> None:
        """Make `new` the game."""
        if self.link.call(on_board.is_folder, self.game) is not None:
            self.link.call(on_board.rename, self.game, self.old)
        self.link.call(on_board.rename, self.new, self.game)
        self.remove_copy(self.old)

    def remove_copy(self, copy: str) -> None:
        """Any file that the user put among ours is kept."""
        listing = self.fingerprints(copy)
        contents = self.read(f"{copy}/{_CONTENTS}", _LONGEST_CONTENTS) or b""
        ours = {_CONTENTS, *_RELEASE_1_FILES, *contents.decode(errors="replace").splitlines()}
        for tail in listing:
            if listing[tail] and tail[1:] not in ours:
                self.keep(copy + tail)
        # The list goes last, so that a cut leaves no file of ours that looks like the user's.
        order = sorted(listing, key=lambda tail: (tail not in ("", f"/{_CONTENTS}"), tail))
        for batch in _batches(order[::-1]):
            self.link.call(on_board.remove, [copy + tail for tail in batch])

    def remove_release_1(self) -> None:
        for copy in self.release_1_copies:
            self.remove_copy(copy)

    def put(self, path: str, data: bytes) -> None:
        """Write a file so that no cut leaves half of it."""
        self._write(self._scratch, data)
        self._confirm(self._scratch, {"": fingerprint(data)})
        self.link.call(on_board.rename, self._scratch, path)

    def keep(self, path: str) -> None:
        """Copy a file of the user's into `kept`, unless it is the last of its name to go there."""
        contents = self.fingerprints(path)
        earlier = self.kept_as(path)
        if not earlier or self.fingerprints(earlier[-1]) != contents:
            self._make()
            self.link.call(on_board.make_folders, [self.kept])
            self.link.call(on_board.copy, path, self._scratch, [""])
            self._confirm(self._scratch, contents)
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

    def _make(self) -> None:
        if self.read(self._marker) is None:
            self.link.call(on_board.make_folders, [self.path])
            self._write(self._marker, b"")

    def _write(self, path: str, data: bytes) -> None:
        for _ in self._write_in_chunks(path, data):
            pass

    def _write_in_chunks(self, path: str, data: bytes) -> Iterator[int]:
        for start in range(0, max(len(data), 1), _CHUNK):
            chunk = data[start : start + _CHUNK]
            self.link.call(on_board.write, path, base64.b64encode(chunk), start > 0)
            yield len(chunk)

    def _confirm(self, path: str, wanted: Mapping[str, str | None]) -> None:
        if self.fingerprints(path) != wanted:
            raise FlashError(
                "a file was damaged on its way to the board's flash; nothing there is lost."
                " Try again, with another cable if it happens twice"
            )


def _kept_number(path: str) -> int:
    number = PurePosixPath(path).name.partition("-")[0]
    return int(number) if number.isdecimal() else 0


def _batches(tails: list[str]) -> Iterator[list[str]]:
    return (tails[start : start + _BATCH] for start in range(0, len(tails), _BATCH))


def _with_contents(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {**files, _CONTENTS: "".join(f"{name}\n" for name in sorted(files)).encode()}


def _listing(files: Mapping[str, bytes]) -> dict[str, str | None]:
    """Return what `Home.fingerprints` gives for a folder that holds exactly `files`."""
    folders = {f"/{folder}" for name in files for folder in PurePosixPath(name).parents[:-1]}
    listing: dict[str, str | None] = dict.fromkeys({"", *folders})
    return listing | {f"/{name}": fingerprint(data) for name, data in files.items()}
