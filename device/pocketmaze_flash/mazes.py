"""Turn the MAZE of a command line, a code, a link or a file, into a maze or a puzzle."""

import os.path
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from pocketmaze import MAX_SIDE, Maze
from pocketmaze.codes import from_code
from pocketmaze.game.links import read_link
from pocketmaze.game.maze_levels import maze_of
from pocketmaze.game.progress import PUZZLE
from pocketmaze.game.puzzle import Puzzle
from pocketmaze_device.campaign import load_puzzle
from pocketmaze_flash.levels import parse_level

# The largest maze takes about 5 MB as quoted numbers with a comma and a space between them.
LARGEST_FILE = 8_000_000
_CODE_FORM = "STYLE:WIDTHxHEIGHT:SEED, as in classic:15x25:32"
_LINKS = ("level:", "maze:", "drawn:", "puzzle:")
# How files start that are taken for maze files, often because they show a maze.
_NOT_TEXT: dict[bytes | tuple[bytes, ...], str] = {
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    (b"GIF87a", b"GIF89a"): "a GIF picture",
    (b"<svg", b"<?xml"): "an SVG picture or other XML",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich text document",
    b"PK\x03\x04": "a zip archive, a spreadsheet or a word processor's document",
}


def load_maze(code_or_path: str) -> Maze | Puzzle:
    """Return the maze, or raise a ValueError that starts with the code or file at fault."""
    if not code_or_path:
        raise ValueError(f"give a file, or a maze code ({_CODE_FORM})")
    try:
        if link := link_in(code_or_path):
            return _from_link(link)
        if _is_code(code_or_path):
            return from_code(code_or_path)
        return parse_level(_read_text(code_or_path))
    except ValueError as error:
        raise ValueError(f"{code_or_path}: {error}") from None


def link_in(text: str) -> str:
    """Return the link in a shared address, or the text itself if that is one, or else ""."""
    if text.lower().startswith(("http://", "https://")):
        links = parse_qs(urlsplit(text).query).get("maze")
        if not links:
            raise ValueError("this address has no ?maze= in it, and nothing is ever downloaded")
        return links[0]
    return text if text.lower().startswith(_LINKS) else ""


def _from_link(link: str) -> Maze | Puzzle:
    given = read_link(link)
    if not isinstance(given, tuple):
        return given
    mode, level = given
    return load_puzzle(level) if mode == PUZZLE else maze_of(level)


def _is_code(text: str) -> bool:
    return text.count(":") == 2 and not set(text) & set("./\\")


def _read_text(name: str) -> str:
    # Not every shell expands the ~ in MAZE=~/mine.txt, and Path.expanduser fails on "~draft.txt".
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise ValueError(f"no such file, and not a maze code ({_CODE_FORM})") from None
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}") from None
    for signature, kind in _NOT_TEXT.items():
        if content.startswith(signature):
            raise ValueError(f"this is {kind}; a maze file is plain text, with # for each wall")
    if len(content) > LARGEST_FILE:
        raise ValueError(f"too large to be a maze, which has at most {MAX_SIDE} blocks a side")
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"line {line}: not UTF-8; save the file as plain text in UTF-8") from None
