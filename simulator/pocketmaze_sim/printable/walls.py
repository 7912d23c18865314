"""Turn a lattice of wall points into thin lines.

Two wall points are joined if they are side by side, or if they touch only at a corner, which
stops a walker just as well. Four in a square are shaded. So the lines part the open points
exactly as the blocks do.
"""

import re
from collections.abc import Iterator

from pocketmaze_sim.printable.shapes import INK, MARGIN, SHADE, Box, Boxes, Lines, Segment, Shape

_WIDTH = 0.16
_DOT = 3 / 16  # from the middle of a lone wall point to its side
_ONES = re.compile("1+")


def wall_shapes(rows: list[str]) -> list[Shape]:
    """`rows` have a 1 for each wall point and a 0 for each open one."""
    segments: list[Segment] = []
    boxes: list[Box] = []
    dots: list[Box] = []
    for y, above, row, below in _as_bits(rows):
        both = row & below
        boxes += [(left, y, right, y + 1) for left, right in _runs(both & both >> 1)]
        segments += [(left, y, right, y) for left, right in _runs(_links(above, row, below))]
        only_here, only_below = row & ~below, below & ~row
        segments += [(x, y, x + 1, y + 1) for x in _each(only_here & only_below >> 1)]
        segments += [(x + 1, y, x, y + 1) for x in _each(only_below & only_here >> 1)]
        dots += [(x - _DOT, y - _DOT, x + _DOT, y + _DOT) for x in _each(_alone(above, row, below))]
    for x, left, column, right in _as_bits(transposed(rows)):
        segments += [(x, top, x, bottom) for top, bottom in _runs(_links(left, column, right))]
    return [Boxes(SHADE, boxes), Boxes(INK, dots), Lines(INK, _WIDTH, segments)]


def transposed(rows: list[str]) -> list[str]:
    whole, width = "".join(rows), len(rows[0])
    return [whole[x::width] for x in range(width)]


def _as_bits(rows: list[str]) -> Iterator[tuple[int, int, int, int]]:
    """Yield each row's y, then the row above, itself and the row below, with bit x for point x."""
    bits = [0, *(int(row[::-1], 2) << MARGIN for row in rows), 0]
    return zip(range(MARGIN, MARGIN + len(rows)), bits, bits[1:], bits[2:])


def _links(above: int, row: int, below: int) -> int:
    """The points that are joined to the next, unless that line is deep inside a thick wall."""
    buried = above & below
    return row & row >> 1 & ~(buried & buried >> 1)


def _alone(above: int, row: int, below: int) -> int:
    """The points that touch no other."""
    near = above | row | below
    return row & ~(above | below | near << 1 | near >> 1)


def _runs(bits: int) -> list[tuple[int, int]]:
    """Return the first bit of each run of ones, and the bit after its last."""
    return [run.span() for run in _ONES.finditer(f"{bits:b}"[::-1])]


def _each(bits: int) -> list[int]:
    return [x for first, end in _runs(bits) for x in range(first, end)]
