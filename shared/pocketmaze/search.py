"""Shortest routes. A search borrows the top three bits of each block, and gives them back."""

from array import array

from pocketmaze.compat import const
from pocketmaze.maze import EXIT, Maze
from pocketmaze.search_kernel import mask_blocks, spread, walk_back

_UNMARKED = const(0x1F)
_QUEUE_FULL = const(-2)


def search(maze: Maze, start: int, bits: int = 0, goal: int = -1, barrier: int = EXIT) -> int:
    """Return the goal that is nearest `start`, or -1, leaving the marks. With no goal, mark all.

    A goal is a block whose `bits` equal `goal`; or with no `bits`, the block `goal`. The search
    never goes through a block of the kind `barrier`.
    """
    size = 16
    while size < maze.width + maze.height:
        size *= 2
    while True:
        mask_blocks(maze.data, len(maze.data), _UNMARKED)
        queue = array("I", range(size))
        found = spread(
            maze.data, start, maze.width, maze.height, queue, size - 1, bits, goal, barrier
        )
        if found != _QUEUE_FULL:
            return found
        size *= 4


def route_to(
    maze: Maze, start: int, bits: int, goal: int, most: int = 0, barrier: int = EXIT
) -> "bytearray | None":
    """Return a shortest route from `start` to a goal, as `search` has it, or None.

    With `most`, only that many of its first steps are returned.
    """
    blocks = maze.data
    try:
        end = search(maze, start, bits, goal, barrier)
        if end < 0:
            return None
        length = walk_back(blocks, end, maze.width, 0xFF, blocks, 0, 0)
        route = bytearray(min(length, most or length))
        walk_back(blocks, end, maze.width, 0xFF, route, len(route), length)
        return route
    finally:
        mask_blocks(blocks, len(blocks), _UNMARKED)
