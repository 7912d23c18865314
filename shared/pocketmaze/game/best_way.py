"""Where to go next in a maze, so as to take every item and leave in the fewest steps."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.maze import EXIT, PATH
from pocketmaze.search import route_to, search
from pocketmaze.search_kernel import mask_blocks, walk_back

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.world import World

_UNMARKED = const(0x1F)
_EVERY_BIT = const(0xFF)
_TARGET = const(0x08)  # a tile that no maze has


def way_to_next(world: "World", most: int) -> bytearray:
    """Return at most that many steps toward the next item, or with none left the exit."""
    items = [at for at in sorted(world.pieces) if world.tiles[at] & tiles.ITEM_BITS == tiles.GEM]
    if not items:
        return route_to(world.maze, world.mole.block, tiles.KIND, EXIT, most) or bytearray()
    item = _next_item(world, items) if len(items) > 1 else items[0]
    tile, world.tiles[item] = world.tiles[item], PATH | _TARGET
    try:
        return route_to(world.maze, world.mole.block, _UNMARKED, _TARGET, most) or bytearray()
    finally:
        world.tiles[item] = tile


def _next_item(world: "World", items: list[int]) -> int:
    """A maze with items has no loops, so the best order is that in which their branches leave the
    mole's way out.
    """
    blocks, width = world.tiles, world.width

    def steps_from(block: int, keep: int = _EVERY_BIT) -> int:
        return walk_back(blocks, block, width, keep, blocks, 0, 0)

    try:
        search(world.maze, world.exit, 0, 1)  # no block is the goal, so it marks them all
        to_exit = [steps_from(item) for item in items]
        steps_from(world.mole.block, _UNMARKED)  # now the marks end at the mole's way out
        to_fork = [steps_from(item) for item in items]
    finally:
        mask_blocks(blocks, len(blocks), _UNMARKED)
    return min(zip([fork - whole for fork, whole in zip(to_fork, to_exit)], to_fork, items))[2]
