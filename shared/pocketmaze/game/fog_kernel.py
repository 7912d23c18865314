"""Clear fog, and walk through it as a sensible explorer would, to find a fair par."""

from pocketmaze.compat import const, ptr8

_SIGHT = const(2)  # how many blocks the mole sees

_KIND = const(0x03)
_WALL = const(1)
_EXIT = const(3)
_ITEM_BITS = const(0x17)
_ITEM = const(0x04)

# The explorer's marks, in the top three bits of a block.
_UNMARKED = const(0x1F)
_DONE = const(0x20)
_ON_THE_WAY = const(0x80)  # from the start to its eye, with the direction it was entered by
_DIRECTION_SHIFT = const(5)

_NOTHING_NEW = const(-1)
_FOG_BESIDE = const(-2)


def look(seen: ptr8, block: int, width: int, height: int) -> int:
    """Set the bit in `seen` of each block that is in sight of this one."""
    row = block // width
    column = block - row * width
    left = column - _SIGHT if column > _SIGHT else 0
    right = column + _SIGHT + 1 if column + _SIGHT < width else width
    bottom = row + _SIGHT + 1 if row + _SIGHT < height else height
    for y in range(row - _SIGHT if row > _SIGHT else 0, bottom):
        for block in range(y * width + left, y * width + right):
            seen[block >> 3] |= 1 << (block & 7)
    return 0


def new_way(blocks: ptr8, seen: ptr8, block: int, width: int, count: int) -> int:
    """Return a direction from `block` that is open and unmarked, once all four can be seen."""
    column = block % width
    way = _NOTHING_NEW
    for direction in range(4):
        beside = block + (direction - 2 if direction & 1 else (direction - 1) * width)
        if (direction & 1 and (column + direction < 2 or column + direction - 2 == width)) or (
            beside < 0 or beside >= count
        ):
            continue
        if not seen[beside >> 3] & 1 << (beside & 7):
            return _FOG_BESIDE
        if blocks[beside] < _DONE and blocks[beside] & _KIND != _WALL and way < 0:
            way = direction
    return way


def step_on(blocks: ptr8, block: int, width: int, count: int) -> int:
    """Return the block after this one on the marked way."""
    for direction in range(4):
        beside = block + (direction - 2 if direction & 1 else (direction - 1) * width)
        mark = _ON_THE_WAY | direction << _DIRECTION_SHIFT
        if beside >= 0 and beside < count and blocks[beside] & (0xFF ^ _UNMARKED) == mark:
            return beside
    return block


def explore(
    blocks: ptr8, same_blocks: object, seen: object, eye: int, width: int, height: int, items: int
) -> int:
    """Return the steps of a sensible explorer with no luck, who has to clear all the fog.

    Its eye runs ahead along the paths that it has seen, a branch at a time, and marks them. Its
    feet follow only to reach an item or the exit, or to push back the fog. So it never enters a
    dead end that it can see is empty, and it walks no path more than there and back.
    """
    count = width * height
    feet = eye
    steps = depth = ahead = 0  # the eye's steps from the start, and from the feet
    blocks[eye] |= _DONE
    look(seen, feet, width, height)  # type: ignore[arg-type]
    while True:
        is_exit = blocks[eye] & _KIND == _EXIT
        way = _NOTHING_NEW
        if not is_exit:
            way = int(new_way(same_blocks, seen, eye, width, count))  # type: ignore[arg-type]
        if ahead and (is_exit or way == _FOG_BESIDE or blocks[eye] & _ITEM_BITS == _ITEM):
            feet = int(step_on(same_blocks, feet, width, count))  # type: ignore[arg-type]
            look(seen, feet, width, height)  # type: ignore[arg-type]
            steps += 1
            ahead -= 1
        elif way >= 0:
            eye += way - 2 if way & 1 else (way - 1) * width
            blocks[eye] |= _ON_THE_WAY | way << _DIRECTION_SHIFT
            depth += 1
            ahead += 1
        elif not depth:
            return steps
        else:
            if is_exit and not items:  # with nothing else to find, it has no need to come back
                steps -= depth
            way = blocks[eye] >> _DIRECTION_SHIFT & 3
            blocks[eye] = blocks[eye] & _UNMARKED | _DONE
            eye -= way - 2 if way & 1 else (way - 1) * width
            depth -= 1
            if ahead:
                ahead -= 1
            else:
                feet = eye
                steps += 1
