"""Keep the save in a file, such that a power cut leaves the old one or the new one.

A save is written as PATH.tmp, renamed PATH.new once whole, and then renamed PATH. The middle name
is for FAT, whose rename deletes the target first: a PATH.new is always the latest whole save.
"""

import os

from pocketmaze.compat import const
from pocketmaze.game.savefile import NewerSaveError, decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game

_NO_SUCH_FILE = const(2)
_NO_SPACE = const(28)

_replace = getattr(os, "replace", os.rename)  # on Windows, `rename` refuses to replace


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        if error.errno != _NO_SUCH_FILE:
            raise
        return False
    return True


def load(game: "Game", path: str) -> tuple[bool, str]:
    """Load the save, if any. Return whether it may be written, and what to tell the player."""
    try:
        source = path + ".new" if _exists(path + ".new") else path
        if not _exists(source):
            return True, ""
        try:
            with open(source, "rb") as file:
                decode(file, game)
        except ValueError:
            copy = 1
            while _exists(f"{path}.bad{copy}"):
                copy += 1
            _replace(source, f"{path}.bad{copy}")
            return True, f"THE SAVE IS DAMAGED. IT IS KEPT AS A .BAD{copy} FILE. STARTING AFRESH."
        if source != path:
            _replace(source, path)
        return True, ""
    except NewerSaveError:
        reason = "IS FROM A NEWER POCKET MAZE"
    except MemoryError:
        reason = "IS TOO BIG FOR THIS BOARD"
    except OSError:
        reason = "CANNOT BE USED"
    return False, f"THE SAVE {reason}. IT IS KEPT, BUT THIS GAME WILL NOT BE SAVED."


def store(game: "Game", path: str) -> str:
    """Write the save. Return what to tell the player if that fails."""
    try:
        with open(path + ".tmp", "wb") as file:
            for piece in encode(game):
                file.write(piece)
            if hasattr(os, "fsync"):  # a board's filesystem has synced by the time it closes
                file.flush()
                os.fsync(file.fileno())
        _replace(path + ".tmp", path + ".new")
        _replace(path + ".new", path)
        return ""
    except OSError as error:
        try:
            os.remove(path + ".tmp")
        except OSError:
            pass
        reason = "IS FULL" if error.errno == _NO_SPACE else "CANNOT BE WRITTEN"
        return f"THE DISK {reason}, SO PROGRESS IS NOT BEING SAVED."
