"""`pocketmaze export`: a maze as text, or as a picture to print."""

import argparse
import os
from pathlib import Path

from pocketmaze import Maze
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.text import format_maze
from pocketmaze_flash.mazes import load_maze
from pocketmaze_sim.check import best_route, in_words
from pocketmaze_sim.output import print_text, write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("maze", metavar="MAZE", help="a code such as classic:15x25:32, or a file")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="write a .txt or .png, instead of printing",
    )
    parser.add_argument("--solution", action="store_true", help="mark a shortest route")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(args: argparse.Namespace) -> None:
    """Export the maze, or raise ValueError or OSError with a message for the user."""
    output: Path | None = args.output
    if output is not None:
        if output.suffix.lower() not in (".txt", ".png"):
            raise ValueError(f"{output}: the file's name must end in .txt or .png")
        if os.path.lexists(output) and not args.force:
            raise ValueError(f"{output} already exists; add --force to replace it")
    maze = load_maze(args.maze)
    route = best_route(maze) if args.solution else None
    if output is None:
        print_text(_as_text(maze, route))
    elif output.suffix.lower() == ".txt":
        write_whole(output, _as_text(maze, route).encode(), replace=args.force)
    else:
        from pocketmaze_sim.printable import to_png  # text alone need not wait for pygame

        write_whole(output, to_png(maze, route), replace=args.force)


def _as_text(level: Maze | Puzzle, route: bytearray | None) -> str:
    """A puzzle's route crosses itself and its pieces, so it is written out under the level."""
    if isinstance(level, Maze):
        return format_maze(level, route)
    letters, width = level.letters.decode().replace("V", "v"), level.width
    rows = "".join(letters[at : at + width] + "\n" for at in range(0, len(letters), width))
    return rows + (f"\nSolution:\n{in_words(route)}\n" if route else "")
