"""Fill a mono band with tiles, copied from an atlas.

`cells` is a window of tile numbers, `columns` wide, and the band's corner is at pixel (x, y) of it.
"""

from pocketmaze.compat import ptr8


def copy_tiles(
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
