"""The way through a maze."""

from pocketmaze.maze import Maze


def solve(
    maze: Maze, start: "tuple[int, int] | None" = None, goal: "tuple[int, int] | None" = None
) -> "bytearray | None":
    """Return a shortest route, a direction a step; None if there is none.

    It leads from the place `start`, or the entrance, to the place `goal`, or the exit.
    """
    # Loaded only now, as a style is: a program that never solves has that much more memory.
    from pocketmaze.search import way_between

    return way_between(maze, start, goal)
