"""Level files: read one, and keep the campaign's file up to date with shared/levels."""

import base64
import hashlib
import re
import unicodedata
from pathlib import Path

import pocketmaze
from pocketmaze import Maze
from pocketmaze.game.progress import LAST_PUZZLE, WORLD_SIZE
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.text import maze_of, read_rows
from pocketmaze.text.drawn import WITH_PIECES
from pocketmaze.text.ends import find
from pocketmaze.text.lines import Line, split_lines
from pocketmaze_device import campaign
from pocketmaze_flash.checker import solved

LEVELS = Path(pocketmaze.__path__[0]).parent / "levels"
LARGEST_SIDE = 255
_LONGEST_TITLE = 13  # what the smallest screen shows beside a level's number


def parse_level(text: str) -> Maze | Puzzle:
    """Return a maze, or if there are pieces a puzzle that can be won, or raise ValueError."""
    rows = read_rows(text, WITH_PIECES)
    width, letters = len(rows[0].text), "".join(row.text for row in rows)
    if not letters.strip(".#SE*"):
        return maze_of(rows)
    if max(width, len(rows)) > LARGEST_SIDE:
        raise ValueError(f"a level with pieces can have at most {LARGEST_SIDE} blocks a side")
    _check_pieces(rows)
    above = [line.text for line in split_lines(text)[: rows[0].number - 1]]
    title = screen_text(next(filter(str.strip, above), ""))[:_LONGEST_TITLE].rstrip()
    return solved(Puzzle(width, letters.encode(), title))


def screen_text(text: str) -> str:
    """Return a name in the letters that a screen can show."""
    unaccented = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[A-Z0-9-]+", unaccented.upper()))


def _check_pieces(rows: list[Line]) -> None:
    for line, column in find(rows, "*"):
        raise line.error("'*' marks a route only in a maze with no pieces", column)
    for line, column in find(rows, "F")[1:]:
        raise line.error("a second fox; a level can have only one", column)
    for number in "123456789":
        hills = find(rows, number, 3)
        if len(hills) % 2:
            line, column = hills[-1]
            fault = "has no twin" if len(hills) == 1 else "has two twins"
            raise line.error(f"molehill {number} {fault}; use each number exactly twice", column)


def level_paths(folder: Path = LEVELS) -> list[Path]:
    places = (divmod(index, WORLD_SIZE) for index in range(LAST_PUZZLE))
    return [folder / f"{world + 1}-{level + 1:02}.txt" for world, level in places]


def refresh_levels(folder: Path = LEVELS, into: Path = Path(campaign.PATH)) -> None:
    """Remake the campaign's file unless it is of today's levels. A ValueError names a faulty one.

    A wheel has that file alone, and nothing to do.
    """
    if not folder.is_dir():
        return
    texts = {path: path.read_text(encoding="utf-8-sig") for path in level_paths(folder)}
    digest = hashlib.sha256(ascii([*texts.values()]).encode()).hexdigest()[:12]
    heading = f"Made from shared/levels ({digest}); edit those.".ljust(campaign.HEADING_SIZE - 1)
    if into.exists() and into.read_bytes().startswith(f"{heading}\n".encode()):
        return
    lines = [base64.b64encode(_packed(*one)).decode() + "\n" for one in texts.items()]
    offsets = [campaign.HEADING_SIZE + (len(lines) + 1) * campaign.OFFSET_SIZE + 1]
    for line in lines:
        offsets.append(offsets[-1] + len(line))
    index = "".join(f"{offset:<{campaign.OFFSET_SIZE}}" for offset in offsets)
    into.write_bytes("".join([f"{heading}\n{index}\n", *lines]).encode())


def _packed(path: Path, text: str) -> bytes:
    try:
        level = parse_level(text)
        if isinstance(level, Maze):
            raise ValueError("a level of the campaign needs at least one piece")
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    return level.pack()
