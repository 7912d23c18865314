"""Functions that run on the board: `Link.call` sends their source there.

Each stands alone, apart from `gc`, `os` and `sys`, and takes and returns only literals.
"""

# ruff: noqa: PTH102, PTH104, PTH106, PTH107, PTH116, PTH123, PTH208
import gc
import os
import sys


def describe_firmware() -> tuple[str, tuple[int, ...], int, str, str, int]:
    """Return the implementation, its version, its .mpy format, port and chip, and the free heap."""
    gc.collect()
    python = sys.implementation
    free_heap = gc.mem_free()  # type: ignore[attr-defined]
    mpy, machine = getattr(python, "_mpy", 0), getattr(python, "_machine", "")
    return python.name, python.version[:3], mpy, sys.platform, machine, free_heap


def was_reset_by_watchdog() -> bool:
    """An rp2 gives that cause for any reset but the power's, and its watchdog has been stopped."""
    import machine  # type: ignore[import-not-found]

    return sys.platform != "rp2" and bool(machine.reset_cause() == machine.WDT_RESET)


def working_folder() -> str:
    return os.getcwd()  # noqa: PTH109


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


def read(path: str, most: int, start: int = 0) -> bytes:
    with open(path, "rb") as file:
        file.seek(start)
        return file.read(most)


def holds_any(path: str, texts: list[bytes]) -> bool:
    """Tell whether a file of any length has one of these in it."""
    with open(path, "rb") as file:
        tail = b""
        while chunk := file.read(512):
            tail = tail[-256:] + chunk
            if any(text in tail for text in texts):
                return True
    return False


def write(path: str, base64: bytes, append: bool) -> None:
    import binascii

    with open(path, "ab" if append else "wb") as file:
        file.write(binascii.a2b_base64(base64))


def copy(source: str, destination: str, tails: list[str]) -> None:
    """Copy the file at `source` plus each tail to `destination` plus that tail."""
    for tail in tails:
        with open(source + tail, "rb") as reader, open(destination + tail, "wb") as writer:
            while chunk := reader.read(1024):
                writer.write(chunk)


def rename(source: str, destination: str) -> None:
    os.rename(source, destination)


def make_folders(folders: list[str]) -> None:
    for folder in folders:
        try:
            os.stat(folder)
        except OSError:
            if not os.statvfs("/")[3]:
                raise OSError(28)  # no free block, which FAT's mkdir would call "permission denied"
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
    for name in list(sys.modules):
        if name.startswith("pocketmaze"):
            del sys.modules[name]


def try_import(module: str) -> None:
    __import__(module)
    gc.collect()


def find_library() -> str:
    """Return the folder that a plain `import pocketmaze` finds, or "" if there is none."""
    try:
        return str(__import__("pocketmaze").__path__)
    except (ImportError, AttributeError):
        return ""


def sample_maze(style: str, width: int, height: int, seed: int) -> tuple[bytes, bytes]:
    """Return a maze and the route through it. The desktop runs this too, to compare."""
    from pocketmaze import generate, solve

    maze = generate(width, height, seed, style)
    return bytes(maze.data), bytes(solve(maze) or b"")


def rehearse(columns: int, rows: int, in_colour: bool, level: int | str, spare: int) -> None:
    """Play on a screen that is not there, with `spare` bytes over.

    `level` is one of the 999 mazes, 0 for the largest puzzle, or the path of a `.maze` file.
    """
    from pocketmaze.game.controls import Controls
    from pocketmaze.game.scenes import starting
    from pocketmaze.game.scenes.play import Play
    from pocketmaze.view.canvas import Canvas
    from pocketmaze_device.assembly import assemble
    from pocketmaze_device.heap import Heap

    class Nowhere:
        width, height, colour, bright, overlaps = columns, rows, in_colour, 1, False

        def __getattr__(self, _: str) -> object:
            return lambda *_: None

    canvas = Canvas(Nowhere(), frugal=True)  # type: ignore[arg-type]
    console = assemble(canvas, {}, Controls(("a", "b")), Heap(in_colour), None, None, 0)
    game = console.game
    if isinstance(level, str):
        from pocketmaze_device.shelf import Shelf

        folder, _, name = level.rpartition("/")
        starting.start_given(game, Shelf(folder).load(name.rpartition(".")[0]))
    elif level:
        starting.start_level(game, level)
    else:
        starting.start_puzzle(game, 60)
    play = game.scene
    assert isinstance(play, Play)
    for visit in (play.hint, play.show_map, play.pause):
        visit()
        game.scene.view(console.screens).refresh(True)
    gc.collect()
    [bytearray(1024) for _ in range(spare // 1024)]


def rehearse_small(columns: int, rows: int, in_colour: bool) -> None:
    """Play the small game's finest maze on a screen that is not there."""
    from pocketmaze_device.small_game import SmallGame

    class Nowhere:
        width, height = columns, rows
        frame = bytearray(0 if in_colour else columns * rows // 8)

        def __getattr__(self, _: str) -> object:
            return lambda *_: None

    game = SmallGame(Nowhere(), {})  # type: ignore[arg-type]
    game.wins = 99
    game.new_maze()


def show_test_card() -> None:
    from pocketmaze_device.profile import PROFILE  # type: ignore[import-not-found]

    from pocketmaze_device.testcard import run

    run(PROFILE)
