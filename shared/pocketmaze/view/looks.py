"""What each block in a window onto a walk looks like, with fog, trail and hints laid over it."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.walk import HINTED
from pocketmaze.maze import ENTRANCE, EXIT, PATH, WALL
from pocketmaze.view.looks_kernel import read_looks

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk

# The kernel's table has a place for each tile, and then for these.
_TRAIL, _HINT, _FOG, _OUTSIDE = range(tiles.TILES, tiles.TILES + 4)
_ORDER = (PATH, WALL, ENTRANCE, EXIT, _TRAIL, tiles.GEM, tiles.KEY, _HINT, _FOG, tiles.LOCKED_EXIT)


class Looks:
    """`symbols` are for path, wall, entrance, exit, trail, gem, key, hint, fog and locked exit."""

    def __init__(self, walk: "Walk", symbols: bytes, columns: int, rows: int) -> None:
        self.walk = walk
        self.columns = columns
        self.rows = rows
        self.cells = bytearray(columns * rows)
        self.left = self.top = 0
        self.table = bytearray(_OUTSIDE + 1)
        for look, symbol in zip(_ORDER, symbols):
            self.table[look] = symbol

    def read(self, left: int, top: int) -> bytearray:
        """Fill `cells` from the window whose first block is in this column and row."""
        walk = self.walk
        world = walk.world
        self.left = left
        self.top = top
        read_looks(
            self.cells, world.tiles, self.columns, self.rows, left, top, world.width, world.height,
            self.table, walk.trail.bits, walk.seen.bits, int(walk.fog), walk.hinted, HINTED,
        )  # fmt: skip
        return self.cells

    def show(self, block: int, tile: int) -> None:
        """Put a tile in the window in place of the one on that block, which must be in it."""
        width = self.walk.world.width
        cell = (block // width - self.top) * self.columns + block % width - self.left
        self.cells[cell] = self.table[tile]
