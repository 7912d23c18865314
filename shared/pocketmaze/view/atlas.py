"""A world's tiles, laid out as the screen wants its pixels, so that painting them is copying."""

from pocketmaze.compat import const
from pocketmaze.view.canvas import Band
from pocketmaze.view.looks import SYMBOLS
from pocketmaze.view.names import CREAM, WALLS

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.view.canvas import Canvas
    from pocketmaze.view.looks import Looks


class Atlas:
    """It lives in the canvas's scratch memory, with a tile for each look."""

    def __init__(self, canvas: "Canvas", world: int) -> None:
        self.canvas = canvas
        canvas.use_world(world)
        size, count = canvas.size, len(SYMBOLS)
        # It is painted as a band is: a column of tiles in colour, and one page of them in mono.
        width, height = (size, size * count) if canvas.colour else (size * count, 8)
        canvas.band = self.tiles = Band(canvas.scratch, width, height, canvas.colour)
        canvas.left, canvas.top, canvas.bottom = 0, 0, height
        if canvas.colour:  # a board holds only the kernel for its own kind of screen
            from pocketmaze.view import colour_tile_kernel

            self.copy: Callable[..., int] = colour_tile_kernel.copy_tiles
        else:
            from pocketmaze.view import mono_tile_kernel

            self.copy = mono_tile_kernel.copy_tiles
        canvas.clear()
        for look, symbol in enumerate(SYMBOLS.replace(b"#", bytes((WALLS + world,)))):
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
