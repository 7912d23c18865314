"""The screen, painted a band at a time through one small buffer."""

from array import array

from framebuf import MONO_VLSB, RGB565, FrameBuffer

from pocketmaze.compat import const
from pocketmaze.view import is_small
from pocketmaze.view.paint_kernel import dither, paint_grid

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.protocols import Display, View

# Places in shared/art/palette.txt.
FLOOR = const(1)
EARTH = const(2)
CREAM = const(4)
GOLD = const(5)
BLUE = const(6)
QUIET = const(7)

_PAGE = const(8)  # a mono panel is written in pages of this many rows
_TALLEST_BAND = const(16)
_PATCH = const(16)  # a narrow band's width, before scaling

# Not a bound method: calling one with five arguments borrows heap, which is slow.
_FILL_RECT = FrameBuffer.fill_rect


class Canvas:
    """Repaints part of a display by asking a view to paint each band of it in turn.

    Views work in screen coordinates, and whatever falls outside the band is clipped. `pause` is
    called between bands, so that a long repaint misses no button press.
    """

    def __init__(self, display: "Display", pause: "Callable[[], None]") -> None:
        self.display = display
        self.pause = pause
        self.width = width = display.width
        self.height = display.height
        self.scale = 2 if width >= 240 and display.height >= 128 else 1
        band = _PAGE
        if display.colour:
            band = _TALLEST_BAND
            while display.height % band:
                band -= 1
        self.band = band

        # Two FrameBuffers over the one buffer: making one to measure would allocate.
        column_bytes = 2 * band if display.colour else 1
        self.buffer = bytearray(width * column_bytes)
        buffer = memoryview(self.buffer)
        shapes = []
        for span in (_PATCH * self.scale, width):
            frame = FrameBuffer(buffer, span, band, RGB565 if display.colour else MONO_VLSB)
            shapes.append((span, frame, buffer[: span * column_bytes]))
        self.narrow, self.wide = shapes
        self.span, self.frame, _ = self.wide
        self.left = self.top = 0

        if is_small(width, display.height):
            from pocketmaze.view.art_small import COLOURS, MONO, SHAPES, SIZES
        else:
            from pocketmaze.view.art_large import COLOURS, MONO, SHAPES, SIZES
        self.block, self.pitch, self.letter = SIZES
        self.shapes: bytearray = SHAPES  # type: ignore[assignment]  # the kernel only reads it
        self.inks = array("H", COLOURS if display.colour else MONO)

    def repaint(self, view: "View", left: int, top: int, right: int, bottom: int) -> None:
        """Paint and send at least the given area, which may reach off the screen."""
        # Not min() and max(), which take several times as long on a board.
        left = left if left > 0 else 0
        top = top if top > 0 else 0
        right = right if right < self.width else self.width
        bottom = bottom if bottom < self.height else self.height
        if left >= right or top >= bottom:
            return
        display = self.display
        band = self.band
        if not display.colour:
            top -= top % _PAGE
        height = (bottom - top + band - 1) // band * band
        if top + height > self.height:
            top = self.height - height
        wide = 2 * (right - left) > self.width
        span, self.frame, pixels = self.wide if wide else self.narrow
        self.span = span
        while left < right:
            self.left = left = left if left + span < self.width else self.width - span
            display.window(left, top, span, height)
            y = top
            while y < top + height:
                self.top = y
                view.paint()
                display.write(pixels)
                if wide:
                    self.pause()
                y += band
            left += span

    def clear(self) -> None:
        self.frame.fill_rect(0, 0, self.span, self.band, self.inks[FLOOR])

    def dither(self) -> None:
        """Fill a mono band with grey."""
        dither(self.buffer, self.span, self.left)

    def box(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        self.frame.fill_rect(x - self.left, y - self.top, width, height, self.inks[ink])

    def text(self, symbols: bytearray, x: int, y: int, ink: int, scale: int) -> None:
        """Paint letters or sprites: see shared/art for what each character looks like."""
        y -= self.top
        if -8 * scale < y < self.band:
            inks = self.inks
            inks[0] = inks[ink]
            paint_grid(
                self.shapes, 0, symbols, len(symbols), 1, 0, x - self.left, y,
                self.pitch * scale, scale, self.span, self.band, inks, self.frame, _FILL_RECT,
            )  # fmt: skip

    def grid(self, cells: bytearray, columns: int, x: int, y: int, pitch: int, scale: int) -> None:
        """Paint rows of symbols, `pitch` apart each way."""
        paint_grid(
            self.shapes, 0, cells, columns, len(cells) // columns, 1, x - self.left,
            y - self.top, pitch, scale, self.span, self.band, self.inks, self.frame, _FILL_RECT,
        )  # fmt: skip
