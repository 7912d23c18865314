"""Try a new copy of the game or the library on the board, before anything depends on it."""

import functools
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from pocketmaze import STYLES
from pocketmaze.game.progress import LAST_LEVEL
from pocketmaze_device import picture_size, plays_small_game
from pocketmaze_device.protocols import Profile
from pocketmaze_flash import hardware, on_board
from pocketmaze_flash.build import is_kernel
from pocketmaze_flash.copies import Copies
from pocketmaze_flash.errors import BoardError, LinkLostError
from pocketmaze_flash.home import Home
from pocketmaze_flash.link import Link

# Width, height and seed: odd and even sides, and a seed that needs all 64 bits.
_SAMPLES = ((15, 25, 32), (22, 9, -0x7654321012345678))
_STYLES = (*STYLES, "winding-loops50")
_MOST_HANGS = 2  # one could be a pulled cable
_SPARE_HEAP = 12 * 1024  # for the display's driver, every level's record, and saving
_SPARE_BESIDE_A_MAZE = 28 * 1024  # and for the menus that lead to it, and a second band
_LEAST_SCREEN = 128, 64, False


class TooLittleMemoryError(Exception):
    """The code does not fit the board's heap."""


class Plan(NamedTuple):
    """What a copy must do, besides importing. As it stands, this is the library's."""

    styles: Sequence[str] = _STYLES
    rehearsals: Sequence[Callable[[Link], None]] = ()


def plan_for_game(profile: Profile | None) -> Plan:
    screen = _screen_of(profile)
    if profile and plays_small_game(profile):
        return Plan(("winding",), [lambda link: link.call(on_board.rehearse_small, *screen)])

    def rehearse(level: int, link: Link) -> None:
        link.call(on_board.rehearse, *screen, level, _SPARE_HEAP)

    return Plan(_STYLES, [functools.partial(rehearse, level) for level in (0, LAST_LEVEL)])


def find_fault(
    copies: Copies, plan: Plan, files: Collection[str], has_machine_code: bool = False
) -> str | None:
    """Return what is wrong with the new copy, or None if it works."""
    _start_afresh(copies)
    try:
        fault = _first_fault(copies, plan, files, has_machine_code)
    except TooLittleMemoryError:
        copies.link.restart_clean()
        raise
    copies.link.restart_clean()  # the trial may have filled the heap
    return fault


def _first_fault(
    copies: Copies, plan: Plan, files: Collection[str], has_machine_code: bool
) -> str | None:
    step = ""
    try:
        # An ESP chip keeps machine code in a small memory of its own, so a kernel may find no room
        # where its bytecode would. Kernels come first, to tell that from a heap that is too small.
        for path in sorted(files, key=lambda path: not is_kernel(path)):
            if path.endswith("/dma.mpy") or not path.endswith(".mpy"):
                continue  # older firmware lacks what the first imports, and goes without
            step = f"importing {path}"
            if has_machine_code and is_kernel(path):
                copies.link.call(on_board.try_import, _module_name(path))
            else:
                _call_with_room(copies, on_board.try_import, _module_name(path))
        _start_afresh(copies)
        for style in plan.styles:
            step = f"generating a {style} maze"
            for sample in _SAMPLES:
                made = _call_with_room(copies, on_board.sample_maze, style, *sample)
                if made != on_board.sample_maze(style, *sample):
                    return f"a {style} maze came out wrong"
        step = "playing"
        for rehearse in plan.rehearsals:
            _start_afresh(copies)
            rehearse(copies.link)
    except BoardError as error:
        if error.cause.startswith("MemoryError") and not (has_machine_code and is_kernel(step)):
            raise TooLittleMemoryError from None
        return f"{error.cause}, {error.place}while {step}"
    return None


def _screen_of(profile: Profile | None) -> tuple[int, int, bool]:
    if not profile:  # it is the owner's own, and not known here
        return _LEAST_SCREEN
    return *picture_size(profile), hardware.CONTROLLERS[profile["controller"]].colour


def has_room_for(home: Home, profile: Profile | None, maze_path: str) -> bool:
    """Play a maze on the installed game, for memory that is free may be in small pieces."""
    home.link.restart_clean()
    home.link.call(on_board.enter, home.game)
    try:
        home.link.call(on_board.rehearse, *_screen_of(profile), maze_path, _SPARE_BESIDE_A_MAZE)
    except BoardError as error:
        if not error.cause.startswith("MemoryError"):
            raise
        return False
    finally:
        home.link.restart_clean()
    return True


def _call_with_room[Result](
    copies: Copies, function: Callable[..., Result], *arguments: object
) -> Result:
    """No program needs every module at once, so a heap that they have filled gets a second try."""
    try:
        return copies.link.call(function, *arguments)
    except BoardError as error:
        if not error.cause.startswith("MemoryError"):
            raise
    _start_afresh(copies)
    return copies.link.call(function, *arguments)


def _start_afresh(copies: Copies) -> None:
    copies.link.restart_clean()
    copies.link.call(on_board.enter, copies.new_root)


def _module_name(path: str) -> str:
    return path.removesuffix(".mpy").removesuffix("/__init__").replace("/", ".")


def find_machine_code_fault(copies: Copies, plan: Plan, files: Collection[str]) -> str | None:
    """Like `find_fault`, for code that can crash the board or hang it until it is unplugged.

    A file counts the trials that never ended, so that trying again does not hang for ever.
    """
    home = copies.home
    hangs = len(home.read(home.trials) or b"")
    fault: str | None = f"the last {hangs} trials of it never ended"
    if hangs < _MOST_HANGS:
        home.claim()
        home.put(home.trials, b"." * (hangs + 1))
        try:
            fault = find_fault(copies, plan, files, True)
        except LinkLostError:
            home.link.restart_clean()
            fault = "it crashed the board"
    home.link.call(on_board.remove, [home.trials])
    return fault
