"""The digger of the 2002 tutorial: the same mazes, without its rescans of the whole grid."""

from array import array

from pocketmaze.compat import const
from pocketmaze.maze import ENTRANCE, EXIT, WALL
from pocketmaze.rng import random_pool
from pocketmaze.styles.classic_kernel import dig

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.maze import Maze
    from pocketmaze.protocols import Watch

_SPARE_CHUNKS = const(128)  # tallies allowed beyond one a row
_GROUP_BITS = const(5)  # as in the kernel


def carve(maze: "Maze", seed: int, watch: "Watch") -> None:
    blocks, width, height = maze.data, maze.width, maze.height
    count = width * height
    chunk_bits = 5
    while count >> chunk_bits >= height + _SPARE_CHUNKS:
        chunk_bits += 1
    chunks = (count >> chunk_bits) + 1
    tallies = array("H", range(chunks + (chunks >> _GROUP_BITS) + 1))
    pool, refill = random_pool(seed)
    steps = array("H", (0, width - 1, 2 * width, width + 1))
    dig(
        blocks, count, width, count, steps, tallies, chunk_bits, pool, refill,
        1 if watch else 0, watch,
    )  # fmt: skip
    last = count - 1
    while blocks[last] == WALL:
        last -= 1
    blocks[0] = ENTRANCE
    blocks[last] = EXIT
