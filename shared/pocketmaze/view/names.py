"""The names of what the renderer draws."""

from pocketmaze.compat import const

# Inks: places in shared/art/palette.txt.
FLOOR = const(1)
EARTH = const(2)
CREAM = const(4)
GOLD = const(5)
BLUE = const(6)
QUIET = const(7)
INKS = const(16)

WORLDS = const(6)

# Pictures. One that is drawn under a character in shared/art has that character's code.
UNDERSCORE = const(1)  # in text, "_" is an arrow
STAR = const(2)
NO_STAR = const(3)
MOLE = const(4)  # two frames for each direction
POINTER = const(12)  # one for each direction
WALLS = const(16)  # one for each world
MARKERS = const(22)  # for the map: mole, exit, locked exit, gem, key
PICTURES = const(128)


def art_for(width: int, height: int, colour: bool) -> str:
    """Return the name of the module, made from shared/art, that suits a screen."""
    if width < 128 or height < 64:
        return "art_colour_small" if colour else "art_mono_small"
    if colour:
        return "art_colour_large" if width >= 240 and height >= 128 else "art_colour"
    return "art_mono"


def swapped_colour(red: int, green: int, blue: int) -> int:
    """Return RGB565, from five, six and five bits, with its bytes in the order that a panel takes.

    Green's second bit is made to match its third, a change too small to see. Those two lead a word
    of two pixels, which then fits MicroPython's small integers, so copying it allocates nothing.
    """
    green = green & ~2 | green >> 1 & 2
    return red << 3 | green >> 3 | (green << 5 & 0xFF | blue) << 8
