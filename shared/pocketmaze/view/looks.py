"""Which symbol stands for each value that a block can have in play."""

from pocketmaze.compat import const
from pocketmaze.game.walk import GEM, HINT, MARK, SEEN
from pocketmaze.maze import EXIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk

# Places in `symbols`, after the four kinds of block and the three marks.
_HINT = const(7)
_FOG = const(8)
_LOCKED = const(9)


def block_looks(walk: "Walk", symbols: bytes, looks: "bytearray | None" = None) -> bytearray:
    """Return a table from a block's value to its symbol, filling `looks` if given.

    `symbols` are for path, wall, entrance, exit, trail, gem, key, hint, fog and a locked exit.
    """
    looks = looks or bytearray(2 * HINT)
    for block in range(2 * HINT):
        place = block & 3
        if place == EXIT:
            if walk.locked:
                place = _LOCKED
        elif walk.fog and not block & (SEEN | HINT):
            place = _FOG
        elif not place and block & (MARK | HINT):
            place = _HINT if block & (HINT | GEM) == HINT else 3 + ((block & MARK) >> 2)
        looks[block] = symbols[place]
    return looks
