"""Paint colour bands from the lists of runs that `ray_kernel` has made. A column is one word.

One row differs from the last only where a run ends. So `line` is kept up to date, and copied to
each row. Each list waits in a chain for the row at which its run ends: `chains[row]` is the first
list in it plus one, or 0, and `chains[_LINKS + list]` is the next.
"""

from pocketmaze.compat import const, ptr8, ptr16, ptr32

_LINKS = const(256)


def begin(starts: ptr16, chains: ptr16, showing: ptr8, columns: int, top: int) -> int:
    """Have every list wait for the top row."""
    for row in range(_LINKS):
        chains[row] = 0
    first = 0
    for which in range(2 * columns):
        showing[which] = 0
        if starts[which]:
            chains[_LINKS + which] = first
            first = which + 1
    chains[top] = first
    return 0


def paint_rows(
    runs: ptr8,
    chains: ptr16,
    starts: ptr16,
    showing: ptr8,
    columns: int,
    row: int,
    bottom: int,
    paints: ptr32,
    line: ptr32,
    pixels: object,
    band_rows: object,
    whole: object,
) -> int:
    """Paint from `row` to `bottom`, on the band's rows from the first on. Bands go down in order.

    `showing` has each list's paint, `pixels` is `line` as bytes, and `whole` is the slice `:`.
    """
    for band_row in range(bottom - row):
        waiting = chains[row + band_row]
        while waiting:
            which = waiting - 1
            waiting = chains[_LINKS + which]
            run = starts[which]
            starts[which] = run + 2
            end = runs[run]
            showing[which] = runs[run + 1]
            chains[_LINKS + which] = chains[end]
            chains[end] = which + 1
            if which >= columns:
                which -= columns
            line[which] = paints[showing[columns + which] or showing[which]]
        band_rows[band_row][whole] = pixels  # type: ignore[index]
    return 0
