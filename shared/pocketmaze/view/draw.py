"""Draw a maze as the 2002 tutorial does, on anything with a FrameBuffer's `fill_rect`."""

from pocketmaze.compat import const
from pocketmaze.maze import ENTRANCE, PATH, WALL, Maze

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.protocols import Colours, Target

# The colours of PATH, WALL, ENTRANCE and EXIT.
MONO = (1, 0, 0, 0)
RGB565 = (0xFFFF, 0x0000, 0xF800, 0x001F)
RGB565_SWAPPED = (0xFFFF, 0x0000, 0x00F8, 0x1F00)  # for a buffer sent as it is to an SPI panel

_FRAME = const(5)


def draw_maze(
    target: "Target",
    maze: Maze,
    x: int,
    y: int,
    width: int,
    height: int,
    colours: "Colours" = MONO,
    target_height: int = 0,
) -> None:
    """Fill the rectangle with wall, and draw the maze 5 pixels in, in whole-number blocks.

    Raises ValueError, having drawn nothing, if a block would be less than a pixel. When drawing
    through a band of a few rows, give its `target_height`, and the rest of the maze is skipped.
    """
    block_width = (width - 2 * _FRAME) // maze.width
    block_height = (height - 2 * _FRAME) // maze.height
    if block_width < 1 or block_height < 1:
        need = f"{maze.width + 2 * _FRAME}x{maze.height + 2 * _FRAME}"
        raise ValueError("this maze needs a rectangle of at least " + need)
    target.fill_rect(x, y, width, height, colours[WALL])
    blocks = maze.data
    for row in range(maze.height):
        top = y + _FRAME + row * block_height
        if target_height and not -block_height < top < target_height:
            continue
        block = row * maze.width
        left = x + _FRAME
        for _ in range(maze.width):
            if blocks[block] != WALL:
                draw_block(target, blocks[block], left, top, block_width, block_height, colours)
            left += block_width
            block += 1


def draw_block(
    target: "Target", kind: int, x: int, y: int, width: int, height: int, colours: "Colours" = MONO
) -> None:
    """Draw one block: a path or a wall, or on a path the entrance's ring or the exit's disc."""
    if kind <= WALL:
        target.fill_rect(x, y, width, height, colours[kind])
        return
    target.fill_rect(x, y, width, height, colours[PATH])
    _fill_oval(target, x, y, width, height, colours[kind])
    if kind == ENTRANCE:
        rim = min(width, height) // 8 + 1
        _fill_oval(target, x + rim, y + rim, width - 2 * rim, height - 2 * rim, colours[PATH])


def _fill_oval(target: "Target", x: int, y: int, width: int, height: int, colour: int) -> None:
    """Fill the pixels whose centres lie in the ellipse; `framebuf` has none before 1.20."""
    inset = width // 2
    for row in range((height + 1) // 2):
        # In half pixels from the centre, a point is inside if (across/width)² + (up/height)² ≤ 1.
        up = height - 1 - 2 * row
        reach = width * width * (height * height - up * up) // (height * height)
        while inset > 0 and (width + 1 - 2 * inset) ** 2 <= reach:
            inset -= 1
        target.fill_rect(x + inset, y + row, width - 2 * inset, 1, colour)
        target.fill_rect(x + inset, y + height - 1 - row, width - 2 * inset, 1, colour)
