"""Turn the drawings in shared/art into pocketmaze/view/art_*.py, whenever they have changed.

There is a module for each kind of screen. pocketmaze/view/stamp_kernel.py describes its pictures.
Two more hold the textures of first person, which pocketmaze/view/ray_kernel.py describes.
"""

import hashlib
import struct
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pocketmaze
from pocketmaze.view import names
from pocketmaze.view.map_view import MARKED
from pocketmaze_flash.drawings import Drawing, Ink, read_drawings, read_lines, read_palettes
from pocketmaze_flash.pictures import block_pictures, letter_pictures, numbered, outlined, walls_in

_PACKAGE = Path(pocketmaze.__path__[0])
_FINE, _TINTED = 1, 2
_SHINE = "s"


class Screen(NamedTuple):
    font: str
    blocks: str
    scale: int = 1

    @property
    def colour(self) -> bool:
        return self.blocks.startswith("colour")


SCREENS = {
    "art_mono_small": Screen("font-small", "mono-6"),
    "art_mono": Screen("font-large", "mono-8"),
    "art_colour_small": Screen("font-small", "colour-8"),
    "art_colour": Screen("font-large", "colour-8"),
    "art_colour_large": Screen("font-large", "colour-16", scale=2),
}


def refresh_art(drawings: Path = _PACKAGE.parent / "art", into: Path = _PACKAGE / "view") -> None:
    """Remake each module that is not of today's drawings. A ValueError names a mistake in those.

    A wheel has the modules alone, and nothing to do.
    """
    if not (drawings / "palette.txt").exists():
        return
    paths = [
        *sorted(drawings.glob("*.txt")),
        Path(__file__),
        Path(__file__).with_name("pictures.py"),
    ]
    sources = [[*read_lines(path).values()] for path in paths]
    digest = hashlib.sha256(ascii(sources).encode()).hexdigest()[:12]
    heading = f'"""Made from the drawings in shared/art ({digest}); edit those."""\n'
    makers = {name: partial(_screen_text, drawings, screen) for name, screen in SCREENS.items()}
    makers["art_textures_colour"] = partial(_textures_text, drawings, in_colour=True)
    makers["art_textures_mono"] = partial(_textures_text, drawings, in_colour=False)
    for name, make in makers.items():
        module = into / f"{name}.py"
        if not (module.exists() and module.read_text(encoding="utf-8").startswith(heading)):
            try:
                text = heading + make()
            except KeyError as error:
                raise ValueError(f"{drawings}: a file has lost its drawing of {error}") from None
            module.write_text(text, encoding="utf-8", newline="\n")
            # CPython tells stale bytecode by size and whole seconds, which a new colour can match.
            for cached in into.glob(f"__pycache__/{name}.*"):
                cached.unlink()


def _screen_text(folder: Path, screen: Screen) -> str:
    palettes = read_palettes(folder / "palette.txt")
    letters = "".join(palettes[0])

    def read(name: str) -> dict[str, Drawing]:
        size = name.partition("-")[2]
        return read_drawings(folder / f"{name}.txt", letters, int(size) if size.isdigit() else 0)

    font, blocks = read(screen.font), read(screen.blocks)
    digits = read("font-small" if screen.scale == 1 else screen.font)
    markers = block_pictures(read("colour-8") if screen.colour else blocks, digits, False)
    coarse = letter_pictures(font) | numbered(names.MARKERS, [markers[code] for code in MARKED])
    pictures = {code: _pack(drawing, letters, 0) for code, drawing in coarse.items()}
    for code, drawing in block_pictures(blocks, digits, has_outlines=not screen.colour).items():
        pictures[code] = _pack(drawing, letters, _FINE if screen.scale > 1 else 0)
    inks = [
        _swapped_rgb565(ink) if screen.colour else ink.mono
        for world in palettes
        for ink in world.values()
    ]
    lines = [
        "",
        f"BLOCK = {len(blocks['@']) // screen.scale}",
        f"PITCH = {len(font['H'][0]) + 1}",
        f"LETTER = {len(font['H'])}",
        f"SCALE = {screen.scale}",
        *_bytes_literal("INKS", struct.pack(f"<{len(inks)}H", *inks)),
        *_bytes_literal(
            "PICTURES", _indexed([pictures.get(code, bytes(3)) for code in range(names.PICTURES)])
        ),
    ]
    return "\n".join([*lines, ""])


