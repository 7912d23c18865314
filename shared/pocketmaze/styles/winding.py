"""A depth-first backtracker: long corridors and few dead ends."""

from pocketmaze.compat import const
from pocketmaze.styles.cells import join_cells
from pocketmaze.styles.winding_kernel import list_choices, wind

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.maze import Maze
    from pocketmaze.protocols import Watch

_CHOICES = bytearray(128)
list_choices(_CHOICES)


def carve(maze: "Maze", seed: int, watch: "Watch") -> None:
    join_cells(maze, seed, watch, wind, _CHOICES)
