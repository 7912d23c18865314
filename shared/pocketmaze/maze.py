"""A maze: a width, a height and one byte a block, row by row. The outer wall is not stored."""

from pocketmaze.compat import const

PATH = const(0)
WALL = const(1)
ENTRANCE = const(2)
EXIT = const(3)

# Opposite directions differ by `^ 2`; the odd ones are horizontal.
UP = const(0)
LEFT = const(1)
DOWN = const(2)
RIGHT = const(3)

MAX_SIDE = const(1023)

# Each is a module of `pocketmaze.styles`. Saves number them, so a new one goes at the end.
STYLES = ("classic", "winding", "uniform")


def count_blocks(width: int, height: int) -> int:
    """Return width × height, or raise ValueError if no maze can have that size."""
    if (
        type(width) is type(height) is int
        and 0 < width <= MAX_SIDE
        and 0 < height <= MAX_SIDE
        and width * height > 1
    ):
        return width * height
    raise ValueError("width and height must be whole numbers from 1 to 1023, and not both 1")


class Maze:
    """A grid of PATH, WALL, ENTRANCE and EXIT blocks; all PATH unless `data` is given.

    A bytearray given as `data` is used in place.
    """

    recipe: "tuple[str, int, int, int] | None" = None  # style, width, height and seed

    def __init__(self, width: int, height: int, data: "bytes | bytearray | None" = None) -> None:
        count = count_blocks(width, height)
        if data is None:
            data = bytearray(count)
        elif len(data) != count or max(data) > EXIT:
            raise ValueError("data must hold width x height blocks, each 0 to 3")
        self.width = width
        self.height = height
        self.data = data if isinstance(data, bytearray) else bytearray(data)

    @property
    def code(self) -> "str | None":
        """The text that names a generated maze, such as "classic:15x25:32"; None for any other."""
        return self.recipe and "{}:{}x{}:{}".format(*self.recipe)
