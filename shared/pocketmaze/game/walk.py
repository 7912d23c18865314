"""One attempt at one maze: where the mole is, what it has found, and how it moves."""

from pocketmaze.compat import const
from pocketmaze.maze import DOWN, EXIT, WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.maze import Maze

# In play a block holds more than its kind: at most one mark, and two flags.
_KIND = const(0x03)
MARK = const(0x0C)
_TRAIL = const(0x04)
GEM = const(0x08)  # this bit is set in KEY too
KEY = const(0x0C)
SEEN = const(0x10)
HINT = const(0x20)

# What a step in each direction adds to x, and to y.
ACROSS = (0, -1, 0, 1)
ALONG = (-1, 0, 1, 0)

# Besides the four directions, a two-button player can wish these.
TURN = const(4)
GO = const(5)

STEP_MS = const(80)
SIGHT = const(2)  # how many blocks the mole sees through fog
_WISH_MS = const(400)  # how long a press waits for its turning
_LONGEST_MS = const(5999900)  # 99:59.9
_NO_WISH = const(-1)

# Tunes, a byte a note, in units of 4 Hz.
_BUMP = b"\x28"
_GEM = b"\xa5\xf7"
_KEY = b"\x83\xa5\xc4\xf7"


class Walk:
    """(x, y) is the block that the mole is on, or will reach in `lag` milliseconds."""

    def __init__(self, maze: "Maze", start: int, exit: int, level: int, fog: bool) -> None:
        self.maze = maze
        self.y, self.x = divmod(start, maze.width)
        self.exit = exit
        self.level = level  # 0 outside the campaign
        self.fog = fog
        self.items: list[int] = []  # the blocks that still hold a gem or the key
        self.locked = self.running = self.won = False
        self.par = self.steps = self.ms = self.hints = self.lag = self.wish_ms = 0
        self.heading = DOWN
        self.wish = _NO_WISH
        self.tune = b""
        self._look()

    def is_open(self, direction: int) -> bool:
        maze = self.maze
        x = self.x + ACROSS[direction]
        y = self.y + ALONG[direction]
        if 0 <= x < maze.width and 0 <= y < maze.height:
            kind = maze.data[y * maze.width + x] & _KIND
            return kind != WALL and not (kind == EXIT and self.locked)
        return False

    def press(self, wish: int, run: bool) -> None:
        """Ask to go in a direction, or to TURN or GO: now if possible, or else soon."""
        self.running = run
        self.wish = wish
        self.wish_ms = _WISH_MS
        if not self.lag:
            self._grant()
        elif wish == self.heading ^ 2:
            # Turn round in mid-step.
            self.wish = _NO_WISH
            self.lag = -self.lag
            self._step(wish)
            self.lag = max(self.lag, 1)

    def update(self, ms: int, held: int) -> None:
        """Let time pass. Bit d of `held` is set while the button for direction d is held down."""
        if self.steps:
            self.ms = min(self.ms + ms, _LONGEST_MS)
        if not self.lag:
            if held >> self.heading & 1 and not self.running and self.is_open(self.heading):
                self._step(self.heading)
            return
        self.lag -= ms
        while self.lag <= 0:
            self._arrive()
            if self.won or not self._go_on(held):
                self.lag = 0
                break
        self.wish_ms -= ms
        if self.wish_ms <= 0:
            self.wish = _NO_WISH

    def stop(self) -> None:
        """Finish the step in progress at once, and go no further."""
        if self.lag:
            self._arrive()
        self.lag = 0
        self.wish = _NO_WISH

    def turn(self) -> None:
        """Face the next open way, clockwise."""
        for _ in range(4):
            self.heading = self.heading - 1 & 3
            if self.is_open(self.heading):
                break

    def _go_on(self, held: int) -> bool:
        """Having arrived on a block, go on or stop; return whether the mole moves."""
        heading = self.heading
        ways = 0
        onward = heading ^ 2  # back, if this is a dead end
        for turn in (3, 1, 0):
            if self.is_open(heading ^ turn):
                ways += 1
                onward = heading ^ turn
        wish = self.wish
        if self.running and ways == 1:
            # A press for this corner is used up by it; any other waits for the junction.
            if wish == onward != heading:
                self.wish = _NO_WISH
            self._step(onward)
            return True
        if held >> heading & 1 and not self.running and self.is_open(heading):
            self._step(wish if 0 <= wish < TURN and self.is_open(wish) else heading)
            if self.heading == wish:
                self.wish = _NO_WISH
            return True
        if self.running:
            self.heading = onward
        return wish != _NO_WISH and self._grant()

    def _grant(self) -> bool:
        """Act on the wish, standing on a block; return whether the mole moves."""
        wish = self.heading if self.wish == GO else self.wish
        self.wish = _NO_WISH
        if wish == TURN:
            self.turn()
        elif self.is_open(wish):
            self._step(wish)
            return True
        else:
            self.heading = wish
            self.tune = _BUMP
        return False

    def _step(self, direction: int) -> None:
        self.heading = direction
        self.x += ACROSS[direction]
        self.y += ALONG[direction]
        self.lag += STEP_MS
        self.steps += 1
        self._look()

    def _arrive(self) -> None:
        blocks = self.maze.data
        block = self.y * self.maze.width + self.x
        found = blocks[block] & MARK
        if found & GEM:
            self.items.remove(block)
            self.tune = _GEM
            if found == KEY:
                self.locked = False
                self.tune = _KEY
        blocks[block] = blocks[block] & (_KIND | SEEN) | _TRAIL
        self.won = blocks[block] & _KIND == EXIT

    def _look(self) -> None:
        if self.fog:
            maze = self.maze
            blocks = maze.data
            left = max(self.x - SIGHT, 0)
            right = min(self.x + SIGHT + 1, maze.width)
            for y in range(max(self.y - SIGHT, 0), min(self.y + SIGHT + 1, maze.height)):
                for block in range(y * maze.width + left, y * maze.width + right):
                    blocks[block] |= SEEN
