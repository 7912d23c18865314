"""`pocketmaze check`: the shortest win that takes every gem."""

import argparse

from pocketmaze import Maze, solve
from pocketmaze.game.puzzle import Puzzle
from pocketmaze_flash.mazes import load_maze
from pocketmaze_sim.output import print_text

_MOVES = ("up", "left", "down", "right", "wait")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("maze", metavar="FILE", help="a level or a maze, or a maze code")


def run(args: argparse.Namespace) -> None:
    """Print the win, or raise ValueError with the reason that there is none."""
    route = best_route(load_maze(args.maze))
    print_text(f"{len(route)} move{'s' * (len(route) > 1)}\n{in_words(route)}\n")


def best_route(level: Maze | Puzzle) -> bytearray:
    return solve(level) or bytearray() if isinstance(level, Maze) else level.best_route()


def in_words(route: bytearray) -> str:
    words = [_MOVES[move] for move in route]
    return "\n".join(" ".join(words[at : at + 12]) for at in range(0, len(words), 12))
