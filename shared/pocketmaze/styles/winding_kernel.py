"""The backtracker's loop. The way back is kept in the cells themselves, so there is no stack."""

from pocketmaze.compat import const, ptr8, ptr16

_PATH = const(0)

# A fresh cell has all four of these set, so masking each neighbour with its own bit gives the
# set of ways on without a branch.
_FRESH_UP = const(0x08)
_FRESH_LEFT = const(0x10)
_FRESH_DOWN = const(0x20)
_FRESH_RIGHT = const(0x40)

# A cell on the way back holds a link: the direction it was entered by, and whether the cell
# before it had other ways on.
_DIRECTION = const(0x03)
_FORKED = const(0x04)

_ROLLS = const(6)  # shared out evenly among one, two or three ways


def list_choices(choices: ptr8) -> int:
    """Set choices[ways + roll] to the link to follow, for every set of ways and every roll."""
    for ways in range(_FRESH_UP, 2 * _FRESH_RIGHT, _FRESH_UP):
        forked = _FORKED if ways & ways - 1 else 0
        direction = 0
        for roll in range(_ROLLS):
            while not ways & _FRESH_UP << direction:
                direction = direction + 1 & _DIRECTION
            choices[ways + roll] = direction | forked
            direction = direction + 1 & _DIRECTION
    return 0


def wind(
    blocks: ptr8,
    cell: int,
    width: int,
    count: int,
    steps: ptr16,
    pool: ptr8,
    refill: object,
    is_watched: int,
    watch: object,
    choices: ptr8,
) -> int:
    """Join every fresh cell, starting from `cell`, the first.

    `steps[direction] - width` is the offset to the next block. `refill()` renews the pool of
    random bytes and returns its length.
    """
    two_rows = 2 * width
    last_row = count - width
    left = 0  # random bytes in the pool, used from the end
    blocks[cell] = _PATH
    if is_watched:
        watch(cell)  # type: ignore[operator]
    while True:
        if cell >= two_rows:
            ways = blocks[cell - two_rows] & _FRESH_UP | blocks[cell - 2] & _FRESH_LEFT
        else:
            ways = blocks[cell - 2] & _FRESH_LEFT if cell else 0
        if cell < last_row:
            ways |= blocks[cell + two_rows] & _FRESH_DOWN | blocks[cell + 2] & _FRESH_RIGHT
        elif cell + 2 < count:
            ways |= blocks[cell + 2] & _FRESH_RIGHT

        if ways:
            link = choices[ways]
            if link & _FORKED:
                if not left:
                    left = int(refill())  # type: ignore[operator]
                left -= 1
                link = choices[ways + (pool[left] * _ROLLS >> 8)]
            step = steps[link & _DIRECTION] - width
            cell += step
            blocks[cell] = _PATH
            cell += step
            blocks[cell] = link
            if is_watched:
                watch(cell - step)  # type: ignore[operator]
                watch(cell)  # type: ignore[operator]
        else:
            # Go back, clearing links, to the last cell that had a choice.
            while cell:
                link = blocks[cell]
                blocks[cell] = _PATH
                cell -= steps[link & _DIRECTION] - width << 1
                if link & _FORKED:
                    break
            else:
                return 0
