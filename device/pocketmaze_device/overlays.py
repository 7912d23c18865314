"""Load the game's modules from one archive file, and drop those not in use, to fit a 32 KB heap.

MicroPython loads code into the heap. Menus, generators and saving are never needed while the mole
moves, so they are imported when wanted and forgotten afterwards. Whatever is still referred to,
such as the display's driver, lives on without its entry in `sys.modules`. Importing from a
littlefs folder takes four slow look-ups a module; from the archive, it takes a seek.

The archive is its index's length, the index, then the modules. The index has " NAME.mpy" and an
offset for each module; numbers have six digits. Where none is mounted, as in the simulator,
nothing is ever dropped.
"""

import gc
import io
import os
import sys

from pocketmaze.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOUNT = "/_pocketmaze"
_ROOMY = const(96 * 1024)  # a heap in which every scene fits at once, beside a large maze
_ARCHITECTURE_BYTE = const(2)  # of an .mpy file; its top six bits are 0 for bytecode
_GET_BUFFER_SIZE = const(11)  # a stream ioctl
_BUFFER_SIZE = const(112)

# A regular file for "_name.mpy" and "pocketmaze.mpy".
_STATS = dict.fromkeys(("_.mpy", "p.mpy"), (0x8000,) * 10)

# Later imports want these, and would load them a second time beside the copy in use.
_RESIDENT = ("_game", "_walk", "_maze")
_PLAYING = ("_mole", "_walk_view", "_status_line", "_looks")


class _Reader(io.IOBase):
    """Reads on from where the archive stands, and leaves it open for the next module."""

    def __init__(self, file: "Any") -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, _: int) -> int:
        return _BUFFER_SIZE if request == _GET_BUFFER_SIZE else 0


class Archive:
    """A filesystem of one file. `with Archive(path):` imports come from it alone."""

    mounted: "Archive | None" = None
    tight = False  # whether the heap is so small that only one scene fits at a time

    def __init__(self, path: str) -> None:
        self.path = path
        self.file: Any = None
        self.loaded: list[str] = []

    def __enter__(self) -> "Archive":
        self.search_path = sys.path[:]
        os.mount(self, _MOUNT)  # type: ignore[attr-defined]
        os.chdir(_MOUNT)  # the path of every module is kept for good, so make them short
        sys.path[:] = [""]
        Archive.mounted = self
        Archive.tight = gc.mem_free() < _ROOMY
        return self

    def __exit__(self, *_: object) -> None:
        self.drop(())
        Archive.mounted = None
        sys.path[:] = self.search_path
        os.chdir("/")
        os.umount(_MOUNT)  # type: ignore[attr-defined]

    def drop(self, keep: "tuple[str, ...]") -> None:
        for name in self.loaded[:]:
            if name not in keep:
                sys.modules.pop(name, None)
                self.loaded.remove(name)
        if self.file:
            self.file.close()
            self.file = None
        gc.collect()

    def mount(self, *_: object) -> None:
        pass

    umount = chdir = mount

    def stat(self, path: str) -> tuple[int, ...]:
        """Raise for all but our own modules.

        `import` takes any exception here for "no such file", Ctrl-C included. MicroPython acts on
        Ctrl-C only at a branch, so there must be none.
        """
        return _STATS[path[0] + path[-4:]]

    def open(self, path: str, _: str) -> _Reader:
        self.file = file = self.file or open(self.path, "rb")  # noqa: SIM115
        file.seek(0)
        index = file.read(int(file.read(6)))
        start = index.index(b" " + path.encode()) + 1 + len(path)
        start = int(index[start : start + 6])
        # An ESP chip keeps machine code outside the heap and never frees it, so load that once.
        file.seek(start + _ARCHITECTURE_BYTE)
        if not (file.read(1)[0] >> 2 and sys.platform.startswith("esp")):
            self.loaded.append(path[:-4])
        file.seek(start)
        if self.tight:
            del index
            gc.collect()  # so that the module fills gaps, and does not split the free space
        return _Reader(file)


def unload(playing: bool) -> None:
    """Drop all that can be dropped, but for the view of the maze if that is wanted next."""
    if Archive.mounted:
        Archive.mounted.drop(_RESIDENT + _PLAYING if playing else _RESIDENT)


def tidy() -> None:
    """Collect before garbage pushes lasting objects up the heap, to split it for a large maze."""
    if Archive.mounted:
        gc.collect()
