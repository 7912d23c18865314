"""Keeps a folder of the game's files in the browser's storage, which other tabs write as well.

The files go as one value, so all or none is kept. What storage has no room for waits: a level in
its file, and progress in the game, which is told that the save failed and so can still merge it.
"""

import json
import os

# The built-in module. This build's `binascii` is a slow one in Python, with other errors.
from ubinascii import a2b_base64, b2a_base64  # type: ignore[import-not-found]

from pocketmaze.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    Files = dict[str, bytes]

SAVE = "pocketmaze.sav"
FULL = (
    "This browser's storage is full, so new progress is not being kept. Free some and it will be."
)
REFUSED = "This browser refuses storage, so progress is not being kept."
UNREADABLE = (
    "The progress stored in this browser cannot be read. It is left as it is, "
    "and new progress will not be kept until you clear this site's data."
)

_NO_SPACE = 28
_LEVEL_SUFFIXES = (".maze", ".draft")


class Storage:
    """It is the lock of the game's store and shelf: it pulls on entering and pushes on leaving.

    `read` gives the stored text, "" for none, or None if refused; `write` says whether it worked.
    `on_rename` hears of a waiting level that has had to give up its name.
    """

    def __init__(
        self,
        folder: str,
        read: "Callable[[], str | None]",
        write: "Callable[[str], bool]",
        on_rename: "Callable[[str, str], None]",
    ) -> None:
        self.folder = folder
        self.save_path = f"{folder}/{SAVE}"
        self.save_waits = self.levels_wait = False
        self._read, self._write, self._on_rename = read, write, on_rename
        self._text = ""  # as this tab last read or wrote it
        self._stored: Files = {}  # what that holds
        self._on_entering: Files = {}
        self._fault = ""

    @property
    def is_behind(self) -> bool:
        return self.save_waits or self.levels_wait

    @property
    def trouble(self) -> str:
        """Why progress is not being kept, or "" if it is."""
        return self._fault or (FULL if self.is_behind else "")

    def __enter__(self) -> None:
        self.pull()
        self._on_entering = self._files()

    def __exit__(self, *_: object) -> None:
        files = self._files()
        if self.levels_wait or files != self._on_entering:
            self.levels_wait = not self._push(files)

    def pull(self) -> None:
        """Bring in what other tabs have stored."""
        text = self._read()
        self._fault = REFUSED if text is None else ""
        if text is None or text == self._text:
            return
        try:
            theirs = _unpack(text or "{}")
        except ValueError:
            self._fault = UNREADABLE
            return
        if text:  # if it has been cleared, the files here go back with the next save
            self._take_in(theirs)
        self._text, self._stored = text, theirs

    def replace(self, old: str, new: str) -> None:
        """Rename a file. A new save must reach storage first, or this fails as a full disk does."""
        if new == self.save_path:
            files = self._files()
            files[SAVE] = files.pop(old[len(self.folder) + 1 :])
            self.save_waits = not self._push(files)
            if self.save_waits:
                os.remove(old)
                raise OSError(_NO_SPACE, self.trouble)
        os.rename(old, new)

    def _push(self, files: "Files") -> bool:
        if files != self._stored:
            text = _pack(files)
            if self._fault or not self._write(text):
                return False
            self._text, self._stored = text, files
        return True

    def _take_in(self, theirs: "Files") -> None:
        ours = self._files()
        news = _changed(self._stored, theirs)
        waiting = [name for name in _changed(self._stored, ours) if name in ours]
        contested = {_title(name) for name in news if ours.get(name) != theirs.get(name)}
        for title in contested & {_title(name) for name in waiting} - {""}:
            self._make_way(title, set(self._files()) | set(theirs))
            news += [title + suffix for suffix in _LEVEL_SUFFIXES]
        for name in news:
            path = f"{self.folder}/{name}"
            if name in theirs:
                with open(path, "wb") as file:
                    file.write(theirs[name])
            elif name in os.listdir(self.folder):
                os.remove(path)

    def _make_way(self, title: str, taken: set[str]) -> None:
        """Another tab has stored a level under the title of one that waits here. Keep both."""
        titles, number = {_title(name) for name in taken}, 1
        while f"MY LEVEL {number}" in titles:
            number += 1
        for suffix in _LEVEL_SUFFIXES:
            if title + suffix in os.listdir(self.folder):
                path = f"{self.folder}/{title}{suffix}"
                os.rename(path, f"{self.folder}/MY LEVEL {number}{suffix}")
        self._on_rename(title, f"MY LEVEL {number}")

    def _files(self) -> "Files":
        files = {}
        for name in os.listdir(self.folder):
            with open(f"{self.folder}/{name}", "rb") as file:
                files[name] = file.read()
        return files


def _title(name: str) -> str:
    """Return the title of the level in a file of this name, or "" if it is no level's."""
    title, dot, suffix = name.rpartition(".")
    return title if dot + suffix in _LEVEL_SUFFIXES else ""


def _changed(before: "Files", after: "Files") -> list[str]:
    return [name for name in set(before) | set(after) if before.get(name) != after.get(name)]


def _base64(content: bytes) -> str:
    return str(b2a_base64(content, newline=False), "ascii")


def _pack(files: "Files") -> str:
    return json.dumps({name: _base64(files[name]) for name in files})


def _unpack(text: str) -> "Files":
    """Raises ValueError."""
    packed = json.loads(text)
    if not isinstance(packed, dict):
        raise ValueError
    files = {}
    for name, content in packed.items():
        is_name = isinstance(name, str) and name.strip(".") and len(name) < 100 and "/" not in name
        if not (is_name and isinstance(content, str)):
            raise ValueError
        files[name] = a2b_base64(content)
        if _base64(files[name]) != content:  # the decoder skips what it does not know
            raise ValueError
    return files
