"""`pocketmaze check`: the shortest win that takes every gem."""

import argparse

from pocketmaze import Maze, solve
from pocketmaze.authoring.checker import GaveUpError, solved
from pocketmaze.authoring.level_text import in_words
from pocketmaze.game.puzzle import Puzzle
from pocketmaze_flash.mazes import load_maze
from pocketmaze_sim.output import print_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("maze", metavar="FILE", help="a level or a maze, or a maze code")


def run(args: argparse.Namespace) -> None:
    """Print the win, or raise ValueError with the reason that there is none."""
    level, remark = load_maze(args.maze), ""
    if isinstance(level, Puzzle) and level.by_author:
        remark = f"Par is its author's win, of {_count(level.best_route())}.\n"
        try:
            level = solved(level)
        except GaveUpError:
            remark = "That is its author's win. It has too many states to look for a shorter one.\n"
    route = best_route(level)
    print_text(f"{_count(route)}\n{in_words(route)}\n{remark}")


def best_route(level: Maze | Puzzle) -> bytearray:
    return solve(level) or bytearray() if isinstance(level, Maze) else level.best_route()


def _count(route: bytearray) -> str:
    return f"{len(route)} move{'s' * (len(route) > 1)}"
