"""`pocketmaze sheet`: worksheets of mazes, ready to print."""

import argparse
import random
from pathlib import Path

from pocketmaze_sim.difficulty import DIFFICULTIES, choose_exercises
from pocketmaze_sim.output import check_output, print_text, write_whole
lazy from pocketmaze_sim.printable.worksheet import Worksheet

MOST_MAZES = 500
_LARGEST_SEED = 999_999_999


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE.pdf", help="the file to write"
    )
    parser.add_argument(
        "--count",
        type=int,
        default=6,
        metavar="N",
        help=f"how many mazes, two to a page, up to {MOST_MAZES} (default: %(default)s)",
    )
    parser.add_argument("--answers", action="store_true", help="add pages of answers at the end")
    parser.add_argument(
        "--difficulty",
        type=str.lower,
        choices=DIFFICULTIES,
        help="the same for every maze (default: from easy to hard)",
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="(default: a4)"
    )
    parser.add_argument("--title", default="Mazes", help="heads each page (default: %(default)s)")
    parser.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help="make a sheet again: its seed is at the foot of a page",
    )
    parser.add_argument("--force", action="store_true", help="replace FILE.pdf if it exists")


def run(args: argparse.Namespace) -> None:
    """Write the sheet, or raise ValueError or OSError with a message for the user."""
    if not 1 <= args.count <= MOST_MAZES:
        raise ValueError(f"--count must be from 1 to {MOST_MAZES}")
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    if not 0 <= seed <= _LARGEST_SEED:
        raise ValueError(f"--seed must be from 0 to {_LARGEST_SEED}")
    check_output(args.output, (".pdf",), replace=args.force)
    difficulty = f" --difficulty {args.difficulty}" if args.difficulty else ""
    again = f"pocketmaze sheet --count {args.count}{difficulty} --seed {seed}"
    worksheet = Worksheet(args.paper, args.title, footer=again)
    exercises = choose_exercises(args.count, args.difficulty, seed)
    write_whole(args.output, worksheet.to_pdf(exercises, answers=args.answers), replace=args.force)
    print_text(f"For the same mazes again: {again}\n")
