"""First person in colour: each ink in eight shades, two pixels to a column."""

from array import array

from pocketmaze.compat import const
from pocketmaze.view import Slices, art_textures_colour
from pocketmaze.view.canvas import bytes_of, new_words
from pocketmaze.view.colour_run_kernel import begin, paint_rows
from pocketmaze.view.names import INKS, swapped_colour

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.view.canvas import Canvas

_SKY = const(14)  # its ink
_SKIES = const(5)
_SKY_BRIGHTNESS = const(36)  # gained with each shade, toward the horizon
_BRIGHTNESS = (256, 224, 190, 156, 122, 88, 52, 8)  # of each shade, in 256ths


def _dimmed(colour: int, brightness: int) -> int:
    red, green, blue = colour >> 3 & 31, (colour & 7) << 3 | colour >> 13, colour >> 8 & 31
    dimmed = swapped_colour(0, green * brightness + 128 >> 8, 0)
    dimmed = (dimmed & 7) << 3 | dimmed >> 13
    if dimmed > 1:  # green has few values, so the others follow it, to keep the hue
        brightness = min((dimmed << 8) // green, 256)
    return swapped_colour(red * brightness + 128 >> 8, dimmed, blue * brightness + 128 >> 8)


class ColourRuns:
    textures: bytearray = art_textures_colour.TEXTURES  # type: ignore[assignment]
    # For each look, its floor's paint: earth, but red for the entrance, then the trail, and gold.
    floors = b"\x12\x12\x09\x06\x06\x12\x12\x17\x05\x12"

    def __init__(self, canvas: "Canvas", world: int, top: int, bottom: int) -> None:
        self.canvas = canvas
        self.top = top
        self.bottom = bottom
        self.columns = columns = (canvas.width + 1) // 2
        self.sky_rows = (bottom - top) // (2 * _SKIES) + 1
        self.runs = bytes_of(canvas.scratch)
        self.starts = array("H", range(2 * columns))
        self.chains = array("H", range(256 + 2 * columns))
        self.showing = bytearray(2 * columns)
        self.line = new_words(4 * columns)
        self.pixels = bytes_of(self.line)
        self.whole = Slices()[:]
        width = len(self.pixels)
        self.rows = {
            band: [memoryview(band.pixels)[width * row :][:width] for row in range(band.rows)]
            for band in canvas.wide
        }
        self.paints = new_words(4 * len(_BRIGHTNESS) * INKS)
        paints = bytes_of(self.paints)
        for paint in range(len(self.paints)):
            shade, ink = divmod(paint, INKS)
            brightness = _BRIGHTNESS[shade] if ink else _SKY_BRIGHTNESS * shade
            colour = _dimmed(canvas.ink_of(world, ink or _SKY), brightness)
            for at in (4 * paint, 4 * paint + 2):
                paints[at] = colour & 0xFF
                paints[at + 1] = colour >> 8

    def begin(self) -> None:
        begin(self.starts, self.chains, self.showing, self.columns, self.top)

    def paint(self) -> None:
        """Rows above the first run are left to the status line."""
        canvas = self.canvas
        if canvas.bottom > self.bottom:
            canvas.clear()
        paint_rows(
            self.runs, self.chains, self.starts, self.showing, self.columns, canvas.top,
            canvas.bottom if canvas.bottom < self.bottom else self.bottom,
            self.paints, self.line, self.pixels, self.rows[canvas.band], self.whole,
        )  # fmt: skip
