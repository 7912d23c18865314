"""Turn the drawings beside this file into pocketmaze/view/art_*.py. Run by `make art`.

A board draws a symbol by filling rectangles, which is far quicker than `blit` and scales for
free, so each drawing is covered with as few as a greedy search can find. The byte format is
described in pocketmaze/view/paint_kernel.py.
"""

import itertools
import struct
from collections import Counter
from pathlib import Path

from pocketmaze import ENTRANCE, EXIT
from pocketmaze.view.draw import draw_block

Pixels = dict[tuple[int, int], int]  # (x, y) to a place in the palette
Rectangle = tuple[int, int, int, int, int]  # x, y, width, height, place in the palette

HERE = Path(__file__).parent
SYMBOLS = [chr(code) for code in range(ord(" "), ord("~") + 1)]


def read_lines(name: str) -> list[str]:
    text = (HERE / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("//")]


PALETTE = [line.split()[:3] for line in read_lines("palette.txt")]
LETTERS = [letter for letter, _, _ in PALETTE]


def read_drawings(name: str) -> dict[str, Pixels]:
    drawings = {}
    for section in "\n".join(read_lines(name)).strip().split("\n\n"):
        rows = [line.split() for line in section.splitlines()]
        for symbol, *drawing in zip(*rows, strict=True):
            drawings[symbol] = {
                (x, y): LETTERS.index(letter)
                for y, row in enumerate(drawing)
                for x, letter in enumerate(row)
                if letter != "."
            }
    return drawings


class Sketch:
    """A target that keeps what is drawn on it as pixels."""

    def __init__(self) -> None:
        self.pixels: Pixels = {}

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.pixels.update(dict.fromkeys(area(x, y, width, height), colour))


def area(x: int, y: int, width: int, height: int) -> set[tuple[int, int]]:
    return set(itertools.product(range(x, x + width), range(y, y + height)))


def tutorial_block(kind: int, size: int) -> Pixels:
    """The library's own ring or disc, in the game's colours."""
    sketch = Sketch()
    colours = [LETTERS.index(letter) for letter in "kwrb"]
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


def module_text(name: str) -> str:
    drawings = read_drawings(f"{name}.txt")
    block = max(x for x, _ in drawings["#"]) + 1
    drawings["("] = tutorial_block(ENTRANCE, block)
    drawings[")"] = tutorial_block(EXIT, block)
    letter_width, letter_height = (edge + 1 for edge in max(drawings["H"]))
    shapes = pack(drawings)
    lines = [
        f'"""Made by `make art` from shared/art/{name}.txt; edit that instead."""',
        "",
        f"SIZES = ({block}, {letter_width + 1}, {letter_height})  # block, letter pitch and height",
        "# fmt: off",
        "COLOURS = (" + ", ".join(f"{swapped_rgb565(rgb)}" for _, rgb, _ in PALETTE[:8]) + ",",
        "           " + ", ".join(f"{swapped_rgb565(rgb)}" for _, rgb, _ in PALETTE[8:]) + ")",
        "MONO = (" + ", ".join(bit for _, _, bit in PALETTE) + ")",
        "SHAPES = (",
    ]
    for start in range(0, len(shapes), 22):
        lines.append('    b"' + "".join(f"\\x{byte:02x}" for byte in shapes[start:][:22]) + '"')
    return "\n".join([*lines, ")", ""])


if __name__ == "__main__":
    for size in ("small", "large"):
        module = HERE.parent / "pocketmaze" / "view" / f"art_{size}.py"
        module.write_text(module_text(size), encoding="utf-8", newline="\n")
