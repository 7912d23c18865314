"""Shortest routes. A search borrows the top three bits of each block, and gives them back."""

from array import array

from pocketmaze.compat import const
from pocketmaze.maze import ENTRANCE, EXIT, Maze
from pocketmaze.search_kernel import find_block, mask_blocks, spread, walk_back

_KIND = const(0x03)
_UNMARKED = const(0x1F)
_QUEUE_FULL = const(-2)


def search(maze: Maze, start: int, bits: int, goal: int) -> int:
    """Return the block nearest `start` whose `bits` equal `goal`, or -1, leaving the marks."""
    size = 16
    while size < maze.width + maze.height:
        size *= 2
    while True:
        mask_blocks(maze.data, len(maze.data), _UNMARKED)
        queue = array("I", range(size))
        found = spread(maze.data, start, maze.width, maze.height, queue, size - 1, bits, goal)
        if found != _QUEUE_FULL:
            return found
        size *= 4


def route_to(maze: Maze, start: int, bits: int, goal: int, most: int = 0) -> "bytearray | None":
    """Return a shortest route from `start` to a block whose `bits` equal `goal`, or None.

    With `most`, only that many of its first steps are returned.
    """
    blocks = maze.data
    try:
        end = search(maze, start, bits, goal)
        if end < 0:
            return None
        length = walk_back(blocks, end, maze.width, 0xFF, blocks, 0, 0)
        route = bytearray(min(length, most or length))
        walk_back(blocks, end, maze.width, 0xFF, route, len(route), length)
        return route
    finally:
        mask_blocks(blocks, len(blocks), _UNMARKED)


def way_through(maze: Maze) -> "bytearray | None":
    start = find_block(maze.data, 0, len(maze.data), _KIND, ENTRANCE)
    return None if start < 0 else route_to(maze, start, _KIND, EXIT)
