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
_NO_SUCH_FILE = const(2)
_REGULAR_FILE = const(0x8000)
_GET_BUFFER_SIZE = const(11)  # a stream ioctl
_BUFFER_SIZE = const(112)

# Later imports want these, and would load them a second time beside the copy in use.
_RESIDENT = ("_game", "_walk", "_maze")
_PLAYING = ("_mole", "_walk_view", "_looks")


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
            # An ESP chip keeps machine code outside the heap, and never frees it.
            if name not in keep and not (name.endswith("_kernel") and "esp" in sys.platform):
                sys.modules.pop(name, None)
                self.loaded.remove(name)
        if self.file:
            self.file.close()
            self.file = None
        if self.tight:
            gc.collect()

    def mount(self, *_: object) -> None:
        pass

    umount = chdir = mount

    def stat(self, path: str) -> tuple[int, ...]:
        if not (path.endswith(".mpy") and (path[0] == "_" or path == "pocketmaze.mpy")):
            raise OSError(_NO_SUCH_FILE)
        return (_REGULAR_FILE,) * 10

    def open(self, path: str, _: str) -> _Reader:
        self.file = file = self.file or open(self.path, "rb")  # noqa: SIM115
        file.seek(0)
        index = file.read(int(file.read(6)))
        start = index.index(b" " + path.encode()) + 1 + len(path)
        file.seek(int(index[start : start + 6]))
        self.loaded.append(path[:-4])
        if self.tight:
            del index
            gc.collect()  # so that the module fills gaps, and does not split the free space
        return _Reader(file)


def unload(playing: bool) -> None:
    """Drop all that can be dropped, but for the view of the maze if that is wanted next."""
    if Archive.mounted:
        Archive.mounted.drop(_RESIDENT + _PLAYING if playing else _RESIDENT)
