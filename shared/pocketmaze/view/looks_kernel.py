"""Work out what each block in a window onto a maze looks like."""

from pocketmaze.compat import const, ptr8

_KIND = const(0x03)
_WALL = const(1)
_EXIT = const(3)

# Places in the table of looks, after those of the tiles.
_TRAIL = const(32)
_HINT = const(33)
_FOG = const(34)
_OUTSIDE = const(35)


def read_looks(
    cells: ptr8,
    tiles: ptr8,
    columns: int,
    rows: int,
    left: int,
    top: int,
    width: int,
    height: int,
    table: ptr8,
    trail: ptr8,
    hinted: ptr8,
    seen: ptr8,
    fog: int,
) -> int:
    """Fill `cells` from `table`, for the columns × rows blocks that start at (left, top).

    The window may reach past the maze, which has a wall all round. The last three arrays hold a
    bit for each block. Fog hides neither the exit nor a hint.
    """
    cell = 0
    for y in range(top, top + rows):
        for x in range(left, left + columns):
            if x >= 0 and x < width and y >= 0 and y < height:
                block = y * width + x
                byte = block >> 3
                bit = 1 << (block & 7)
                look = tiles[block]
                if hinted[byte] & bit:
                    if not look:
                        look = _HINT
                elif fog and not seen[byte] & bit:
                    if look & _KIND != _EXIT:
                        look = _FOG
                elif trail[byte] & bit and not look:
                    look = _TRAIL
            elif x >= -1 and x <= width and y >= -1 and y <= height:
                look = _WALL
            else:
                look = _OUTSIDE
            cells[cell] = table[look]
            cell += 1
    return 0
