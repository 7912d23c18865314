"""Level files: read one, and keep the campaign's file up to date with shared/levels."""

import base64
import hashlib
import re
import unicodedata
from pathlib import Path

import pocketmaze
from pocketmaze import Maze
from pocketmaze.authoring.level_text import read_level
from pocketmaze.game.progress import LAST_PUZZLE, WORLD_SIZE
from pocketmaze.game.puzzle import Puzzle
from pocketmaze_device import campaign

LEVELS = Path(pocketmaze.__path__[0]).parent / "levels"
_LONGEST_TITLE = 13  # what the smallest screen shows beside a level's number


def parse_level(text: str) -> Maze | Puzzle:
    """Return a maze, or if there are pieces a puzzle that can be won, or raise ValueError."""
    level = read_level(text)
    if isinstance(level, Puzzle):
        level.title = screen_text(level.title)[:_LONGEST_TITLE].rstrip()
    return level


def screen_text(text: str) -> str:
    """Return a name in the letters that a screen can show."""
    unaccented = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[A-Z0-9-]+", unaccented.upper()))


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
