"""Paint a row of the map."""

from pocketmaze.compat import ptr8, ptr16


def fill_row(
    cells: ptr8, count: int, x: int, y: int, size: int, inks: ptr16, frame: object, fill: object
) -> int:
    """Fill a square of each cell's ink from (x, y) on. Neighbours go as one, and 0 not at all."""
    column = 0
    while column < count:
        first = column
        ink = cells[column]
        while column < count and cells[column] == ink:
            column += 1
        if ink:
            fill(frame, x + first * size, y, (column - first) * size, size, inks[ink])  # type: ignore[operator]
    return 0
