"""A world's tiles, laid out as the screen wants its pixels, so that painting them is copying."""

from pocketmaze.compat import const
from pocketmaze.view.canvas import Band, new_words
from pocketmaze.view.names import CREAM

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.view.canvas import Canvas
    from pocketmaze.view.looks import Looks


class Atlas:
    """It has a tile for each of `pictures`, in the canvas's scratch memory if they fit there."""

    def __init__(self, canvas: "Canvas", world: int, pictures: bytes) -> None:
        self.canvas = canvas
        canvas.use_world(world)
        size, count = canvas.size, len(pictures)
        # It is painted as a band is: a column of tiles in colour, and one page of them in mono.
        width, height = (size, size * count) if canvas.colour else (size * count, 8)
        length = width * height * 2 if canvas.colour else width
        words = canvas.scratch if length <= 4 * len(canvas.scratch) else new_words(length)
        canvas.band = self.tiles = Band(words, width, height, canvas.colour)
        canvas.left, canvas.top, canvas.bottom = 0, 0, height
        if canvas.colour:  # a board holds only the kernel for its own kind of screen
            from pocketmaze.view import colour_tile_kernel

            self.copy: Callable[..., int] = colour_tile_kernel.copy_tiles
        else:
            from pocketmaze.view import mono_tile_kernel

            self.copy = mono_tile_kernel.copy_tiles
        canvas.clear()
        for look, symbol in enumerate(pictures):
            x, y = (0, look * size) if canvas.colour else (look * size, 0)
            canvas.text(bytes((symbol,)), x, y, CREAM, canvas.scale)

    def paint(self, looks: "Looks", x: int, y: int) -> None:
        """Fill the canvas's band. The screen's corner is at pixel (x, y) of the window of looks."""
        canvas = self.canvas
        band = canvas.band
        self.copy(
            band.memory, self.tiles.memory, looks.cells, looks.columns, x + canvas.left,
            y + canvas.top, band.stride, canvas.bottom - canvas.top, canvas.size,
        )  # fmt: skip
