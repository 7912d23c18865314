"""Wilson's algorithm: every way of joining the cells is equally likely."""

from pocketmaze.compat import const
from pocketmaze.styles.cells import join_cells
from pocketmaze.styles.uniform_kernel import wander

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.maze import Maze
    from pocketmaze.protocols import Watch


def carve(maze: "Maze", seed: int, watch: "Watch") -> None:
    join_cells(maze, seed, watch, wander, None)
