"""Give each drawing its code, and make those that are another turned, mirrored or outlined."""

from pocketmaze.game import tiles
from pocketmaze.game.progress import WORLDS
from pocketmaze.game.worlds import FOX
from pocketmaze.view import names
from pocketmaze_flash.drawings import Drawing

_PIECES = {
    tiles.DOOR: "door", tiles.ICE: "ice", tiles.EARTH: "earth", tiles.CAVED_IN: "caved_in",
    tiles.LEVER: "lever", tiles.SHUT_GATE: "shut_gate", tiles.OPEN_GATE: "open_gate",
    tiles.MOLEHILL: "molehill", FOX: "fox", names.STAR: "star", names.NO_STAR: "no_star",
    names.CAKE: "cake",
}  # fmt: skip


def numbered(first: int, drawings: list[Drawing]) -> dict[int, Drawing]:
    return dict(enumerate(drawings, first))


def letter_pictures(font: dict[str, Drawing]) -> dict[int, Drawing]:
    """A small letter is drawn as its capital."""
    pictures = {ord(name): drawing for name, drawing in font.items() if len(name) == 1}
    pictures |= {ord(name.lower()): font[name] for name in font if len(name) == 1}
    return pictures | {names.UNDERSCORE: font["underscore"]}


def walls_in(blocks: dict[str, Drawing]) -> list[Drawing]:
    return [blocks[f"wall{world + 1}"] for world in range(WORLDS)]


def block_pictures(
    blocks: dict[str, Drawing], font: dict[str, Drawing], has_outlines: bool
) -> dict[int, Drawing]:
    """`font` numbers the molehills. With `has_outlines`, whatever moves over tiles has a rim."""
    up, down, left, left_2 = (blocks[f"mole_{way}"] for way in ("up", "down", "left", "left_2"))
    moles = [up, _mirror(up), left, left_2, down, _mirror(down), _mirror(left), _mirror(left_2)]
    side = len(down)
    sprites = {
        **numbered(names.MOLE, moles),
        **numbered(names.POINTER, _four_ways(blocks["pointer"])),
        **numbered(names.PUFF, [blocks["puff"], blocks["puff_2"]]),
        names.FOX_SPRITE: blocks["fox"],
        names.DIGGING: ("." * side,) * (side // 2) + down[: side // 2],
        names.WAITING: blocks["waiting"],
        names.HINT_RING: blocks["hint_ring"],
    }
    track_up = _flip(blocks["track"])[::-1]
    hills = [_written_on(blocks["molehill"], font[str(number)]) for number in range(1, 10)]
    return {
        **{ord(name): drawing for name, drawing in blocks.items() if len(name) == 1},
        **{code: blocks[name] for code, name in _PIECES.items()},
        **dict(zip(tiles.TRACKS, _four_ways(track_up))),
        **{code: outlined(one) if has_outlines else one for code, one in sprites.items()},
        **numbered(names.WALLS, walls_in(blocks)),
        **numbered(names.MOLEHILLS, hills),
        names.PULLED_LEVER: _mirror(blocks["lever"]),
    }


def outlined(drawing: Drawing) -> Drawing:
    """Return the drawing a pixel larger all round, with a rim of floor."""
    blank = "." * (len(drawing[0]) + 2)
    rows = [blank, *(f".{row}." for row in drawing), blank]

    def touches(x: int, y: int) -> bool:
        return any(row[max(x - 1, 0) : x + 2].strip(".") for row in rows[max(y - 1, 0) : y + 2])

    return tuple(
        "".join("k" if letter == "." and touches(x, y) else letter for x, letter in enumerate(row))
        for y, row in enumerate(rows)
    )


def _mirror(drawing: Drawing) -> Drawing:
    return tuple(row[::-1] for row in drawing)


def _flip(drawing: Drawing) -> Drawing:
    """Swap its rows and columns."""
    return tuple(map("".join, zip(*drawing)))


def _four_ways(up: Drawing) -> list[Drawing]:
    return [up, _flip(up), up[::-1], _mirror(_flip(up))]


def _written_on(drawing: Drawing, letter: Drawing) -> Drawing:
    """Put a letter in the middle: dark where the drawing shines, and shining elsewhere."""
    rows = [list(row) for row in drawing]
    top, left = (len(rows) - len(letter) + 1) // 2, (len(rows) - len(letter[0]) + 1) // 2
    for y, row in enumerate(letter, top):
        for x, pixel in enumerate(row, left):
            if pixel != ".":
                rows[y][x] = "k" if rows[y][x] == "s" else "s"
    return tuple(map("".join, rows))
