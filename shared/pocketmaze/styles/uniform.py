"""Wilson's algorithm: every way of joining the cells is equally likely."""

from pocketmaze.styles.cells import join_cells
from pocketmaze.styles.uniform_kernel import wander


def carve(blocks: bytearray, width: int, height: int, seed: int) -> None:
    join_cells(blocks, width, height, seed, wander)
