"""The screen, painted a band at a time through small buffers."""

from array import array

from framebuf import MONO_VLSB, RGB565, FrameBuffer

from pocketmaze.compat import const
from pocketmaze.view.names import FLOOR, INKS, art_for
from pocketmaze.view.stamp_kernel import stamp

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.protocols import Display, View

_PAGE = const(8)  # a mono panel is written in pages of this many rows
_MONO_PATCH = const(16)
_BAND_BYTES = const(7680)  # 16 rows of 240 pixels
RUN_BYTES = const(57)  # for each column of first person; an atlas takes less than all of those
_MONO_ATLAS_BYTES = const(256)

# Not a bound method: calling one with five arguments borrows heap, which is slow.
_FILL_RECT = FrameBuffer.fill_rect


def new_words(length: int) -> "array[int]":
    """Return at least `length` bytes, for a kernel to use a word at a time."""
    return array("i", range(0, length, 4))


def bytes_of(words: "array[int]") -> bytearray:
    """Return the same memory as bytes, for as long as `words` is kept."""
    if hasattr(memoryview, "cast"):
        return memoryview(words).cast("B")  # type: ignore[return-value]
    import uctypes

    return uctypes.bytearray_at(uctypes.addressof(words), 4 * len(words))


def halves_of(words: "array[int]") -> object:
    """Return the same memory as 16-bit numbers, for as long as `words` is kept."""
    if hasattr(memoryview, "cast"):
        return memoryview(words).cast("B").cast("H")
    import uctypes

    layout = {"halves": (uctypes.ARRAY, uctypes.UINT16 | 2 * len(words))}
    return uctypes.struct(uctypes.addressof(words), layout).halves


