"""A maze as the 2002 program drew it, with a caption where the foot of its frame was."""

from pocketmaze.compat import const
from pocketmaze.maze import EXIT, WALL
from pocketmaze.view.block import MONO, draw_block
from pocketmaze.view.draw import RGB565_SWAPPED, Layout
from pocketmaze.view.names import CREAM, FLOOR, GOLD, symbols_of

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.museum import Exhibit
    from pocketmaze.view.canvas import Canvas

_FRAME = const(5)


class TutorialView:
    """While the maze is being dug, the digger is drawn as the exit will be."""

    def __init__(self, canvas: "Canvas", exhibit: "Exhibit") -> None:
        self.canvas = canvas
        self.exhibit = exhibit
        self.maze = exhibit.maze
        self.caption = symbols_of(exhibit.title)
        self.prompt = symbols_of(exhibit.legend)
        self.caption_top = canvas.height - (canvas.letter + 1) * canvas.scale
        self.layout = Layout(
            self.maze, 0, 0, canvas.width, self.caption_top + _FRAME, _FRAME, False
        )
        display = canvas.display
        self.colours = (
            RGB565_SWAPPED if display.colour else tuple(bit ^ 1 ^ display.bright for bit in MONO)
        )
        self.shown = 0  # how many of the dug blocks

    def refresh(self, everything: bool) -> bool:
        exhibit, layout, width = self.exhibit, self.layout, self.maze.width
        if everything:
            self.canvas.use_world(0)
            self.canvas.repaint(self, 0, 0, self.canvas.width, self.canvas.height)
        elif self.shown != exhibit.dug:
            for step in range(self.shown - 1, exhibit.dug):  # from where the digger was
                x = layout.left + exhibit.order[step] % width * layout.block_width
                y = layout.top + exhibit.order[step] // width * layout.block_height
                self.canvas.repaint(self, x, y, x + layout.block_width, y + layout.block_height)
        self.shown = exhibit.dug
        return False

    def paint(self) -> None:
        canvas = self.canvas
        canvas.band.frame.fill(self.colours[WALL])
        self._paint_blocks()
        top, scale = self.caption_top, canvas.scale
        if canvas.bottom > top:
            canvas.box(0, top, canvas.width, canvas.height - top, FLOOR)
            canvas.text(self.caption, scale, top + scale, GOLD, scale)
            left = canvas.width - len(self.prompt) * canvas.pitch * scale
            canvas.text(self.prompt, left, top + scale, CREAM, scale)

    def _paint_blocks(self) -> None:
        """Only those in the canvas's band, whose corner is its frame's."""
        canvas, maze, layout = self.canvas, self.maze, self.layout
        width, height = layout.block_width, layout.block_height
        left, top = layout.left - canvas.left, layout.top - canvas.top
        digger = self.exhibit.digger
        right = min((canvas.band.span - left) // width + 1, maze.width)
        bottom = min((canvas.bottom - layout.top) // height + 1, maze.height)
        for row in range(max(-top // height, 0), bottom):
            for column in range(max(-left // width, 0), right):
                block = row * maze.width + column
                kind = EXIT if block == digger else maze.data[block]
                if kind != WALL:
                    x, y = left + column * width, top + row * height
                    draw_block(canvas.band.frame, kind, x, y, width, height, self.colours)
