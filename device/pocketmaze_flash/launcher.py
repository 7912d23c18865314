"""The few lines that start the game, and the care of any file that stood in their place."""

from pathlib import PurePosixPath

from pocketmaze_flash import on_board
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.home import Home, fingerprint

MAIN = "/main.py"
THUMBY_ENTRY = "/Games/PocketMaze/PocketMaze.py"
PLACES = (MAIN, THUMBY_ENTRY)

_THUMBY_SYSTEM = ("/menu.py", "/lib/thumby.py")

# The first line holds a hash of the rest, so any release knows a launcher that nobody has edited.
_HEADING = b"# Starts Pocket Maze. pocketmaze-flash wrote this: "
_BODY = """\
import os, sys
def forget():
    for name in list(sys.modules):
        if name.startswith("pocketmaze"):
            del sys.modules[name]
try:
    os.chdir({game!r})
except OSError:
    os.chdir({old!r})
sys.path.insert(0, "")  # the path of each module stays in memory, so keep them short
forget()  # any other copy of the library that boot.py has loaded
try:
    from pocketmaze_device.profile import PROFILE
    from pocketmaze_device.{main} import run
    run({arguments})
finally:
    sys.path.pop(0)
    os.chdir("/")
    forget()
"""


def has_thumby_menu(home: Home) -> bool:
    return all(home.link.call(on_board.is_folder, path) is False for path in _THUMBY_SYSTEM)


def check_free(home: Home, place: str) -> None:
    """Refuse a board on which a folder stands where a file must go, or the other way round."""
    for path in [*_folders_above(place), place]:
        if home.link.call(on_board.is_folder, path) == (path == place):
            raise FlashError(f"the board's {path} is in the way of {place}: rename it")


def install(home: Home, place: str | None, is_small_game: bool) -> None:
    """Put the launcher at `place`, if there is one, and take it away from anywhere else."""
    if place:
        _put(home, place, is_small_game)
    for other in PLACES:
        if other != place:
            _withdraw(home, other)


def _put(home: Home, place: str, is_small_game: bool) -> None:
    # The chip decides which game it is, so an update never changes this part of the launcher.
    main, arguments = "main", f"PROFILE, {home.save!r}, {home.mazes!r}"
    if is_small_game:
        main, arguments = "small_main", "PROFILE"
    body = _BODY.format(game=home.game, old=home.old, main=main, arguments=arguments)
    launcher = _signed(body.encode())
    present = home.read(place)
    if present != launcher:
        if present is not None and not _is_ours(present):
            home.keep(place)
        home.link.call(on_board.make_folders, _folders_above(place))
        home.put(place, launcher)


def _withdraw(home: Home, place: str) -> None:
    """Remove the launcher at `place`, and put back what it displaced.

    A launcher that the user edited would fail without the game: it is kept, but never put back.
    """
    present = home.read(place)
    if present is not None and not _is_ours(present):
        if not _starts_game(home, place):
            return
        home.keep(place)
    for kept in reversed(home.kept_as(place)):
        if not _starts_game(home, kept):
            home.link.call(on_board.make_folders, _folders_above(place))
            home.link.call(on_board.rename, kept, place)
            print(f"Your own {place} is back in its place.")
            return
    if present is not None:
        home.link.call(on_board.remove, [place])
    folders = _folders_above(place)
    has_own_folder = home.link.call(on_board.is_folder, folders[-1]) if folders else False
    if has_own_folder:
        if has_thumby_menu(home):
            del folders[0]  # the menu fails without /Games
        home.link.call(on_board.remove, folders[::-1])


def _signed(body: bytes) -> bytes:
    return _HEADING + fingerprint(body).encode() + b"\n" + body


def _is_ours(script: bytes) -> bool:
    return script == _signed(script.partition(b"\n")[2])


def _starts_game(home: Home, path: str) -> bool:
    """A program that only embeds the game is the user's own, and is left alone."""
    copies = (home.game, *home.release_1_copies)
    has_game = home.link.call(on_board.holds_any, path, [copy.encode() for copy in copies])
    return has_game and not home.link.call(on_board.holds_any, path, [b"pocketmaze_device.embed"])


def _folders_above(path: str) -> list[str]:
    return [str(folder) for folder in reversed(PurePosixPath(path).parents)][1:]