class Band:
    """A buffer seen as `span` × `rows` pixels, whose `parts` go to the display one after another.

    In colour a row takes `stride` pixels, an even number, so that each row starts on a word.
    """

    def __init__(self, words: "array[int]", span: int, rows: int, colour: bool) -> None:
        self.words = words
        self.pixels = pixels = bytes_of(words)
        self.memory = words if colour else pixels  # as a kernel takes it
        self.colours = halves_of(words) if colour else pixels
        self.span = span
        self.rows = rows
        self.stride = stride = span + (span & colour)
        self.frame = FrameBuffer(pixels, stride, rows, RGB565 if colour else MONO_VLSB)
        view = memoryview(pixels)
        if not colour:
            self.parts = [view[page * span :][:span] for page in range(rows // _PAGE)]
        elif stride == span:
            self.parts = [view[: 2 * span * rows]]
        else:
            self.parts = [view[2 * stride * row :][: 2 * span] for row in range(rows)]


class Canvas:
    """Repaints part of a display by asking a view to paint each band of it in turn.

    Views work in screen coordinates, and whatever falls outside the band, which starts at (`left`,
    `top`) and ends above `bottom`, is clipped. `pause` is called between bands, so that a long
    repaint misses no button press. With `frugal`, bands are half the size and never overlap.
    """

    def __init__(self, display: "Display", frugal: bool) -> None:
        self.display = display
        self.pause: Callable[[], None] = lambda: None
        self.width = width = display.width
        self.height = height = display.height
        self.colour = colour = display.colour
        name = "pocketmaze.view." + art_for(width, height, colour)
        self.art = art = __import__(name, None, None, ("PICTURES",))
        self.pictures: bytearray = art.PICTURES
        self.block: int = art.BLOCK  # a picture's side, a letter's pitch and its height, unscaled
        self.pitch: int = art.PITCH
        self.letter: int = art.LETTER
        self.scale: int = art.SCALE
        self.size: int = self.block * self.scale  # a block's side on the screen

        # A colour panel that sends by itself is given one buffer while the other is painted.
        rows, patch, length, count = height, _MONO_PATCH, width * height // _PAGE, 1
        if colour:
            rows = min(_BAND_BYTES // (2 * width + 2 * (width & 1)), 16) // (1 + frugal)
            while height % rows:
                rows -= 1
            patch = 2 * self.size
            length = max(2 * (width + 1 & ~1) * rows, 2 * patch * patch)
            count = 2 if display.overlaps and not frugal else 1
        buffers = [new_words(length) for _ in range(count)]
        self.wide = [Band(words, width, rows, colour) for words in buffers]
        self.patches = [Band(words, patch, patch if colour else rows, colour) for words in buffers]
        self.patch = patch
        self.turn = 0
        self.band = self.wide[0]
        self.left = self.top = self.bottom = 0
        # For one view at a time to keep its atlas or colour runs in. It is taken now, while a small
        # heap still has a stretch that long.
        self.scratch = new_words((width + 1) // 2 * RUN_BYTES if colour else _MONO_ATLAS_BYTES)
        self.inks = array("H", range(INKS))
        self.use_world(0)

    def use_world(self, world: int) -> None:
        """Take up a world's colours, which are counted from 0. Menus have the first world's."""
        for ink in range(INKS):
            colour = self.ink_of(world, ink)
            self.inks[ink] = colour if self.colour else colour > 0

    def ink_of(self, world: int, ink: int) -> int:
        """Return an ink's colour as the panel takes it, or in mono its brightness from 0 to 3."""
        at = 2 * (world * INKS + ink)
        return int(self.art.INKS[at] | self.art.INKS[at + 1] << 8)

    def repaint(self, view: "View", left: int, top: int, right: int, bottom: int) -> None:
        """Paint and send at least the given area, which may reach off the screen."""
        # Not min() and max(), which take several times as long on a board.
        left = left & ~1 if left > 0 else 0
        top = top if top > 0 else 0
        bottom = bottom if bottom < self.height else self.height
        if left >= right or left >= self.width or top >= bottom:
            return
        if left > self.width - self.patch:
            left = self.width - self.patch
        is_patch = (right <= left + self.patch or left + self.patch == self.width) and not left & 1
        self.left = left if is_patch else 0
        bands = self.patches if is_patch else self.wide
        if self.colour:
            self._send_colour(view, bands, top, bottom)
        else:
            self._send_mono(view, bands[0], top // _PAGE, (bottom + _PAGE - 1) // _PAGE)

    def _send_colour(self, view: "View", bands: "list[Band]", top: int, bottom: int) -> None:
        rows = bands[0].rows
        height = (bottom - top + rows - 1) // rows * rows
        if height > self.height:  # patches do not divide the screen's height, but wide bands do
            bands, self.left, top, height = self.wide, 0, 0, self.height
        elif top + height > self.height:
            top = self.height - height
        bottom = top + height
        while top < bottom:
            self.turn ^= len(bands) - 1
            self.band = bands[self.turn]
            self.top = top
            self.bottom = top = top + self.band.rows
            view.paint()
            if height:  # only now, so that the last frame's last band has had time to leave
                self.display.window(self.left, self.top, self.band.span, height)
                height = 0
            for part in self.band.parts:
                self.display.write(part)
            if len(bands) == 1:  # it is about to be painted over
                self.display.finish()
            self.pause()

    def _send_mono(self, view: "View", band: Band, page: int, end: int) -> None:
        """A mono frame is small, so it is all one band."""
        self.band = band
        self.top = page * _PAGE
        self.bottom = end * _PAGE
        view.paint()
        self.display.window(self.left, self.top, band.span, self.bottom - self.top)
        for part in range(end - page):
            self.display.write(band.parts[part])
            self.pause()

    def clear(self) -> None:
        self.band.frame.fill(self.inks[FLOOR])

    def box(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        _FILL_RECT(self.band.frame, x - self.left, y - self.top, width, height, self.inks[ink])

    def text(
        self, symbols: "bytes | bytearray | memoryview", x: int, y: int, ink: int, scale: int
    ) -> None:
        """Paint a line of letters or other pictures, by their codes."""
        self.inks[0] = self.inks[ink]
        band = self.band
        stamp(
            self.pictures, band.colours, band.pixels, symbols, len(symbols),  # type: ignore[arg-type]
            x - self.left, y - self.top,
            self.pitch, scale, band.stride, self.bottom - self.top, self.inks, int(self.colour),
        )  # fmt: skip
