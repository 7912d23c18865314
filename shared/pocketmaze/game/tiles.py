"""What can stand on a block. Saves hold these numbers, so they never change.

A tile's low two bits are the kind of block that the library takes it for, so its solver finds
its way through a world as it stands. The top three bits are always left to that solver.
"""

from pocketmaze.compat import const
from pocketmaze.maze import EXIT, PATH

KIND = const(0x03)
TILES = const(32)  # every tile is below this

# Paths.
GEM = const(0x04)
ICE = const(0x08)
KEY = const(0x0C)
EARTH = const(0x10)
MOLEHILL = const(0x14)
LEVER = const(0x18)
OPEN_GATE = const(0x1C)

# Walls.
DOOR = const(0x05)
SHUT_GATE = const(0x09)
CAVED_IN = const(0x0D)

# The library walks over these as it does over the entrance.
TRACKS = (0x12, 0x16, 0x1A, 0x1E)  # by the direction of the arrow

LOCKED_EXIT = const(0x07)  # the first key taken opens it

PUZZLE_PIECES = (ICE, EARTH, MOLEHILL, LEVER, OPEN_GATE, DOOR, SHUT_GATE, CAVED_IN) + TRACKS

# `tile & ITEM_BITS == GEM` holds for a gem and a key, and for no other tile.
ITEM_BITS = const(0x17)

_OTHER_STATES = {
    GEM: PATH, KEY: PATH, DOOR: PATH, EARTH: CAVED_IN, SHUT_GATE: OPEN_GATE, OPEN_GATE: SHUT_GATE,
    LOCKED_EXIT: EXIT,
}  # fmt: skip


def other_state(tile: int) -> int:
    """Return what play can turn a piece into, which for some is only itself."""
    return _OTHER_STATES.get(tile, tile)
