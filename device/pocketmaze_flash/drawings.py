"""Read the text files of shared/art. A ValueError names the line of any mistake."""

import re
from pathlib import Path
from typing import NamedTuple

from pocketmaze.game.progress import WORLDS
from pocketmaze.view.names import INKS

Drawing = tuple[str, ...]  # rows of palette letters; a dot is clear


class Ink(NamedTuple):
    colour: str  # six hex digits
    mono: int  # how bright it is on a mono panel, from 0 to 3


def read_lines(path: Path) -> dict[int, str]:
    """Return the lines that are not remarks, by number."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return {at: line.strip() for at, line in enumerate(lines, 1) if not line.startswith("//")}


def read_palettes(path: Path) -> list[dict[str, Ink]]:
    """Return each world's inks, by letter."""
    worlds: list[dict[str, Ink]] = [{}]
    for number, line in read_lines(path).items():
        match = re.match(r"(\S)\s+#?([0-9a-fA-F]{6})\s+([0-3])\b", line)
        if line.lower().startswith("world"):
            worlds.append(dict(worlds[0]))
        elif match:
            worlds[-1][match[1]] = Ink(match[2], int(match[3]))
        elif line:
            raise ValueError(
                f"{path}, line {number}: write a letter, six hex digits, and 0 to 3, as in"
                " 'w a86038 2'"
            )
    if [len(inks) for inks in worlds] != [INKS] * WORLDS:
        raise ValueError(f"{path}: there must be {WORLDS} worlds, with the same {INKS} letters")
    return worlds


def read_drawings(path: Path, letters: str, side: int = 0) -> dict[str, Drawing]:
    """Return the drawings by name. With `side`, each must be that many pixels square."""
    drawings: dict[str, Drawing] = {}
    names: list[str] = []
    for number, line in read_lines(path).items():
        where = f"{path}, line {number}"
        if not (line and names):
            names = line.split()
            drawings |= dict.fromkeys(names, ())
            continue
        rows = line.split()
        if len(rows) != len(names):
            raise ValueError(f"{where}: {len(rows)} drawings under {len(names)} names")
        if strangers := set("".join(rows)) - {".", *letters}:
            raise ValueError(f"{where}: {min(strangers)!r} is not a letter of palette.txt")
        for name, row in zip(names, rows):
            width = side or len((*drawings[name], row)[0])
            if len(row) != width:
                raise ValueError(f"{where}: a row of {name} has {len(row)} pixels, not {width}")
            drawings[name] += (row,)
    for name, drawing in drawings.items():
        if not drawing or len(drawing) != (side or len(drawing)):
            raise ValueError(f"{path}: {name} has {len(drawing)} rows, not {side or 'one or more'}")
    return drawings
