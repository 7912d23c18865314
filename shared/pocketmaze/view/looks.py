"""What each block in a window onto a walk looks like, with fog, trail and hints laid over it."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.progress import WORLD_SIZE, WORLDS
from pocketmaze.game.walk import HINTED
from pocketmaze.maze import ENTRANCE, EXIT, PATH, WALL
from pocketmaze.view.looks_kernel import read_looks
from pocketmaze.view.names import MOLEHILLS, WALLS

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk

# What is laid over tiles. The kernel knows these by number.
TRAIL_LOOK = const(32)
HINT_LOOK = const(33)
FOG_LOOK = const(34)

# All that a maze can show, and the picture of each.
MAZE_TILES = (
    PATH, WALL, ENTRANCE, EXIT, tiles.LOCKED_EXIT, tiles.GEM, tiles.KEY,
    TRAIL_LOOK, HINT_LOOK, FOG_LOOK,
)  # fmt: skip
_SYMBOLS = b" #()=$&;+~"


def world_of(walk: "Walk") -> int:
    """Return whose tiles a walk has, counted from 0. Levels go round the worlds in tens."""
    return (walk.level - 1) // WORLD_SIZE % WORLDS if walk.level else 0


def picture_of(walk: "Walk", tile: int, block: int = -1) -> int:
    """With its `block`, a molehill has the number that it shares with its twin."""
    if tile == WALL:
        return WALLS + world_of(walk)
    if tile == tiles.MOLEHILL and block >= 0:
        return MOLEHILLS + walk.world.hill_numbers[block] - 1
    return _SYMBOLS[MAZE_TILES.index(tile)] if tile in MAZE_TILES else tile


def maze_table() -> bytearray:
    """Return a table in which a tile's look is its place in MAZE_TILES."""
    table = bytearray(FOG_LOOK + 1)
    for look, tile in enumerate(MAZE_TILES):
        table[tile] = look
    return table


class Looks:
    """`cells` holds the window, with each tile written as its number in `table`."""

    def __init__(self, walk: "Walk", columns: int, rows: int, table: bytearray) -> None:
        self.walk = walk
        self.columns = columns
        self.rows = rows
        self.cells = bytearray(columns * rows)
        self.left = self.top = 0
        self.table = table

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
        """Put a tile in the window in place of the one on that block."""
        self.show_look(block, self.table[tile])

    def show_look(self, block: int, look: int) -> None:
        width = self.walk.world.width
        column, row = block % width - self.left, block // width - self.top
        if 0 <= column < self.columns and 0 <= row < self.rows:
            self.cells[row * self.columns + column] = look
