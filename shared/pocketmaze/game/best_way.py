"""Where to go next in a maze, so as to take every item and leave.

Without loops that is a shortest walk. With them the best order would take a board seconds to find,
so each item is the one that is nearest.
"""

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


def steps_by_nearest(world: "World", items: int) -> int:
    """Return the length of the whole walk through a new world that has loops."""
    blocks, block, steps = world.tiles, world.mole.block, 0
    try:
        for _ in range(items):
            block = search(world.maze, block, tiles.ITEM_BITS, tiles.GEM)
            steps += walk_back(blocks, block, world.width, _EVERY_BIT, blocks, 0, 0)
            blocks[block] = PATH
        block = search(world.maze, block, 0, world.exit)
        return steps + walk_back(blocks, block, world.width, _EVERY_BIT, blocks, 0, 0)
    finally:
        mask_blocks(blocks, len(blocks), _UNMARKED)
        world.restart()


def way_to_next(world: "World", most: int) -> bytearray:
    """Return at most that many steps toward the next item, or with none left the exit."""
    items = [at for at in sorted(world.pieces) if world.tiles[at] & tiles.ITEM_BITS == tiles.GEM]
    bits, goal = tiles.KIND, EXIT
    if items and world.has_loops:
        bits, goal = tiles.ITEM_BITS, tiles.GEM
    elif items:
        bits, goal = 0, _next_item(world, items) if len(items) > 1 else items[0]
    return route_to(world.maze, world.mole.block, bits, goal, most) or bytearray()


def _next_item(world: "World", items: list[int]) -> int:
    """The best order is that in which the items' branches leave the mole's way out."""
    blocks, width = world.tiles, world.width

    def steps_from(block: int, keep: int = _EVERY_BIT) -> int:
        return walk_back(blocks, block, width, keep, blocks, 0, 0)

    try:
        search(world.maze, world.exit)
        to_exit = [steps_from(item) for item in items]
        steps_from(world.mole.block, _UNMARKED)  # now the marks end at the mole's way out
        to_fork = [steps_from(item) for item in items]
    finally:
        mask_blocks(blocks, len(blocks), _UNMARKED)
    return min(zip([fork - whole for fork, whole in zip(to_fork, to_exit)], to_fork, items))[2]
