"""Draw a maze as the 2002 tutorial does, on anything with a FrameBuffer's `fill_rect`."""

from pocketmaze.compat import const
from pocketmaze.maze import EXIT, WALL, Maze
from pocketmaze.view.block import MONO, draw_block

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocketmaze.protocols import Colours, Target

# The colours of PATH, WALL, ENTRANCE and EXIT.
RGB565 = (0xFFFF, 0x0000, 0xF800, 0x001F)
RGB565_SWAPPED = (0xFFFF, 0x0000, 0x00F8, 0x1F00)  # for a buffer sent as it is to an SPI panel

_FRAME = const(5)
_LEAST_MARKED = const(3)  # pixels: a mark in the walls' own colour, and path on both sides


class Layout:
    """Where a maze's blocks lie in a rectangle. Raises ValueError if one would be under a pixel."""

    def __init__(
        self, maze: Maze, x: int, y: int, width: int, height: int, frame: int, centre: bool
    ) -> None:
        self.block_width = (width - 2 * frame) // maze.width
        self.block_height = (height - 2 * frame) // maze.height
        if self.block_width < 1 or self.block_height < 1:
            need = f"{maze.width + 2 * frame}x{maze.height + 2 * frame}"
            raise ValueError("this maze needs a rectangle of at least " + need)
        self.left = x + ((width - maze.width * self.block_width) // 2 if centre else frame)
        self.top = y + ((height - maze.height * self.block_height) // 2 if centre else frame)

    def block(self, x: int, y: int) -> tuple[int, int, int, int]:
        """Return the left, top, width and height of the block at a place."""
        width, height = self.block_width, self.block_height
        return self.left + x * width, self.top + y * height, width, height


def draw_maze(
    target: "Target",
    maze: Maze,
    x: int,
    y: int,
    width: int,
    height: int,
    colours: "Colours" = MONO,
    target_height: int = 0,
    *,
    frame: int = _FRAME,
    centre: bool = False,
    route: "bytearray | None" = None,
    start: "tuple[int, int] | None" = None,
) -> Layout:
    """Fill the rectangle with wall, draw the maze `frame` pixels in, and return where it lies.

    A `route` is a line from `start` or the entrance. Raises ValueError, having drawn nothing, if
    the blocks would be too small. When drawing through a band of a few rows, give its
    `target_height`, and the rest of the maze is skipped.
    """
    layout = Layout(maze, x, y, width, height, max(frame, 0), centre)
    left, top, block_width, block_height = layout.block(0, 0)
    if route and min(block_width, block_height) < _LEAST_MARKED and colours[EXIT] == colours[WALL]:
        raise ValueError("a route in the walls' colour needs blocks of at least 3x3 pixels")
    target.fill_rect(x, y, width, height, colours[WALL])
    blocks = maze.data
    for row in range(maze.height):
        if not target_height or -block_height < top < target_height:
            for column in range(maze.width):
                kind = blocks[row * maze.width + column]
                if kind != WALL:
                    x = left + column * block_width
                    draw_block(target, kind, x, top, block_width, block_height, colours)
        top += block_height
    if route:
        _draw_route(target, maze, layout, maze.follow(route, start), colours)
    return layout


def _draw_route(
    target: "Target",
    maze: Maze,
    layout: Layout,
    places: "Iterable[tuple[int, int]]",
    colours: "Colours",
) -> None:
    """Join the middles of the blocks, and then put back the marks that the line has crossed."""
    width, height = layout.block_width, layout.block_height
    thickness = max(min(width, height) // 4, 1)
    marks = []
    last = None
    for place in places:
        left, top, _, _ = layout.block(*place)
        if maze[place] > WALL:
            marks.append((maze[place], left, top))
        x, y = left + (width - thickness) // 2, top + (height - thickness) // 2
        if last:
            across, along = abs(x - last[0]) + thickness, abs(y - last[1]) + thickness
            target.fill_rect(min(x, last[0]), min(y, last[1]), across, along, colours[EXIT])
        last = x, y
    for kind, left, top in marks:
        draw_block(target, kind, left, top, width, height, colours)
