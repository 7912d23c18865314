"""Breadth-first search, with its marks in the top three bits of each block."""

from pocketmaze.compat import const, ptr8, ptr32

_KIND = const(0x03)
_WALL = const(1)

_ORIGIN = const(0x20)  # the mark of the block that a search starts from
_REACHED = const(0x80)  # the mark of any other, with the direction it was entered by
_DIRECTION_SHIFT = const(5)

_COLUMN_BITS = const(10)  # a queue entry is row << _COLUMN_BITS | column
_COLUMN = const(0x3FF)


def mask_blocks(blocks: ptr8, count: int, keep: int) -> int:
    """Clear all but the `keep` bits of every block."""
    while count:
        count -= 1
        blocks[count] &= keep
    return 0


def bits_in(blocks: ptr8, count: int) -> int:
    """Return every bit that is set in any block."""
    bits = 0
    while count:
        count -= 1
        bits |= blocks[count]
    return bits


def find_block(blocks: ptr8, block: int, count: int, bits: int, wanted: int) -> int:
    """Return the first block from `block` on whose `bits` equal `wanted`, or -1."""
    while block < count:
        if blocks[block] & bits == wanted:
            return block
        block += 1
    return -1


def spread(
    blocks: ptr8,
    block: int,
    width: int,
    height: int,
    queue: ptr32,
    wrap: int,
    bits: int,
    goal: int,
    barrier: int,
) -> int:
    """Mark outward from `block` to the goal, into but never through blocks of the kind `barrier`.

    The goal is the nearest block whose `bits` equal `goal`; or with no `bits`, the block `goal`.
    Returns that block, -1 if there is none, or -2 if the queue, a ring of wrap + 1 entries, is
    too short.
    """
    queue[0] = block // width << _COLUMN_BITS | block % width
    blocks[block] |= _ORIGIN
    head = 0
    tail = 1
    while head != tail:
        if tail - head > wrap - 4:
            return -2
        place = int(queue[head & wrap])
        head += 1
        direction = 4
        while direction:
            direction -= 1
            row = place >> _COLUMN_BITS
            column = place & _COLUMN
            if direction & 1:
                column += direction - 2
                if column < 0 or column == width:
                    continue
            else:
                row += direction - 1
                if row < 0 or row == height:
                    continue
            block = row * width + column
            state = blocks[block]
            if state < _ORIGIN and state & _KIND != _WALL:
                blocks[block] = state | _REACHED | direction << _DIRECTION_SHIFT
                if (state & bits if bits else block) == goal:
                    return block
                if state & _KIND != barrier:
                    queue[tail & wrap] = row << _COLUMN_BITS | column
                    tail += 1
    return -1


def walk_back(
    blocks: ptr8, block: int, width: int, keep: int, route: ptr8, room: int, total: int
) -> int:
    """Follow the marks from `block` until they end, and return the number of steps.

    Each block passed loses all but its `keep` bits. Of a route known to have `total` steps, the
    first `room` go into `route`.
    """
    length = 0
    while blocks[block] & _REACHED:
        direction = blocks[block] >> _DIRECTION_SHIFT & 3
        blocks[block] &= keep
        length += 1
        if room and total - length < room:
            route[total - length] = direction
        block -= direction - 2 if direction & 1 else (direction - 1) * width
    return length
