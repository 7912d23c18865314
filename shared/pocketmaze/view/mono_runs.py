"""First person in mono: each shade is a dither that is fixed to the screen."""

from array import array

from pocketmaze.compat import const
from pocketmaze.search_kernel import mask_blocks
from pocketmaze.view import art_textures_mono
from pocketmaze.view.canvas import RUN_BYTES
from pocketmaze.view.mono_run_kernel import paint_runs
from pocketmaze.view.names import INKS

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.view.canvas import Canvas

_SHADES = const(8)

# Four columns of each dither.
_BLACK = b"\0\0\0\0"
_SIXTEENTH = b"\x11\0\0\0"
_EIGHTH = b"\x11\0\x44\0"
_QUARTER = b"\x55\0\x55\0"
_HALF = b"\x55\xaa\x55\xaa"
_WHITE = b"\xff\xff\xff\xff"

# A mono texture's inks are 1 more than their brightness. For each: its dither in each shade. A wall
# that faces north or south is one shade on, so near walls are told apart by that alone.
_DITHERS = (
    (_BLACK,) * _SHADES,
    (_BLACK,) * _SHADES,
    (_QUARTER, _EIGHTH, _EIGHTH, _EIGHTH, _SIXTEENTH, _SIXTEENTH, _BLACK, _BLACK),
    (_HALF, _QUARTER, _HALF, _QUARTER, _EIGHTH, _EIGHTH, _SIXTEENTH, _BLACK),
    (_WHITE,) * (_SHADES - 1) + (_BLACK,),
)


class MonoRuns:
    textures: bytearray = art_textures_mono.TEXTURES  # type: ignore[assignment]
    # For each look, its floor's paint: black, but dim for the entrance and the trail, then white.
    floors = b"\1\1\2\1\1\1\1\2\4\1"
    sky_rows = 256  # it is black

    def __init__(self, canvas: "Canvas", top: int, bottom: int) -> None:
        self.canvas = canvas
        self.top = top
        self.bottom = bottom
        self.columns = canvas.width
        self.runs = bytearray(self.columns * RUN_BYTES)
        self.starts = array("H", range(2 * self.columns))
        self.other_pages = memoryview(canvas.wide[0].pixels)[self.columns :]
        self.paints = bytearray(4 * _SHADES * INKS)
        for ink, dithers in enumerate(_DITHERS):
            for shade, dither in enumerate(dithers):
                at = 4 * (shade * INKS + ink)
                self.paints[at : at + 4] = dither

    def begin(self) -> None:
        """A mono frame is one band, so there is nothing to carry from one to the next."""

    def paint(self) -> None:
        canvas = self.canvas
        band = canvas.band
        # This is several times as fast as `fill`, and spares a status line that shares a page.
        mask_blocks(band.pixels, self.columns, (1 << self.top - canvas.top) - 1)
        mask_blocks(self.other_pages, len(self.other_pages), 0)  # type: ignore[arg-type]
        paint_runs(
            band.pixels, self.runs, self.starts, self.columns, canvas.top, self.top, self.bottom,
            self.paints,
        )  # fmt: skip
