"""Watch a maze being dug. Its own style's kernel digs it again, and tells of each block."""

from array import array

from pocketmaze.compat import const
from pocketmaze.extras import split_style
from pocketmaze.generators import carver
from pocketmaze.maze import WALL, Maze

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Iterator


def dig(maze: Maze) -> "Iterator[tuple[int, int]]":
    """Return the places of a generated maze's open blocks, in the order that they were dug."""
    if not maze.recipe:
        raise ValueError("only a generated maze can be dug again")
    name, width, height, seed = maze.recipe
    style = split_style(name)[0]
    again = Maze(width, height)
    order = array("H" if len(again.data) <= 0xFFFF else "I")
    carver(style)(again, seed, order.append)
    return _places(maze, order, again.data, style != "classic")


def _places(
    maze: Maze, order: "array[int]", told: bytearray, is_stretched: bool
) -> "Iterator[tuple[int, int]]":
    width, height = maze.width, maze.height
    dug_width = width - 1 | 1 if is_stretched else width
    for block in range(len(told)):
        told[block] = 0
    for block in order:
        for y in _stretched(block // dug_width, height, is_stretched):
            for x in _stretched(block % dug_width, width, is_stretched):
                told[y * width + x] = 1
                yield x, y
    # Loops come last, from the top down, as does an exit in the wall that a side of 2 gains.
    for block, kind in enumerate(maze.data):
        if kind != WALL and not told[block]:
            yield block % width, block // width


def _stretched(index: int, side: int, is_stretched: bool) -> tuple[int, ...]:
    """Return what `cells_kernel.stretch` makes of a row or a column."""
    seam = side - 1 >> 1 | 1
    if side & 1 or not is_stretched or index < seam:
        return (index,)
    return (index, index + 1) if index == seam else (index + 1,)
