"""`pocketmaze export`: a maze as text, as a picture to print, or as a film of its digging."""

import argparse
from pathlib import Path

from pocketmaze import Maze
from pocketmaze.authoring.level_text import in_words, write_level
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.text import format_maze
from pocketmaze_flash.mazes import load_maze
from pocketmaze_sim.check import best_route
from pocketmaze_sim.output import check_output, print_text, write_whole

# Each format's library is slow to load.
lazy from pocketmaze_sim.digging_gif import to_gif
lazy from pocketmaze_sim.printable.figure import figure_of
lazy from pocketmaze_sim.printable.pdf import to_pdf
lazy from pocketmaze_sim.printable.png import to_png
lazy from pocketmaze_sim.printable.svg import to_svg

_SUFFIXES = (".txt", ".png", ".svg", ".pdf", ".gif")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("maze", metavar="MAZE", help="a code such as classic:15x25:32, or a file")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help=f"write a file, instead of printing: {', '.join(_SUFFIXES)}",
    )
    parser.add_argument("--solution", action="store_true", help="mark a shortest route")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(args: argparse.Namespace) -> None:
    """Export the maze, or raise ValueError or OSError with a message for the user."""
    output: Path | None = args.output
    if output is not None:
        check_output(output, _SUFFIXES, replace=args.force)
    maze = load_maze(args.maze)
    route = best_route(maze) if args.solution else None
    if output is None:
        print_text(_as_text(maze, route))
    else:
        write_whole(output, _as_file(output.suffix.lower(), maze, route), replace=args.force)


def _as_file(suffix: str, level: Maze | Puzzle, route: bytearray | None) -> bytes:
    if suffix == ".txt":
        return _as_text(level, route).encode()
    if suffix == ".gif":
        return to_gif(level, route)
    figure = figure_of(level, route)
    if suffix == ".png":
        return to_png(figure)
    return to_svg(figure) if suffix == ".svg" else to_pdf(figure)


def _as_text(level: Maze | Puzzle, route: bytearray | None) -> str:
    """A puzzle's route crosses itself and its pieces, so it is written out under the level."""
    if isinstance(level, Maze):
        return format_maze(level, route)
    text = write_level(level, level.by_author)
    return text + (f"\nSolution:\n{in_words(route)}\n" if route and not level.by_author else "")
