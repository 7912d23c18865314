"""Paint a grid of symbols, be it a maze, its map, a line of text or a lone sprite.

`shapes` starts with a 16-bit offset for each symbol from space on, and one more for the end.
Between two offsets lie a symbol's rectangles, two bytes each, for x and then for y: the start in
bits 0-2, the length less one in bits 3-5, and half of the ink's number in bits 6-7.

A symbol below space is a plain cell of that ink, or for 0 nothing. Neighbours are filled as one.
"""

from pocketmaze.compat import const, ptr8, ptr16

_SPACE = const(32)
_FIELD = const(7)


def dither(page: ptr8, count: int, left: int) -> int:
    """Fill a mono page, whose first column is at `left`, with a checker fixed to the screen."""
    while count:
        count -= 1
        page[count] = 0x55 << (count + left & 1)
    return 0


def paint_grid(
    shapes: ptr8,
    shape: int,
    cells: ptr8,
    columns: int,
    rows: int,
    is_grid: int,
    x: int,
    y: int,
    pitch: int,
    scale: int,
    width: int,
    height: int,
    inks: ptr16,
    frame: object,
    fill_rect: object,
) -> int:
    """Paint the cells that touch a band of width × height; the first has its corner at (x, y).

    With `is_grid` 0 the cells are one row of symbols, which may overhang their pitch. `shape` is
    only scratch: a kernel's first two arguments live in registers.
    """
    row = 0
    if is_grid and y < 0:
        row = (0 - y) // pitch
    first_column = (0 - x) // pitch - 1 + is_grid
    if first_column < 0:
        first_column = 0
    end_column = (width - 1 - x) // pitch + 1
    if end_column > columns:
        end_column = columns
    y += row * pitch
    while y < height and row < rows:
        column = first_column
        run = 0  # the ink of the plain cells from run_start up to here
        run_start = 0
        while column <= end_column:
            symbol = 0
            if column < end_column:
                symbol = cells[row * columns + column]
            if symbol != run:
                if run:
                    wide = (column - run_start) * pitch
                    fill_rect(frame, x + run_start * pitch, y, wide, pitch, inks[run])  # type: ignore[operator]
                run = symbol if symbol < _SPACE else 0
                run_start = column
            if symbol > _SPACE:
                shape = symbol - _SPACE << 1
                end = shapes[shape + 2] | shapes[shape + 3] << 8
                shape = shapes[shape] | shapes[shape + 1] << 8
                while shape < end:
                    down = shapes[shape + 1]
                    top = y + (down & _FIELD) * scale
                    tall = ((down >> 3 & _FIELD) + 1) * scale
                    if top < height and top + tall > 0:
                        across = shapes[shape]
                        fill_rect(  # type: ignore[operator]
                            frame,
                            x + column * pitch + (across & _FIELD) * scale,
                            top,
                            ((across >> 3 & _FIELD) + 1) * scale,
                            tall,
                            inks[across >> 6 << 2 | down >> 6],
                        )
                    shape += 2
            column += 1
        row += 1
        y += pitch
    return 0
