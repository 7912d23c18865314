"""A maze filling the screen, exactly as the 2002 program drew it."""

from pocketmaze.compat import const
from pocketmaze.view.draw import MONO, RGB565_SWAPPED, draw_maze

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.maze import Maze
    from pocketmaze.view.canvas import Canvas


class TutorialView:
    def __init__(self, canvas: "Canvas", maze: "Maze") -> None:
        self.canvas = canvas
        self.maze = maze
        display = canvas.display
        self.colours = (
            RGB565_SWAPPED if display.colour else tuple(bit ^ 1 ^ display.bright for bit in MONO)
        )

    def refresh(self, everything: bool) -> bool:
        if everything:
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
            canvas.height,
            self.colours,
            canvas.bottom - canvas.top,
        )
