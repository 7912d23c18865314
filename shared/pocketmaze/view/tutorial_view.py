"""A maze as the 2002 program drew it, with a caption where the foot of its frame was."""

from pocketmaze.compat import const
from pocketmaze.view.draw import MONO, RGB565_SWAPPED, draw_maze
from pocketmaze.view.names import CREAM, FLOOR, GOLD, symbols_of

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.museum import Exhibit
    from pocketmaze.view.canvas import Canvas

_FRAME = const(5)


class TutorialView:
    def __init__(self, canvas: "Canvas", exhibit: "Exhibit") -> None:
        self.canvas = canvas
        self.maze = exhibit.maze
        self.caption = symbols_of(exhibit.title)
        self.prompt = symbols_of(exhibit.legend)
        self.caption_top = canvas.height - (canvas.letter + 1) * canvas.scale
        display = canvas.display
        self.colours = (
            RGB565_SWAPPED if display.colour else tuple(bit ^ 1 ^ display.bright for bit in MONO)
        )

    def refresh(self, everything: bool) -> bool:
        if everything:
            self.canvas.use_world(0)
            self.canvas.repaint(self, 0, 0, self.canvas.width, self.canvas.height)
        return False

    def paint(self) -> None:
        # The frame holds one band, so the maze is moved up to meet it.
        canvas = self.canvas
        draw_maze(
            canvas.band.frame,
            self.maze,
            -canvas.left,
            -canvas.top,
            canvas.width,
            self.caption_top + _FRAME,
            self.colours,
            canvas.bottom - canvas.top,
        )
        top, scale = self.caption_top, canvas.scale
        canvas.box(0, top, canvas.width, canvas.height - top, FLOOR)
        canvas.text(self.caption, scale, top + scale, GOLD, scale)
        left = canvas.width - len(self.prompt) * canvas.pitch * scale
        canvas.text(self.prompt, left, top + scale, CREAM, scale)
