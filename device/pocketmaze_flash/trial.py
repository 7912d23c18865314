"""Try a new copy of the game on the board, before anything depends on it."""

from collections.abc import Callable, Collection

from pocketmaze import STYLES
from pocketmaze_flash import on_board
from pocketmaze_flash.errors import BoardError, LinkLostError
from pocketmaze_flash.home import Home

# Width, height and seed: odd and even sides, and a seed that needs all 64 bits.
_SAMPLES = ((15, 25, 32), (22, 9, -0x7654321012345678))
_MOST_HANGS = 2  # one could be a pulled cable


def find_fault(home: Home, modules: Collection[str]) -> str | None:
    """Return what is wrong with the copy in `home.new`, or None if it works."""
    _start_afresh(home)
    fault = _first_fault(home, modules)
    home.link.restart_clean()  # the trial may have filled the heap
    return fault


def _first_fault(home: Home, modules: Collection[str]) -> str | None:
    step = "importing the kernels"
    try:
        home.link.call(on_board.try_kernels, [name for name in modules if name.endswith("_kernel")])
        for style in STYLES:
            step = f"generating a {style} maze"
            for sample in _SAMPLES:
                made = _call_with_room(home, on_board.sample_maze, style, *sample)
                if made != on_board.sample_maze(style, *sample):
                    return f"a {style} maze came out wrong"
        for module in modules:
            step = f"importing {module}"
            _call_with_room(home, on_board.try_import, module)
    except BoardError as error:
        return f"{error.cause}, while {step}"
    return None


def find_machine_code_fault(home: Home, modules: Collection[str]) -> str | None:
    """Like `find_fault`, for code that can crash the board or hang it until it is unplugged.

    A file counts the trials that never ended, so that trying again does not hang for ever.
    """
    hangs = len(home.read(home.trials) or b"")
    fault: str | None = f"the last {hangs} trials of it never ended"
    if hangs < _MOST_HANGS:
        home.put(home.trials, b"." * (hangs + 1))
        try:
            fault = find_fault(home, modules)
        except LinkLostError:
            home.link.restart_clean()
            fault = "it crashed the board"
    home.link.call(on_board.remove, [home.trials])
    return fault


def _start_afresh(home: Home) -> None:
    home.link.restart_clean()
    home.link.call(on_board.enter, home.new)


def _call_with_room(home: Home, function: Callable[..., object], *arguments: object) -> object:
    """A small heap cannot hold every module. Only a reset frees them, and their names too."""
    try:
        return home.link.call(function, *arguments)
    except BoardError as error:
        if not error.cause.startswith("MemoryError"):
            raise
    _start_afresh(home)
    return home.link.call(function, *arguments)
