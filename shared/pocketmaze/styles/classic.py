"""The digger of the 2002 tutorial: the same mazes, without its rescans of the whole grid."""

from array import array

from pocketmaze.compat import const
from pocketmaze.maze import ENTRANCE, EXIT, WALL
from pocketmaze.rng import Random
from pocketmaze.styles.classic_kernel import dig

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.protocols import Watch

_SPARE_CHUNKS = const(128)  # tallies allowed beyond one a row
_GROUP_BITS = const(5)  # as in the kernel


def carve(blocks: bytearray, width: int, height: int, seed: int, watch: "Watch" = None) -> None:
    count = width * height
    chunk_bits = 5
    while count >> chunk_bits >= height + _SPARE_CHUNKS:
        chunk_bits += 1
    chunks = (count >> chunk_bits) + 1
    tallies = array("H", range(chunks + (chunks >> _GROUP_BITS) + 1))
    random = Random(seed)
    steps = array("H", (0, width - 1, 2 * width, width + 1))
    dig(
        blocks, count, width, count, steps, tallies, chunk_bits, random.pool, random.fill,
        1 if watch else 0, watch,
    )  # fmt: skip
    last = count - 1
    while blocks[last] == WALL:
        last -= 1
    blocks[0] = ENTRANCE
    blocks[last] = EXIT
