"""Draw one block. It is apart from `draw.py` for programs with no memory for more."""

from pocketmaze.compat import const
from pocketmaze.maze import ENTRANCE, PATH, WALL

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.protocols import Colours, Target

MONO = (1, 0, 0, 0)  # the colours of PATH, WALL, ENTRANCE and EXIT


def draw_block(
    target: "Target", kind: int, x: int, y: int, width: int, height: int, colours: "Colours" = MONO
) -> None:
    """Draw one block: a path or a wall, or on a path the entrance's ring or the exit's disc.

    A mark in the walls' own colour stands clear of them, or where there is no room is left out.
    """
    if kind <= WALL:
        target.fill_rect(x, y, width, height, colours[kind])
        return
    target.fill_rect(x, y, width, height, colours[PATH])
    if colours[kind] == colours[WALL]:
        gap = min(width, height) // 10 + 1
        x, y, width, height = x + gap, y + gap, width - 2 * gap, height - 2 * gap
    _fill_oval(target, x, y, width, height, colours[kind])
    if kind == ENTRANCE:
        rim = min(width, height) // 8 + 1
        _fill_oval(target, x + rim, y + rim, width - 2 * rim, height - 2 * rim, colours[PATH])


def _fill_oval(target: "Target", x: int, y: int, width: int, height: int, colour: int) -> None:
    """Fill the pixels whose centres lie in the ellipse; `framebuf` has none before 1.20."""
    inset = width // 2
    for row in range((height + 1) // 2 if width > 0 else 0):
        # In half pixels from the centre, a point is inside if (across/width)² + (up/height)² ≤ 1.
        up = height - 1 - 2 * row
        reach = width * width * (height * height - up * up) // (height * height)
        while inset > 0 and (width + 1 - 2 * inset) ** 2 <= reach:
            inset -= 1
        target.fill_rect(x + inset, y + row, width - 2 * inset, 1, colour)
        target.fill_rect(x + inset, y + height - 1 - row, width - 2 * inset, 1, colour)
