"""Fill a band with tiles, copied from an atlas.

`cells` is a window of tile numbers, `columns` wide, and the band's corner is at pixel (x, y) of it.
"""

from pocketmaze.compat import ptr8, ptr32


def copy_colour(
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
            if count == 8:  # written out, a whole row of a large tile takes half as long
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
                for word in range(count):
                    band[at + word] = atlas[source + word]
                source += words
                at += stride
            across += count
            skipped = 0
            cell += 1
        row += lines
    return 0


def copy_mono(
    band: ptr8,
    atlas: ptr8,
    cells: ptr8,
    columns: int,
    x: int,
    y: int,
    stride: int,
    rows: int,
    size: int,
) -> int:
    """A byte is a column of eight pixels. The atlas is tile after tile, a byte to each column."""
    for page in range(rows >> 3):
        top = y + (page << 3)
        shift = 8 - top % size  # where this row of tiles starts, in a byte with 8 more bits above
        first = top // size * columns + x // size
        kept = 0  # nothing of the band's, until its first row of tiles is in
        while shift < 16:
            cell = first
            source = cells[cell] * size + x % size
            end = (cells[cell] + 1) * size
            for at in range(page * stride, page * stride + stride):
                if source == end:
                    cell += 1
                    source = cells[cell] * size
                    end = source + size
                band[at] = band[at] & kept | atlas[source] << shift >> 8 & 0xFF
                source += 1
            kept = 0xFF
            shift += size
            first += columns
    return 0
