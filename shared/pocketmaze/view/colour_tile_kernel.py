"""Fill a colour band with tiles, copied from an atlas.

`cells` is a window of tile numbers, `columns` wide, and the band's corner is at pixel (x, y) of it.
"""

from pocketmaze.compat import ptr8, ptr32


def copy_tiles(
    band: ptr32,
    atlas: ptr32,
    cells: ptr8,
    columns: int,
    x: int,
    y: int,
    stride: int,
    rows: int,
    size: int,
) -> int:
    """A word is two pixels, so `x`, `stride` and `size` are even. The atlas is tile under tile."""
    stride >>= 1
    words = size >> 1
    first_column = (x >> 1) // words
    first_word = (x >> 1) % words
    row = 0
    while row < rows:
        line = (y + row) % size
        lines = size - line if size - line < rows - row else rows - row
        cell = (y + row) // size * columns + first_column
        skipped = first_word
        across = 0
        while across < stride:
            count = words - skipped if words - skipped < stride - across else stride - across
            source = (cells[cell] * size + line) * words + skipped
            end = source + lines * words
            at = row * stride + across
            if count == 8 and not cells[cell]:  # tile 0, the floor, is all one colour
                word = atlas[0]
                while source < end:
                    band[at] = word
                    band[at + 1] = word
                    band[at + 2] = word
                    band[at + 3] = word
                    band[at + 4] = word
                    band[at + 5] = word
                    band[at + 6] = word
                    band[at + 7] = word
                    source += 8
                    at += stride
            elif count == 8:  # written out, a whole row of a large tile takes half as long
                while source < end:
                    band[at] = atlas[source]
                    band[at + 1] = atlas[source + 1]
                    band[at + 2] = atlas[source + 2]
                    band[at + 3] = atlas[source + 3]
                    band[at + 4] = atlas[source + 4]
                    band[at + 5] = atlas[source + 5]
                    band[at + 6] = atlas[source + 6]
                    band[at + 7] = atlas[source + 7]
                    source += 8
                    at += stride
            while source < end:
                for offset in range(count):
                    band[at + offset] = atlas[source + offset]
                source += words
                at += stride
            across += count
            skipped = 0
            cell += 1
        row += lines
    return 0
