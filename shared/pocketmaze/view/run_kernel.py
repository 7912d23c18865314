"""Paint a band from the lists of runs that `ray_kernel` has made.

Bands come in order down the screen, and `starts` is moved on to follow them.
"""

from pocketmaze.compat import ptr8, ptr16, ptr32


def paint_colour(
    band: ptr32, runs: ptr8, starts: ptr16, columns: int, top: int, bottom: int, paints: ptr32
) -> int:
    """A column is one word, two pixels, wide."""
    for slot in range(2 * columns):
        run = starts[slot]
        if run:
            column = slot if slot < columns else slot - columns
            row = top
            while row < bottom:
                end = runs[run]
                paint = runs[run + 1]
                if end > bottom:
                    end = bottom
                else:
                    run += 2
                if end > row:
                    if paint:
                        word = paints[paint]
                        at = (row - top) * columns + column
                        last = (end - top - 1) * columns + column
                        band[last] = word
                        while at < last:  # two rows at a time, which may paint the last again
                            band[at] = word
                            at += columns
                            band[at] = word
                            at += columns
                    row = end
            starts[slot] = run
    return 0


def paint_mono(
    band: ptr8, runs: ptr8, starts: ptr16, columns: int, top: int, bottom: int, paints: ptr8
) -> int:
    """`paints` holds four bytes for each paint: its dither, for each of four columns in turn."""
    for slot in range(2 * columns):
        run = starts[slot]
        if run:
            column = slot if slot < columns else slot - columns
            row = top
            while row < bottom:
                end = runs[run]
                paint = runs[run + 1]
                run += 2
                dither = paints[4 * paint + (column & 3)]
                while paint and row < end:
                    at = (row - top >> 3) * columns + column
                    mask = 0xFF << (row & 7) & 0xFF
                    row = (row | 7) + 1
                    if row > end:
                        mask &= 0xFF >> row - end
                    band[at] = band[at] & (0xFF ^ mask) | dither & mask
                if end > top:
                    row = end
    return 0
