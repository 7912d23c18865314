"""What the styles that join cells have in common.

Cells are the blocks whose row and column are both even; the block between two cells is opened to
join them. That needs odd sides, so an even side is carved one block short and then stretched.
"""

from array import array

from pocketmaze.compat import const
from pocketmaze.maze import ENTRANCE, EXIT, PATH
from pocketmaze.rng import random_pool
from pocketmaze.styles.cells_kernel import lay_cells, stretch

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.maze import Maze
    from pocketmaze.protocols import Watch


def join_cells(
    maze: "Maze",
    seed: int,
    watch: "Watch",
    join: "Callable[..., int]",
    table: object,
) -> None:
    """Lay out the cells, have the kernel `join` them into a tree, and bring the grid to size.

    The kernel is given `table` as it stands. `watch` hears of blocks before any stretching.
    """
    blocks, width, height = maze.data, maze.width, maze.height
    odd_width = width - 1 | 1
    odd_height = height - 1 | 1
    count = odd_width * odd_height
    pool, refill = random_pool(seed)
    steps = array("H", (0, odd_width - 1, 2 * odd_width, odd_width + 1))
    lay_cells(blocks, 0, odd_width, count)
    is_watched = 1 if watch else 0
    join(blocks, 0, odd_width, count, steps, pool, refill, is_watched, watch, table)
    if count != width * height:
        stretch(blocks, width, height)
        if count == 1:  # 2×2 has one cell, and the exit is not beside it
            blocks[1] = PATH
    blocks[0] = ENTRANCE
    blocks[-1] = EXIT
