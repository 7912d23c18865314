"""Wilson's algorithm: every way of joining the cells is equally likely."""

from pocketmaze.compat import const
from pocketmaze.styles.cells import join_cells
from pocketmaze.styles.uniform_kernel import wander

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.protocols import Watch


def carve(blocks: bytearray, width: int, height: int, seed: int, watch: "Watch" = None) -> None:
    join_cells(blocks, width, height, seed, watch, wander, None)
