"""The way through a maze."""

from pocketmaze.maze import EXIT, WALL, Maze, count_blocks


def solve(
    maze: Maze, start: "tuple[int, int] | None" = None, goal: "tuple[int, int] | None" = None
) -> "bytearray | None":
    """Return a shortest route, a direction a step; None if there is none.

    It leads from the place `start`, or the entrance, to the place `goal`, or the exit.
    """
    # Loaded only now, as a style is: a program that never solves has that much more memory.
    from pocketmaze.search import route_to
    from pocketmaze.search_kernel import bits_in

    blocks = maze.data
    count = count_blocks(maze.width, maze.height)
    # The kernels check no bounds.
    if type(blocks) is not bytearray or len(blocks) != count or bits_in(blocks, count) > EXIT:
        raise ValueError("data must be a bytearray of width x height blocks, each 0 to 3")
    start = start or maze.entrance
    first = maze.index(*start) if start else -1
    last = maze.index(*goal) if goal else -1
    if not start or blocks[first] == WALL or (goal and blocks[last] == WALL):
        return None
    if first == last or (not goal and blocks[first] == EXIT):
        return bytearray()
    bits, wanted = (0, last) if goal else (0xFF, EXIT)
    return route_to(maze, first, bits, wanted, barrier=WALL)
