"""The way through a maze."""

from pocketmaze.maze import Maze, count_blocks


def solve(maze: Maze) -> "bytearray | None":
    """Return a shortest route from entrance to exit, a direction a step; None if there is none."""
    # Loaded only now, as a style is: a program that never solves has that much more memory.
    from pocketmaze.search import way_through

    if len(maze.data) != count_blocks(maze.width, maze.height):  # the kernels check no bounds
        raise ValueError("data must hold width x height blocks, each 0 to 3")
    return way_through(maze)
