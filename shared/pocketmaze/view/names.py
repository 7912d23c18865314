"""The names of what the renderer draws."""

from pocketmaze.compat import const

# Inks: places in shared/art/palette.txt.
FLOOR = const(1)
EARTH = const(2)
MORTAR = const(3)
CREAM = const(4)
GOLD = const(5)
BLUE = const(6)
QUIET = const(7)
FOG = const(13)
INKS = const(16)

# Pictures. One that is drawn under a character in shared/art has that character's code, and a
# puzzle piece has the number of its tile. Text can hold any code below 128.
UNDERSCORE = const(1)  # in text, "_" is an arrow
STAR = const(2)
NO_STAR = const(3)
MOLE = const(128)  # two frames for each direction
POINTER = const(136)  # one for each direction
WALLS = const(140)  # one for each world
MOLEHILLS = const(146)  # one for each number
PUFF = const(155)  # two frames
FOX_SPRITE = const(157)
DIGGING = const(158)
WAITING = const(159)
HINT_RING = const(160)
PULLED_LEVER = const(161)
CAKE = const(162)
MARKERS = const(163)  # for the map: one for each of `map_view.MARKED`, no finer than the font
PICTURES = const(185)


def symbols_of(text: str) -> bytes:
    """Return the pictures for a text. A letter that is not ASCII is left blank."""
    symbols = text.encode()
    if len(symbols) == len(text):
        return symbols
    return "".join(letter if letter < "\x80" else " " for letter in text).encode()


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
