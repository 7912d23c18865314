"""What a picture is made of. Every format draws these three shapes, in the order given."""

from typing import NamedTuple

Point = tuple[int, int]
Segment = tuple[int, int, int, int]  # the x and y of one end, then of the other
Box = tuple[float, float, float, float]  # left, top, right and bottom


class Lines(NamedTuple):
    """Straight lines with round ends."""

    colour: str
    width: float
    segments: list[Segment]


class Boxes(NamedTuple):
    colour: str
    boxes: list[Box]


class Disc(NamedTuple):
    colour: str
    radius: float
    centre: Point


Shape = Lines | Boxes | Disc

PAPER = "#ffffff"
INK = "#000000"
SHADE = "#d8d8d8"
GRID = "#b0b0b0"
# Each of these is dark enough for a mono printer.
START = "#d20000"
FINISH = "#0032dc"
ROUTE = "#008c46"
COLOURS = (PAPER, INK, SHADE, GRID, START, FINISH, ROUTE)

MARGIN = 1  # between the edge of a figure and its outer wall
_LONGER_SIDE = 2400  # pixels: the width of A4 or Letter at about 300 dots an inch
_FEWEST_PIXELS, _MOST_PIXELS = 6, 120  # the fewest leave a hole in the entrance's ring


class Figure(NamedTuple):
    """Shapes on white paper, with x to the right and y down from its top left corner."""

    width: int
    height: int
    shapes: list[Shape]
    start: Point
    finish: Point

    @property
    def pixels_per_unit(self) -> int:
        fitting = _LONGER_SIDE // max(self.width, self.height)
        return max(_FEWEST_PIXELS, min(_MOST_PIXELS, fitting))


def palette(colours: tuple[str, ...]) -> bytes:
    """Return the red, green and blue of each colour, as Pillow takes them."""
    return bytes.fromhex("".join(colours).replace("#", ""))
