"""A maze: a width, a height and one byte a block, row by row. The outer wall is not stored."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

PATH = const(0)
WALL = const(1)
ENTRANCE = const(2)
EXIT = const(3)

# Opposite directions differ by `^ 2`; the odd ones are horizontal.
UP = const(0)
LEFT = const(1)
DOWN = const(2)
RIGHT = const(3)

# What a step in each direction adds to x, and to y.
ACROSS = (0, -1, 0, 1)
ALONG = (-1, 0, 1, 0)

MAX_SIDE = const(1023)

# Each is a module of `pocketmaze.styles`. Saves number them, so a new one goes at the end.
STYLES = ("classic", "winding", "uniform", "rooms")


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

    A bytearray given as `data` is used in place. A place is (x, y), from (0, 0) at the top left.
    """

    recipe: "tuple[str, int, int, int] | None" = None  # the four parts of its code

    def __init__(self, width: int, height: int, data: "bytes | bytearray | None" = None) -> None:
        count = count_blocks(width, height)
        if data is None:
            data = bytearray(count)
        elif len(data) != count or max(data) > EXIT:
            raise ValueError("data must hold width x height blocks, each 0 to 3")
        elif not isinstance(data, bytearray):
            data = bytearray(data)
        self.width = width
        self.height = height
        self.data = data

    @property
    def code(self) -> "str | None":
        """The text that names a generated maze, such as "classic:15x25:32"; None for any other."""
        return self.recipe and "{}:{}x{}:{}".format(*self.recipe)

    @property
    def entrance(self) -> "tuple[int, int] | None":
        return self._find(ENTRANCE)

    @property
    def exit(self) -> "tuple[int, int] | None":
        return self._find(EXIT)

    def __getitem__(self, place: tuple[int, int]) -> int:
        return self.data[self.index(*place)]

    def __setitem__(self, place: tuple[int, int], kind: int) -> None:
        if not PATH <= kind <= EXIT:
            raise ValueError("a block is 0 to 3")
        self.data[self.index(*place)] = kind
        self.recipe = None  # its code would name the maze as it was

    def __str__(self) -> str:
        letters = str(self.data, "ascii")
        for kind, letter in enumerate(".#SE"):
            letters = letters.replace(chr(kind), letter)
        width = self.width
        return "\n".join([letters[at : at + width] for at in range(0, len(letters), width)])

    def index(self, x: int, y: int) -> int:
        """Return where a place is in `data`, or raise IndexError."""
        if 0 <= x < self.width and 0 <= y < self.height:
            return y * self.width + x
        raise IndexError(f"({x}, {y}) is outside the maze")

    def can_move(self, x: int, y: int, direction: int) -> bool:
        """Tell whether the next block that way is inside the maze, and no wall."""
        if not UP <= direction <= RIGHT:
            raise ValueError("a direction is 0 to 3")
        self.index(x, y)
        x += ACROSS[direction]
        y += ALONG[direction]
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        return is_inside and self.data[y * self.width + x] != WALL

    def follow(
        self, route: "Iterable[int]", start: "tuple[int, int] | None" = None
    ) -> "Iterator[tuple[int, int]]":
        """Yield each place on a route, from `start` or the entrance to its end."""
        start = start or self.entrance
        if not start:
            raise ValueError("the maze has no entrance")
        x, y = start
        yield x, y
        for direction in route:
            if not self.can_move(x, y, direction):
                raise ValueError(f"the route meets a wall at ({x}, {y})")
            x += ACROSS[direction]
            y += ALONG[direction]
            yield x, y

    def _find(self, kind: int) -> "tuple[int, int] | None":
        from pocketmaze.search_kernel import find_block

        block = find_block(self.data, 0, len(self.data), 0xFF, kind)
        return None if block < 0 else (block % self.width, block // self.width)
