"""Paint a row of the map."""

from pocketmaze.compat import ptr8, ptr16


def fill_row(
    cells: ptr8,
    colours: ptr16,
    pages: ptr8,
    count: int,
    x: int,
    y: int,
    size: int,
    stride: int,
    rows: int,
    inks: ptr16,
    in_colour: int,
    dither: int,
) -> int:
    """Fill a square of each cell's ink from (x, y) on, in a clear band. Ink 0 is left out.

    `colours` and `pages` are both that band, of stride × rows: as colour pixels, and as mono bytes.
    With `dither`, mono leaves every other pixel out.
    """
    top = y if y > 0 else 0
    bottom = y + size if y + size < rows else rows
    column = 0
    while column < count:
        left = x + column * size
        ink = cells[column]
        while column < count and cells[column] == ink:
            column += 1
        right = x + column * size if x + column * size < stride else stride
        if left < 0:
            left = 0
        if ink:
            ink = inks[ink]
            for row in range(top, bottom):
                if in_colour:
                    for at in range(row * stride + left, row * stride + right):
                        colours[at] = ink
                else:
                    for at in range((row >> 3) * stride + left, (row >> 3) * stride + right):
                        pages[at] |= (1 ^ at + row & dither) << (row & 7)
    return 0
