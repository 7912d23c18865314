"""`pocketmaze export`: a maze as text, or as a picture to print."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from pocketmaze import solve
from pocketmaze.text import format_maze
from pocketmaze_flash.mazes import load_maze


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
    route = solve(maze) if args.solution else None
    if output is None:
        _print(format_maze(maze, route))
    elif output.suffix.lower() == ".txt":
        _write_whole(output, format_maze(maze, route).encode(), replace=args.force)
    else:
        from pocketmaze_sim.printable import to_png  # text alone need not wait for pygame

        _write_whole(output, to_png(maze, route), replace=args.force)


def _print(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        # The reader (`head`, say) has what it wants. Keep the flush at exit from failing too.
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())


def _write_whole(path: Path, content: bytes, *, replace: bool) -> None:
    """Write beside `path` and then rename, so that `path` never holds part of a file."""
    try:
        # A file in a scratch folder gets the usual permissions; a scratch file would be private.
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".pocketmaze-") as scratch:
            draft = Path(scratch) / "draft"
            draft.write_bytes(content)
            if not replace:
                path.touch(exist_ok=False)  # claims the name, if it was taken since the first check
            draft.replace(path)
    except OSError as error:
        raise OSError(f"{path} cannot be written: {error.strerror}") from None
