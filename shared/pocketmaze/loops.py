"""Open some of a maze's dead ends."""

from pocketmaze.loops_kernel import mark_dead_ends, open_dead_ends
from pocketmaze.maze import Maze
from pocketmaze.rng import random_pool


def open_loops(maze: Maze, seed: int, loops: int) -> None:
    blocks, width, height = maze.data, maze.width, maze.height
    dead_ends = mark_dead_ends(blocks, width, len(blocks))
    wanted = (dead_ends * loops + 99) // 100
    pool, refill = random_pool(~seed)  # not the draws that dug the maze
    open_dead_ends(blocks, width, height, dead_ends, wanted, pool, refill)
