"""Wilson's loop. Each cell remembers only the way it was last left, which erases a walk's loops."""

from pocketmaze.compat import const, ptr8, ptr16

_PATH = const(0)  # a cell that is part of the maze
_WALL = const(1)
_WALKED = const(0x04)  # the low two bits are the direction it was left by
_DIRECTION = const(0x03)
_SPENT = const(0x01)  # what remains of `0x100 | byte` after four directions are shifted out


def wander(
    blocks: ptr8,
    cell: int,
    width: int,
    count: int,
    steps: ptr16,
    pool: ptr8,
    refill: object,
    is_watched: int,
    watch: object,
    _table: object,
) -> int:
    """Join every fresh cell, starting from `cell`, the first.

    `steps[direction] - width` is the offset to the next block. `refill()` renews the pool of
    random bytes and returns its length.
    """
    # Any cell can be the root; walks find the middle one soonest.
    root = (count // width >> 2 << 1) * width + (width >> 2 << 1)
    blocks[root] = _PATH
    if is_watched:
        watch(root)  # type: ignore[operator]
    left = 0  # random bytes in the pool, used from the end
    bits = _SPENT
    start = cell
    while start < count:
        cell = start
        state = blocks[cell]
        while state > _WALL:
            if bits == _SPENT:
                if not left:
                    left = int(refill())  # type: ignore[operator]
                left -= 1
                bits = 0x100 | pool[left]
            direction = bits & _DIRECTION
            bits >>= 2
            beyond = cell + (steps[direction] - width << 1)
            if beyond >= 0 and beyond < count and blocks[beyond] != _WALL:
                blocks[cell] = _WALKED | direction
                cell = beyond
                state = blocks[cell]

        cell = start
        while blocks[cell] > _WALL:
            step = steps[blocks[cell] & _DIRECTION] - width
            if is_watched:
                watch(cell)  # type: ignore[operator]
                watch(cell + step)  # type: ignore[operator]
            blocks[cell] = _PATH
            cell += step
            blocks[cell] = _PATH
            cell += step

        # Past a row's last cell lie the blocks between rows; a maze one block wide has none.
        start += 2
        if start < count and blocks[start] == _WALL:
            start += width - 1
    return 0
