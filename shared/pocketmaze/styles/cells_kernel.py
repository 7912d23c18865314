"""Set up a grid of cells, and stretch a finished one to an even size."""

from pocketmaze.compat import const, ptr8

_WALL = const(1)
_FRESH = const(0x78)  # a cell not yet joined; `winding` reads one of its bits for each direction


def lay_cells(blocks: ptr8, block: int, width: int, count: int) -> int:
    """Make every cell fresh and all else wall, from `block`, the first. Both sides are odd.

    Going two blocks left or right off the grid lands on a wall in the row before or after, never
    on a cell, so the kernels need not track columns.
    """
    below = width
    while block < count:
        last = block + width - 1
        if last + 1 == count:  # the last row has no wall under it
            below = 0
        while last - block:
            blocks[block + below] = _WALL
            blocks[block] = _FRESH
            block += 1
            blocks[block + below] = _WALL
            blocks[block] = _WALL
            block += 1
        blocks[block + below] = _WALL
        blocks[block] = _FRESH
        block += 1 + width
    return 0


def stretch(blocks: ptr8, width: int, height: int) -> int:
    """Spread a maze with odd sides, packed at the start of `blocks`, over width × height.

    A middle row or column of the blocks between cells is doubled, which lengthens passages and
    makes no loop. A side of 2 has no such line, and gains a wall instead. Working from the end
    means that no block is overwritten before it has moved.
    """
    odd_width = width - 1 | 1
    odd_height = height - 1 | 1
    seam_column = width
    seam_row = height
    if width > odd_width:
        seam_column = odd_width >> 1 | 1
    if height > odd_height:
        seam_row = odd_height >> 1 | 1
    block = width * height
    row = height
    while row:
        row -= 1
        source_row = row - 1 if row > seam_row else row
        column = width
        while column:
            column -= 1
            block -= 1
            source_column = column - 1 if column > seam_column else column
            if source_row < odd_height and source_column < odd_width:
                blocks[block] = blocks[source_row * odd_width + source_column]
            else:
                blocks[block] = _WALL
    return 0
