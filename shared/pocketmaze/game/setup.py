"""Make a maze ready to walk: hide its items, and work out par."""

from pocketmaze.compat import const
from pocketmaze.extras import Extras, split_style
from pocketmaze.game import tiles
from pocketmaze.game.walk import Walk
from pocketmaze.game.world import World
from pocketmaze.maze import ENTRANCE, EXIT, WALL, Maze
from pocketmaze.rng import random_pool
from pocketmaze.search import search
from pocketmaze.search_kernel import find_block, mask_blocks, walk_back

_UNMARKED = const(0x1F)
_REACHED = const(0x80)  # the search's mark, and the bits below it that give the way back
_WAY_BACK = const(0x60)
_OTHER_SEEDS = {"winding-gems2:15x11:6": 5}  # of the 999, only maze 5 hides by another seed


def set_up(maze: Maze, level: int = 0) -> Walk:
    """Return a new walk through `maze` and its code's extras, or raise ValueError if it has no end.

    Items go only where a search from the entrance gets without passing the exit, so every one can
    be had. Par is the walk that `best_way` gives, or in fog an explorer's, plus a quarter.
    """
    extras = split_style(maze.recipe[0])[1] if maze.recipe else Extras()
    blocks = maze.data
    count = len(blocks)
    start = find_block(blocks, 0, count, tiles.KIND, ENTRANCE)
    exit = find_block(blocks, 0, count, tiles.KIND, EXIT)
    try:
        if min(start, exit) >= 0:
            search(maze, start)
        if min(start, exit) < 0 or not blocks[exit] & _REACHED:
            raise ValueError("THAT MAZE HAS NO WAY THROUGH.")
        items = _hide(maze, extras.gems + extras.key)

        # Without loops, the way to the exit is walked once, and each branch that
        # leads to an item twice. Walking back wipes the marks, so no stretch is counted again.
        steps = walk_back(blocks, exit, maze.width, _UNMARKED, blocks, 0, 0)
        for block in items:
            steps += 2 * walk_back(blocks, block, maze.width, _UNMARKED, blocks, 0, 0)
    finally:
        mask_blocks(blocks, count, _UNMARKED)

    pieces = dict.fromkeys(items, tiles.GEM)
    if extras.key and items:
        pieces[items[0]] = tiles.KEY
        pieces[exit] = tiles.LOCKED_EXIT
    world = World(maze, pieces)
    if items and world.has_loops:
        from pocketmaze.game.best_way import steps_by_nearest

        steps = steps_by_nearest(world, len(items))
    walk = Walk(world, level, extras.fog, steps + steps // 4)
    if extras.fog:
        from pocketmaze.game.fog_kernel import explore

        steps = explore(blocks, blocks, walk.seen.bits, start, maze.width, maze.height, len(items))
        mask_blocks(blocks, count, _UNMARKED)
        walk.par = steps + steps // 4
        walk.restart()
    return walk


def _hide(maze: Maze, wanted: int) -> list[int]:
    """Pick dead ends that the search reached: each the first, if any, after a random block."""
    items: list[int] = []
    if not (wanted and maze.recipe):
        return items
    blocks = maze.data
    width = maze.width
    count = len(blocks)
    pool, refill = random_pool(_OTHER_SEEDS.get(maze.code or "", maze.recipe[3]))
    refill()
    for draw in range(0, 4 * wanted, 4):
        block = (pool[draw + 3] << 8 | pool[draw + 2]) % count
        for _ in range(count):
            block = (block + 1) % count
            if blocks[block] & ~_WAY_BACK == _REACHED and block not in items:
                ways = int(block >= width and blocks[block - width] != WALL)
                ways += block + width < count and blocks[block + width] != WALL
                ways += block % width > 0 and blocks[block - 1] != WALL
                ways += block % width < width - 1 and blocks[block + 1] != WALL
                if ways == 1:
                    items.append(block)
                    break
    return items
