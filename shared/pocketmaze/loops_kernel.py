"""Find a maze's dead ends, and open a given number of them, chosen evenly."""

from pocketmaze.compat import const, ptr8

_PATH = const(0)
_WALL = const(1)
_AHEAD = const(0x04)  # a dead end whose turn has not come
_PASSED = const(0x08)  # one that was not chosen
_KIND = const(0x03)

# The open blocks round a wall are nine bits: the row above from left to right, its own, the next.
_TOP_LEFT = const(0b000_001_011)
_TOP_RIGHT = const(0b000_100_110)
_BOTTOM_LEFT = const(0b011_001_000)
_BOTTOM_RIGHT = const(0b110_100_000)
_BESIDE = const(0b010_101_010)


def mark_dead_ends(blocks: ptr8, width: int, count: int) -> int:
    """Mark each path that has only one open block beside it, and return how many there are."""
    found = column = 0
    for block in range(count):
        if blocks[block] == _PATH:
            ways = 0
            if block >= width and blocks[block - width] != _WALL:
                ways += 1
            if block + width < count and blocks[block + width] != _WALL:
                ways += 1
            if column and blocks[block - 1] != _WALL:
                ways += 1
            if column + 1 < width and blocks[block + 1] != _WALL:
                ways += 1
            if ways == 1:
                blocks[block] = _AHEAD
                found += 1
        column = column + 1 if column + 1 < width else 0
    return found


def open_dead_ends(
    blocks: ptr8, width: int, height: int, ahead: int, wanted: int, pool: ptr8, refill: object
) -> int:
    """Open `wanted` of the `ahead` marked dead ends, and clear the marks.

    A wall is opened only if that joins two paths, and makes no open square of four blocks.
    `refill()` renews the pool of random bytes and returns its length.
    """
    left = 0  # random bytes in the pool, used from the end
    for block in range(width * height):
        if blocks[block] != _AHEAD:
            continue
        if not left:
            left = int(refill())  # type: ignore[operator]
        left -= 4
        draw = pool[left + 3] << 16 | pool[left + 2] << 8 | pool[left + 1]
        tries = 4 if draw % ahead < wanted else 0
        blocks[block] = _PASSED
        ahead -= 1
        while tries:
            tries -= 1
            direction = (pool[left] >> 6) + tries & 3
            column = block % width + (direction - 2 if direction & 1 else 0)
            row = block // width + (0 if direction & 1 else direction - 1)
            wall = row * width + column
            if column < 0 or column == width or row < 0 or row == height or blocks[wall] != _WALL:
                continue
            around = 0
            bit = 1
            for y in range(row - 1, row + 2):
                for x in range(column - 1, column + 2):
                    if (x >= 0 and x < width and y >= 0 and y < height) and (
                        blocks[y * width + x] != _WALL
                    ):
                        around |= bit
                    bit <<= 1
            beside = around & _BESIDE
            if (
                not beside & beside - 1
                or around & _TOP_LEFT == _TOP_LEFT
                or around & _TOP_RIGHT == _TOP_RIGHT
                or around & _BOTTOM_LEFT == _BOTTOM_LEFT
                or around & _BOTTOM_RIGHT == _BOTTOM_RIGHT
            ):
                continue
            blocks[wall] = _PATH
            tries = 0
            for bit in range(9):  # it may have opened other dead ends too
                if beside >> bit & 1:
                    other = wall + (bit // 3 - 1) * width + bit % 3 - 1
                    if blocks[other] == _AHEAD:
                        ahead -= 1
                    if blocks[other] > _KIND:
                        blocks[other] = _PATH
                        wanted -= 1
    for block in range(width * height):
        blocks[block] &= _KIND
    return 0
