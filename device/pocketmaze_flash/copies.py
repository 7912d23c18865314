"""Copies of our code on a board: a new one is built beside the one in use, and takes its place."""

import abc
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from pocketmaze_flash import on_board
from pocketmaze_flash.home import BOARD, PROFILE, Home, fingerprint

_RELEASE_1_FILES = ("_overlays.mpy", "archive", PROFILE, BOARD)
_LONGEST_CONTENTS = 16384
_BATCH = 16  # paths a command


class Copies(abc.ABC):
    """The folders `live`, `new` and `old`. No rename replaces anything, which FAT could not do."""

    name: str  # as messages call it
    uninstall_advice: str
    contents: str  # in each copy: a list of its files, so that the user's can be told from them
    lists_hashes = False  # beside the names, so that an edited file can be told too

    def __init__(self, home: Home, live: str, new: str, old: str, new_root: str) -> None:
        """`new_root` is where imports must start from, to find the new copy."""
        self.home, self.link = home, home.link
        self.live, self.new, self.old, self.new_root = live, new, old, new_root

    @abc.abstractmethod
    def switch(self) -> None:
        """Make `new` the copy in use, so that a cut at any point leaves a whole one in use."""

    @abc.abstractmethod
    def tidy(self) -> None:
        """Get ready for work, which includes dealing with a switch that was cut short."""

    @abc.abstractmethod
    def remove(self, copy: str) -> None:
        """Any file that the user put among ours is kept."""

    def name_in_copy(self, path: str) -> str:
        """Return where in a copy the file goes that the manifest calls `path`."""
        return path

    def holds(self, files: Mapping[str, bytes]) -> bool:
        """Tell whether the copy in use is exactly `files`."""
        return self.home.fingerprints(self.live) == _listing(self._with_contents(files))

    def stage(self, files: Mapping[str, bytes], progress: Callable[[int, int], None]) -> None:
        """Make `new` hold exactly `files`; `progress` is told the bytes sent, and the total.

        A file that the copy in use already has is copied from there, and not sent.
        """
        home, files = self.home, self._with_contents(files)
        wanted, installed = _listing(files), home.fingerprints(self.live)
        self.remove(self.new)
        folders = [self.new + tail for tail, contents in sorted(wanted.items()) if not contents]
        self.link.call(on_board.make_folders, [self.new_root, *folders])
        same = [name for name in files if installed.get(f"/{name}") == wanted[f"/{name}"]]
        # The list of contents comes before all else, either way.
        same.sort(key=lambda name: name != self.contents)
        if self.contents not in same:
            home.write(f"{self.new}/{self.contents}", files[self.contents])
        for batch in _batches(same):
            self.link.call(on_board.copy, f"{self.live}/", f"{self.new}/", batch)
        changed = [name for name in files if name not in same and name != self.contents]
        done, total = 0, sum(len(files[name]) for name in changed)
        for name in changed:
            for size in home.write_in_chunks(f"{self.new}/{name}", files[name]):
                done += size
                progress(done, total)
        home.confirm(self.new, wanted)

    def _with_contents(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        files = {self.name_in_copy(path): data for path, data in files.items()}
        lines = (
            f"{name}\t{fingerprint(data)}\n" if self.lists_hashes else f"{name}\n"
            for name, data in sorted(files.items())
        )
        return {**files, self.contents: "".join(lines).encode()}

    def _listed_in(self, copy: str) -> dict[str, str]:
        """Return the names that a copy lists, each with its hash if it has one."""
        text = self.home.read(f"{copy}/{self.contents}", _LONGEST_CONTENTS) or b""
        return dict(
            line.partition("\t")[::2] for line in text.decode(errors="replace").splitlines()
        )

    def _delete(self, copy: str, tails: Iterable[str]) -> None:
        # The list goes last, so that a cut leaves no file of ours that looks like the user's.
        order = sorted(tails, key=lambda tail: (tail not in ("", f"/{self.contents}"), tail))
        for batch in _batches(order[::-1]):
            self.link.call(on_board.remove, [copy + tail for tail in batch])


class GameCopies(Copies):
    """The game's code, beside its own folder.

    It is not in that folder because littlefs reads the whole log of each folder on a path for every
    import, and saving keeps the log of that one long.

    Two renames switch to a new copy: NAME.code to NAME.old, and NAME.new to NAME.code. The launcher
    falls back on NAME.old while there is no NAME.code, so one whole copy always starts.
    """

    name = "game"
    uninstall_advice = "--uninstall removes the old one and keeps the saves"
    contents = "contents"

    def __init__(self, home: Home) -> None:
        new = f"{home.path}.new"
        super().__init__(home, home.game, new, home.old, new)

    def switch(self) -> None:
        if self.link.call(on_board.is_folder, self.live) is not None:
            self.link.call(on_board.rename, self.live, self.old)
        self.link.call(on_board.rename, self.new, self.live)
        self.remove(self.old)

    def tidy(self) -> None:
        self.home.claim()
        if self.link.call(on_board.is_folder, self.live):
            self.remove(self.old)
        elif self.link.call(on_board.is_folder, self.old):
            self.link.call(on_board.rename, self.old, self.live)

    def remove(self, copy: str) -> None:
        listing = self.home.fingerprints(copy)
        ours = {self.contents, *_RELEASE_1_FILES, *self._listed_in(copy)}
        for tail in listing:
            if listing[tail] and tail[1:] not in ours:
                self.home.keep(copy + tail)
        self._delete(copy, listing)

    def remove_release_1(self) -> None:
        """Its launcher can start no other copy, so this must wait until today's is in place."""
        for copy in self.home.release_1_copies:
            self.remove(copy)


def _batches(tails: list[str]) -> Iterator[list[str]]:
    return (tails[start : start + _BATCH] for start in range(0, len(tails), _BATCH))


def _listing(files: Mapping[str, bytes]) -> dict[str, str | None]:
    """Return what `Home.fingerprints` gives for a folder that holds exactly `files`."""
    folders = {f"/{folder}" for name in files for folder in PurePosixPath(name).parents[:-1]}
    listing: dict[str, str | None] = dict.fromkeys({"", *folders})
    return listing | {f"/{name}": fingerprint(data) for name, data in files.items()}
