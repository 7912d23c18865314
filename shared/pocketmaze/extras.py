"""The first part of a code: a style, then any extras, as in classic-loops20-gems2-key-fog.

Only loops change the walls. The rest are for the game, and the library only keeps them in the code.
"""

from pocketmaze.compat import const
from pocketmaze.maze import STYLES

MOST_GEMS = const(9)
MOST_LOOPS = const(100)


class Extras:
    def __init__(self, loops: int = 0, gems: int = 0, key: bool = False, fog: bool = False) -> None:
        self.loops = loops
        self.gems = gems
        self.key = key
        self.fog = fog


def join_style(style: str, loops: int, gems: int, key: bool, fog: bool) -> str:
    if type(loops) is not int or not 0 <= loops <= MOST_LOOPS:
        raise ValueError("loops must be a whole number from 0 to 100")
    name = style + (f"-loops{loops}" if loops else "") + (f"-gems{gems}" if gems else "")
    return name + "-key" * key + "-fog" * fog


def split_style(name: str) -> tuple[str, Extras]:
    """Raises ValueError. The extras may come in any order."""
    style, *words = str(name).split("-")
    if style not in STYLES:
        raise ValueError("style must be one of: " + ", ".join(STYLES))
    extras = Extras()
    for word in words:
        kind = word.rstrip("0123456789")
        digits = word[len(kind) :]
        most = MOST_LOOPS if kind == "loops" else MOST_GEMS if kind == "gems" else 0
        if word in ("key", "fog"):
            setattr(extras, word, True)
        elif 0 < len(digits) < 4 and digits[0] != "0" and int(digits) <= most:
            setattr(extras, kind, int(digits))
        else:
            raise ValueError("style must end there, or in -loops1 to 100, -gems1 to 9, -key, -fog")
    return style, extras