def _textures_text(folder: Path, in_colour: bool) -> str:
    palettes = read_palettes(folder / "palette.txt")
    letters = "".join(palettes[0])
    blocks = read_drawings(folder / "colour-16.txt", letters, 16)
    walls, items = walls_in(blocks), [blocks["$"], blocks["&"]]
    if not in_colour:  # edges do the work of colour: a bright top and foot, and a dark rim
        walls = [(_SHINE * 16, *wall[1:-1], _SHINE * 16) for wall in walls]
        items = [tuple(row[1:-1] for row in outlined(item)[1:-1]) for item in items]
    textures = [*walls, blocks["doorway"], blocks["locked_doorway"], *items]
    columns = []
    for texture, palette in zip(textures, palettes + [palettes[0]] * len(textures)):
        inks = {".": 0} | {
            letter: letters.index(letter) if in_colour else ink.mono + 1
            for letter, ink in palette.items()
        }
        columns += [_stretches([inks[letter] for letter in column]) for column in zip(*texture)]
    return "\n".join(["", *_bytes_literal("TEXTURES", _indexed(columns)), ""])


def _stretches(inks: list[int]) -> bytes:
    ends = [row for row in range(16) if row == 15 or inks[row] != inks[row + 1]]
    return bytes(row << 4 | inks[row] for row in ends)


def _pack(drawing: Drawing, letters: str, flags: int) -> bytes:
    if any("#" in row for row in drawing):
        flags |= _TINTED
    digits = {letter: f"{ink:x}" for ink, letter in enumerate(letters)}
    digits |= {".": "0", "#": digits[_SHINE]}  # ink 0 is clear, and any but the floor can be tinted
    rows = ("".join(digits[letter] for letter in row + "." * (len(row) % 2)) for row in drawing)
    return bytes((len(drawing[0]), len(drawing), flags)) + bytes.fromhex("".join(rows))


def mono_drawing(pictures: bytes, code: int) -> Drawing:
    """Unpack one of a mono screen's pictures, with an `s` for each pixel that is set."""
    (start,) = struct.unpack_from("<H", pictures, 2 * code)
    width, height = pictures[start : start + 2]
    stride = width + width % 2
    inks = pictures[start + 3 :][: height * stride // 2].hex()
    pixels = "".join("s" if int(ink, 16) > names.FLOOR else "." for ink in inks)
    return tuple(pixels[row * stride :][:width] for row in range(height))


def _indexed(pictures: list[bytes]) -> bytes:
    """Lead the pictures with the offset of each. Equal ones are stored once."""
    body, offsets, index = bytearray(2 * len(pictures)), {}, []
    for picture in pictures:
        if picture not in offsets:
            offsets[picture] = len(body)
            body += picture
        index.append(offsets[picture])
    struct.pack_into(f"<{len(index)}H", body, 0, *index)
    return bytes(body)


def _swapped_rgb565(ink: Ink) -> int:
    red, green, blue = bytes.fromhex(ink.colour)
    return names.swapped_colour(red >> 3, green >> 2, blue >> 3)


def _bytes_literal(name: str, data: bytes) -> list[str]:
    chunks = (data[start : start + 23] for start in range(0, len(data), 23))
    return [
        f"{name} = (",
        *('    b"\\x' + chunk.hex("x").replace("x", "\\x") + '"' for chunk in chunks),
        ")",
    ]
