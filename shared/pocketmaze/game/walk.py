"""One attempt at one maze: where the mole is and what it has found. This is what a save keeps."""

from pocketmaze.compat import const
from pocketmaze.maze import DOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.maze import Maze

# In play a block holds more than its kind: at most one mark, and two flags.
KIND = const(0x03)
MARK = const(0x0C)
TRAIL = const(0x04)
GEM = const(0x08)  # this bit is set in KEY too
KEY = const(0x0C)
SEEN = const(0x10)
HINT = const(0x20)

STEP_MS = const(80)
LONGEST_MS = const(5999900)  # the clock stops at 99:59.9
SIGHT = const(2)  # how many blocks the mole sees through fog

# What a step in each direction adds to x, and to y.
ACROSS = (0, -1, 0, 1)
ALONG = (-1, 0, 1, 0)


class Walk:
    """(x, y) is the block that the mole is on, or will reach in `lag` milliseconds."""

    def __init__(self, maze: "Maze", start: int, exit: int, level: int, fog: bool) -> None:
        self.maze = maze
        self.y, self.x = divmod(start, maze.width)
        self.exit = exit
        self.level = level  # 0 outside the campaign
        self.fog = fog
        # The blocks that still hold a gem or the key. A list would allocate as it shrank.
        self.items: set[int] = set()
        self.locked = False
        self.par = self.steps = self.ms = self.hints = self.lag = 0
        self.heading = DOWN
