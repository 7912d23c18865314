"""Recursive division: long straight walls, each with one door, round smaller and smaller rooms."""

from array import array

from pocketmaze.compat import const
from pocketmaze.styles.cells import join_cells
from pocketmaze.styles.rooms_kernel import divide

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.maze import Maze
    from pocketmaze.protocols import Watch

# The smaller part is always divided first, so no more rooms wait than the cells can be halved.
_MOST_WAITING = const(20)


def carve(maze: "Maze", seed: int, watch: "Watch") -> None:
    join_cells(maze, seed, watch, divide, array("I", range(3 * _MOST_WAITING)))
