"""Functions that run on the board: `Link.call` sends their source there.

Each stands alone, apart from `gc`, `os` and `sys`, and takes and returns only literals.
"""

# ruff: noqa: PTH102, PTH104, PTH106, PTH107, PTH116, PTH123, PTH208
import gc
import os
import sys


def describe_firmware() -> tuple[str, tuple[int, ...], int, str, int]:
    """Return the implementation, its version, its .mpy format, the chip and the free heap."""
    gc.collect()
    python = sys.implementation
    free_heap = gc.mem_free()  # type: ignore[attr-defined]
    return python.name, python.version[:3], getattr(python, "_mpy", 0), sys.platform, free_heap


def has_module(name: str) -> bool:
    try:
        __import__(name)
    except ImportError:
        return False
    return True


def is_folder(path: str) -> bool | None:
    """Return None if there is nothing at `path`."""
    try:
        return bool(os.stat(path)[0] & 0x4000)
    except OSError as error:
        # ENOENT or ENOTDIR. A file that merely cannot be read must not pass for absent.
        if error.args[0] in (2, 20):
            return None
        raise


def list_folder(folder: str, prefix: str = "") -> list[str]:
    """Return the names that start with `prefix`, in any case."""
    return sorted(name for name in os.listdir(folder) if name.lower().startswith(prefix))


def fingerprints(path: str) -> dict[str, str | None]:
    """Return what is at `path` and directly in it: a hash for each file, None for each folder.

    The keys are what follows `path`, so its own is "".
    """
    import binascii
    import hashlib

    found: dict[str, str | None] = {}
    is_a_folder = os.stat(path)[0] & 0x4000
    for tail in [""] + ["/" + name for name in (os.listdir(path) if is_a_folder else ())]:
        found[tail] = None
        if not os.stat(path + tail)[0] & 0x4000:
            digest = hashlib.sha256()
            with open(path + tail, "rb") as file:
                while chunk := file.read(512):
                    digest.update(chunk)
            found[tail] = binascii.hexlify(digest.digest()[:8]).decode()
    return found


def read(path: str, most: int) -> bytes:
    with open(path, "rb") as file:
        return file.read(most)


def write(path: str, base64: bytes, append: bool) -> None:
    import binascii

    with open(path, "ab" if append else "wb") as file:
        file.write(binascii.a2b_base64(base64))


def copy(source: str, destination: str) -> None:
    with open(source, "rb") as reader, open(destination, "wb") as writer:
        while chunk := reader.read(512):
            writer.write(chunk)


def rename(source: str, destination: str) -> None:
    os.rename(source, destination)


def make_folders(folders: list[str]) -> None:
    for folder in folders:
        try:
            os.stat(folder)
        except OSError:
            os.mkdir(folder)


def remove(paths: list[str]) -> None:
    """Remove files and empty folders, in order. A folder that holds anything stays."""
    for path in paths:
        try:
            mode = os.stat(path)[0]
        except OSError:
            continue
        if not mode & 0x4000:
            os.remove(path)
        elif not os.listdir(path):
            os.rmdir(path)


def enter(folder: str) -> None:
    """Make imports come from the copy in `folder`, even if boot.py has loaded the library."""
    os.chdir(folder)
    sys.path.insert(0, "")
    sys.modules.pop("pocketmaze", None)
    __import__("_overlays").Archive(folder + "/archive").__enter__()


def try_import(module: str) -> None:
    __import__(module)


def try_kernels(kernels: list[str]) -> None:
    """An ESP chip keeps machine code in a small memory of its own, where all must fit at once."""
    if sys.platform.startswith("esp"):
        for kernel in kernels:
            __import__(kernel)


def sample_maze(style: str, width: int, height: int, seed: int) -> tuple[bytes, bytes]:
    """Return a maze and the route through it. The desktop runs this too, to compare."""
    from pocketmaze import generate, solve

    maze = generate(width, height, seed, style)
    return bytes(maze.data), bytes(solve(maze) or b"")


def show_test_card() -> None:
    __import__("_testcard").run(__import__("_profile").PROFILE)
