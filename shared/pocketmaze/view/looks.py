"""What each block in a window onto a walk looks like, with fog, trail and hints laid over it."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.walk import HINTED
from pocketmaze.maze import ENTRANCE, EXIT, PATH, WALL
from pocketmaze.view.looks_kernel import read_looks
from pocketmaze.view.names import WORLDS

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk

# A look is a place in this list. The kernel knows the last three, which are not tiles, by number.
_LOOKS = (PATH, WALL, ENTRANCE, EXIT, tiles.LOCKED_EXIT, tiles.GEM, tiles.KEY, 32, 33, 34)
SYMBOLS = b" #()=$&;+~"  # each look's picture; the last three are trail, hint and fog
_LEVELS_A_WORLD = const(10)


def world_of(walk: "Walk") -> int:
    """Return whose tiles a walk has, counted from 0. Levels go round the worlds in tens."""
    return (walk.level - 1) // _LEVELS_A_WORLD % WORLDS if walk.level else 0


class Looks:
    """`cells` holds the window. With `values`, each look is written as the value in its place."""

    def __init__(self, walk: "Walk", columns: int, rows: int, values: bytes = b"") -> None:
        self.walk = walk
        self.columns = columns
        self.rows = rows
        self.cells = bytearray(columns * rows)
        self.left = self.top = 0
        self.table = bytearray(_LOOKS[-1] + 1)
        for look, tile in enumerate(_LOOKS):
            self.table[tile] = values[look] if values else look

    def read(self, left: int, top: int) -> None:
        """Fill `cells` from the window whose first block is in this column and row."""
        walk = self.walk
        world = walk.world
        self.left = left
        self.top = top
        read_looks(
            self.cells, world.tiles, self.columns, self.rows, left, top, world.width, world.height,
            self.table, walk.trail.bits, walk.seen.bits, int(walk.fog), walk.hinted,
            HINTED if walk.hints else 0,
        )  # fmt: skip

    def show(self, block: int, tile: int) -> None:
        """Put a tile in the window in place of the one on that block, which must be in it."""
        width = self.walk.world.width
        cell = (block // width - self.top) * self.columns + block % width - self.left
        self.cells[cell] = self.table[tile]
