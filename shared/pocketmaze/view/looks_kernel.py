"""Work out what each block in a window onto a maze looks like, and which have changed."""

from pocketmaze.compat import const, ptr8, ptr32

_KIND = const(0x03)
_PATH = const(0)
_WALL = const(1)
_EXIT = const(3)

# Places in the table of looks, after those of the tiles.
_TRAIL = const(32)
_HINT = const(33)
_FOG = const(34)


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
    seen: ptr8,
    fog: int,
    hinted: ptr32,
    hints: int,
) -> int:
    """Fill `cells` from `table`, for the columns × rows blocks that start at (left, top).

    The window may reach past the maze, which has a wall all round. `trail` and `seen` hold a
    bit for each block, and `hinted` lists blocks plus one. Fog hides neither exit nor hint.
    """
    cell = 0
    for y in range(top, top + rows):
        for x in range(left, left + columns):
            if x >= 0 and x < width and y >= 0 and y < height:
                block = y * width + x
                byte = block >> 3
                bit = 1 << (block & 7)
                look = tiles[block]
                if fog and not seen[byte] & bit:
                    if look & _KIND != _EXIT:
                        look = _FOG
                elif trail[byte] & bit and not look:
                    look = _TRAIL
            elif x >= -1 and x <= width and y >= -1 and y <= height:
                look = _WALL
            else:
                look = _PATH
            cells[cell] = table[look]
            cell += 1
    for hint in range(hints):
        block = int(hinted[hint]) - 1
        x = block % width - left
        y = block // width - top
        if block >= 0 and x >= 0 and x < columns and y >= 0 and y < rows:
            cells[y * columns + x] = table[tiles[block] or _HINT]
    return 0


def find_change(wanted: ptr8, shown: ptr8, count: int) -> int:
    """Return the first place where the two differ, or -1."""
    for place in range(count):
        if wanted[place] != shown[place]:
            return place
    return -1


def note_shown(
    wanted: ptr8, shown: ptr8, columns: int, rows: int, left: int, top: int, right: int, bottom: int
) -> int:
    """Copy from `wanted` to `shown` as much of a rectangle as lies in their columns × rows."""
    for y in range(top if top > 0 else 0, bottom if bottom < rows else rows):
        for x in range(left if left > 0 else 0, right if right < columns else columns):
            shown[y * columns + x] = wanted[y * columns + x]
    return 0
