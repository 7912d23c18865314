"""Shortest routes. A search borrows the top three bits of each block, and gives them back."""

from array import array

from pocketmaze.compat import const
from pocketmaze.maze import ENTRANCE, EXIT, WALL, Maze, count_blocks
from pocketmaze.search_kernel import bits_in, find_block, mask_blocks, spread, walk_back

_KIND = const(0x03)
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


def way_between(
    maze: Maze, start: "tuple[int, int] | None", goal: "tuple[int, int] | None"
) -> "bytearray | None":
    """Do as `solve` says. What it is given is checked here, for the kernels check no bounds."""
    blocks = maze.data
    count = count_blocks(maze.width, maze.height)
    if type(blocks) is not bytearray or len(blocks) != count or bits_in(blocks, count) > EXIT:
        raise ValueError("data must be a bytearray of width x height blocks, each 0 to 3")
    first = maze.index(*start) if start else find_block(blocks, 0, count, _KIND, ENTRANCE)
    last = maze.index(*goal) if goal else -1
    if first < 0 or blocks[first] == WALL or (goal and blocks[last] == WALL):
        return None
    if first == last or (not goal and blocks[first] == EXIT):
        return bytearray()
    bits, wanted = (0, last) if goal else (_KIND, EXIT)
    return route_to(maze, first, bits, wanted, 0, WALL)
