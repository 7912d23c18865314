"""Paint a mono frame from the lists of runs that `ray_kernel` has made."""

from pocketmaze.compat import ptr8, ptr16


def paint_runs(
    pages: ptr8, runs: ptr8, starts: ptr16, columns: int, first: int, top: int, bottom: int,
    paints: ptr8,
) -> int:  # fmt: skip
    """`pages` is clear, and starts at row `first`. The runs go from `top` to `bottom`.

    `paints` holds four bytes for each paint: its dither, for each of four columns in turn.
    """
    for which in range(2 * columns):
        run = starts[which]
        if not run:
            continue
        is_item = which >= columns
        column = which - columns if is_item else which
        phase = column & 3
        column -= (first >> 3) * columns
        row = top
        while row < bottom:
            end = runs[run]
            paint = runs[run + 1]
            run += 2
            dither = paints[(paint << 2) + phase]
            if dither or (is_item and paint):
                while row < end:
                    at = (row >> 3) * columns + column
                    mask = 0xFF << (row & 7) & 0xFF
                    row = (row | 7) + 1
                    if row > end:
                        mask &= 0xFF >> row - end
                    pages[at] = pages[at] & (0xFF ^ mask) | dither & mask
            row = end
    return 0
