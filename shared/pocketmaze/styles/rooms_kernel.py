"""The division's loop. The walls stand already, so it only digs the doors and the last rooms."""

from pocketmaze.compat import const, ptr8, ptr32

_PATH = const(0)


def divide(
    blocks: ptr8,
    corner: int,
    width: int,
    count: int,
    _steps: object,
    pool: ptr8,
    refill: object,
    is_watched: int,
    watch: object,
    waiting: ptr32,
) -> int:
    """Join every cell. A room is its top left `corner`, and its columns and rows of cells.

    `waiting` has room for those three numbers of each room that is put off. `refill()` renews the
    pool of random bytes and returns its length.
    """
    columns = width + 1 >> 1
    rows = count // width + 1 >> 1
    top = left = 0  # the numbers in `waiting`; the random bytes in the pool, used from the end
    while True:
        if columns == 1 or rows == 1:  # a corridor
            step = width if columns == 1 else 1
            last = corner + 2 * (columns * rows - 1) * step
            while corner <= last:
                blocks[corner] = _PATH
                if is_watched:
                    watch(corner)  # type: ignore[operator]
                corner += step
            if not top:
                return 0
            top -= 3
            corner = int(waiting[top])
            columns = int(waiting[top + 1])
            rows = int(waiting[top + 2])
            continue

        if not left:
            left = int(refill())  # type: ignore[operator]
        left -= 4
        wall_roll = pool[left + 3] << 8 | pool[left + 2]
        door_roll = pool[left + 1] << 7 | pool[left] >> 1
        # The wall crosses the longer side, and a square room's is a toss-up.
        is_upright = 1 if columns + (pool[left] & 1) > rows else 0
        length = columns if is_upright else rows
        across = 1 if is_upright else width  # from one side of the wall to the other
        along = width + 1 - across
        before = 1 + (wall_roll * (length - 1) >> 16)  # cells on the near side
        beyond = corner + 2 * before * across
        door = beyond - across + 2 * (door_roll * (columns + rows - length) >> 15) * along
        blocks[door] = _PATH
        if is_watched:
            watch(door)  # type: ignore[operator]

        smaller = before
        waiting[top] = beyond
        if 2 * before > length:
            smaller = length - before
            waiting[top] = corner
            corner = beyond
        waiting[top + 1] = length - smaller if is_upright else columns
        waiting[top + 2] = rows if is_upright else length - smaller
        top += 3
        if is_upright:
            columns = smaller
        else:
            rows = smaller
