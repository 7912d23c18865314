"""Turn the drawings in shared/art into pocketmaze/view/art_*.py, whenever they have changed.

A board draws a symbol by filling rectangles, which is far quicker than `blit` and scales for
free, so each drawing is covered with as few as a greedy search can find. The byte format is
described in pocketmaze/view/paint_kernel.py.
"""

import hashlib
import itertools
import re
import struct
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pocketmaze
from pocketmaze import ENTRANCE, EXIT
from pocketmaze.view.draw import draw_block

Pixels = dict[tuple[int, int], int]  # (x, y) to a place in the palette
Rectangle = tuple[int, int, int, int, int]  # x, y, width, height, place in the palette

_PACKAGE = Path(pocketmaze.__path__[0])
SYMBOLS = [chr(code) for code in range(ord(" "), ord("~") + 1)]
_INKS = 16
_LARGEST = 8


def refresh_art(drawings: Path = _PACKAGE.parent / "art", view: Path = _PACKAGE / "view") -> None:
    """Remake each module that is not of today's drawings. A ValueError names a mistake in those.

    A wheel has the modules alone, and nothing to do.
    """
    if not (drawings / "palette.txt").exists():
        return
    for size in ("small", "large"):
        module = view / f"art_{size}.py"
        sources = [read_lines(drawings / name) for name in ("palette.txt", f"{size}.txt")]
        digest = hashlib.sha256(ascii([[*lines.values()] for lines in sources]).encode())
        heading = f'"""Made from shared/art/{size}.txt ({digest.hexdigest()[:12]}); edit that."""\n'
        if not (module.exists() and module.read_text(encoding="utf-8").startswith(heading)):
            text = heading + module_text(drawings, size)
            module.write_text(text, encoding="utf-8", newline="\n")
            # CPython tells stale bytecode by size and whole seconds, which a new colour can match.
            for cached in view.glob(f"__pycache__/{module.stem}.*"):
                cached.unlink()


def read_lines(path: Path) -> dict[int, str]:
    """Return the lines that are not remarks, by number."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return {at: line.strip() for at, line in enumerate(lines, 1) if not line.startswith("//")}


class Ink(NamedTuple):
    letter: str
    colour: str
    mono: str


def read_palette(path: Path) -> list[Ink]:
    palette = []
    for number, line in read_lines(path).items():
        if match := re.match(r"(\S)\s+#?([0-9a-fA-F]{6})\s+([01])\b", line):
            palette.append(Ink(*match.groups()))
        elif line:
            raise ValueError(
                f"{path}, line {number}: write a letter, six hex digits, and 0 or 1, as in"
                " 'w a86038 1'"
            )
    if len(palette) != _INKS:
        raise ValueError(f"{path}: there must be {_INKS} colours, not {len(palette)}")
    return palette


def read_drawings(path: Path, letters: list[str]) -> dict[str, Pixels]:
    drawings: dict[str, Pixels] = {}
    symbols: list[str] = []
    for number, line in read_lines(path).items():
        where = f"{path}, line {number}"
        if not (line and symbols):
            symbols, y = line.split(), 0
            if not set(symbols) <= set(SYMBOLS):
                raise ValueError(f"{where}: drawings are headed by one ASCII character each")
            drawings |= {symbol: {} for symbol in symbols}
            continue
        rows = line.split()
        if len(rows) != len(symbols):
            raise ValueError(f"{where}: {len(rows)} drawings under {len(symbols)} symbols")
        if strangers := set("".join(rows)) - {".", *letters}:
            raise ValueError(f"{where}: {min(strangers)!r} is not a letter of palette.txt")
        if max(y + 1, *map(len, rows)) > _LARGEST:
            raise ValueError(f"{where}: a drawing is at most {_LARGEST} pixels each way")
        for symbol, row in zip(symbols, rows):
            drawings[symbol] |= {
                (x, y): letters.index(letter) for x, letter in enumerate(row) if letter != "."
            }
        y += 1
    return drawings


class Sketch:
    """A target that keeps what is drawn on it as pixels."""

    def __init__(self) -> None:
        self.pixels: Pixels = {}

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.pixels.update(dict.fromkeys(area(x, y, width, height), colour))


def area(x: int, y: int, width: int, height: int) -> set[tuple[int, int]]:
    return set(itertools.product(range(x, x + width), range(y, y + height)))


def tutorial_block(kind: int, size: int, letters: list[str]) -> Pixels:
    """The library's own ring or disc, in the game's colours."""
    sketch = Sketch()
    colours = [letters.index(letter) for letter in "kwrb"]
    draw_block(sketch, kind, 0, 0, size, size, colours)
    return sketch.pixels


def cover(pixels: Pixels) -> list[Rectangle]:
    """Paint the commonest colour first: it may spill under the colours still to come."""
    spans = [(start, length) for start in range(8) for length in range(1, 9 - start)]
    boxes = {(x, y, w, h): area(x, y, w, h) for x, w in spans for y, h in spans}
    allowed = set(pixels)
    rectangles = []
    for ink, _ in Counter(pixels[place] for place in sorted(pixels)).most_common():
        own = {place for place in pixels if pixels[place] == ink}
        fitting = [box for box in boxes if boxes[box] <= allowed]
        left = set(own)
        while left:
            box = max(fitting, key=lambda box: (len(boxes[box] & left), -len(boxes[box])))
            rectangles.append((*box, ink))
            left -= boxes[box]
        allowed -= own
    return rectangles


def pack(drawings: dict[str, Pixels]) -> bytes:
    starts = [2 * (len(SYMBOLS) + 1)]
    body = bytearray()
    for symbol in SYMBOLS:
        for x, y, width, height, ink in cover(drawings[symbol]) if symbol in drawings else ():
            body += bytes(
                (ink >> 2 << 6 | width - 1 << 3 | x, (ink & 3) << 6 | height - 1 << 3 | y)
            )
        starts.append(starts[0] + len(body))
    return struct.pack(f"<{len(starts)}H", *starts) + body


def swapped_rgb565(colour: str) -> int:
    red, green, blue = bytes.fromhex(colour)
    value = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
    return value >> 8 | (value & 0xFF) << 8


def module_text(folder: Path, size: str) -> str:
    palette = read_palette(folder / "palette.txt")
    letters = [ink.letter for ink in palette]
    drawings = read_drawings(folder / f"{size}.txt", letters)
    block = max(x for x, _ in drawings["#"]) + 1
    drawings["("] = tutorial_block(ENTRANCE, block, letters)
    drawings[")"] = tutorial_block(EXIT, block, letters)
    letter_width, letter_height = (edge + 1 for edge in max(drawings["H"]))
    shapes = pack(drawings)
    lines = [
        "",
        f"SIZES = ({block}, {letter_width + 1}, {letter_height})  # block, letter pitch and height",
        "# fmt: off",
        "COLOURS = (" + ", ".join(f"{swapped_rgb565(rgb)}" for _, rgb, _ in palette[:8]) + ",",
        "           " + ", ".join(f"{swapped_rgb565(rgb)}" for _, rgb, _ in palette[8:]) + ")",
        "MONO = (" + ", ".join(bit for _, _, bit in palette) + ")",
        "SHAPES = (",
    ]
    for start in range(0, len(shapes), 22):
        lines.append('    b"' + "".join(f"\\x{byte:02x}" for byte in shapes[start:][:22]) + '"')
    return "\n".join([*lines, ")", ""])
