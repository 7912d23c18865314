"""How the mole moves through a walk: gliding, running, turning, and picking things up."""

from pocketmaze.compat import const
from pocketmaze.game.actions import GO, TURN
from pocketmaze.game.walk import (
    ACROSS,
    ALONG,
    GEM,
    KEY,
    KIND,
    LONGEST_MS,
    MARK,
    SEEN,
    SIGHT,
    STEP_MS,
    TRAIL,
)
from pocketmaze.maze import EXIT, WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.walk import Walk

_WISH_MS = const(400)  # how long a press waits for its turning
_NO_WISH = const(-1)


class Mole:
    """A wish is a press not yet acted on: a direction, TURN or GO."""

    def __init__(self, game: "Game", walk: "Walk") -> None:
        self.game = game
        self.walk = walk
        self.running = self.won = False
        self.wish = _NO_WISH
        self.wish_ms = 0
        self._look()
        if not self._is_open(walk.heading):
            self._turn()

    def press(self, wish: int, run: bool) -> None:
        """Act on a press now if possible, or else at the next chance."""
        walk = self.walk
        self.running = run
        self.wish = wish
        self.wish_ms = _WISH_MS
        if not walk.lag:
            self._grant()
        elif wish == walk.heading ^ 2:  # turn round in mid-step
            self.wish = _NO_WISH
            walk.lag = min(-walk.lag + 1, 0)
            self._step(wish)

    def update(self, ms: int, held: int) -> None:
        """Let time pass. Bit d of `held` is set while the button for direction d is held down."""
        walk = self.walk
        if walk.steps and walk.ms + ms <= LONGEST_MS:
            walk.ms += ms
        if walk.lag:
            walk.lag -= ms
            while walk.lag <= 0:
                self._arrive()
                if self.won or not self._go_on(held):
                    walk.lag = 0
                    break
            self.wish_ms -= ms
            if self.wish_ms <= 0:
                self.wish = _NO_WISH
        elif held and not self.running:
            self._go_on(held)

    def stop(self) -> None:
        """Finish the step in progress at once."""
        if self.walk.lag:
            self.walk.lag = 0
            self._arrive()

    def _is_open(self, direction: int) -> bool:
        walk = self.walk
        maze = walk.maze
        x = walk.x + ACROSS[direction]
        y = walk.y + ALONG[direction]
        if 0 <= x < maze.width and 0 <= y < maze.height:
            kind = maze.data[y * maze.width + x] & KIND
            return kind != WALL and not (kind == EXIT and walk.locked)
        return False

    def _turn(self) -> None:
        """Face the next open way, clockwise."""
        walk = self.walk
        for _ in range(4):
            walk.heading = walk.heading - 1 & 3
            if self._is_open(walk.heading):
                break

    def _go_on(self, held: int) -> bool:
        """Standing on a block, go on or stop; return whether the mole moves."""
        heading = self.walk.heading
        wish = self.wish
        if self.running:
            ways = 0
            onward = heading ^ 2  # back, if this is a dead end
            for turn in (3, 1, 0):  # straight on comes last, to be preferred
                if self._is_open(heading ^ turn):
                    ways += 1
                    onward = heading ^ turn
            if ways == 1:
                # A press for this corner is used up by it; any other waits for the junction.
                if wish == onward != heading:
                    self.wish = _NO_WISH
                return self._step(onward)
            self.walk.heading = onward
        elif held >> heading & 1 and self._is_open(heading):
            turning = wish != _NO_WISH and self._is_open(wish)
            return self._grant() if turning else self._step(heading)
        return wish != _NO_WISH and self._grant()

    def _grant(self) -> bool:
        """Act on the wish, standing on a block; return whether the mole moves."""
        wish = self.walk.heading if self.wish == GO else self.wish
        self.wish = _NO_WISH
        if wish == TURN:
            self._turn()
        elif self._is_open(wish):
            return self._step(wish)
        else:
            self.walk.heading = wish
            self.game.tune = b"\x28"
        return False

    def _step(self, direction: int) -> bool:
        walk = self.walk
        walk.heading = direction
        walk.x += ACROSS[direction]
        walk.y += ALONG[direction]
        walk.lag += STEP_MS
        walk.steps += 1
        self._look()
        return True

    def _arrive(self) -> None:
        walk = self.walk
        blocks = walk.maze.data
        block = walk.y * walk.maze.width + walk.x
        state = blocks[block]
        if state & GEM:
            walk.items.remove(block)
            self.game.tune = b"\xa5\xf7"
            if state & MARK == KEY:
                walk.locked = False
                self.game.tune = b"\x83\xa5\xc4\xf7"
        blocks[block] = state & (KIND | SEEN) | TRAIL
        self.won = state & KIND == EXIT

    def _look(self) -> None:
        walk = self.walk
        if walk.fog:
            width = walk.maze.width
            blocks = walk.maze.data
            left = max(walk.x - SIGHT, 0)
            right = min(walk.x + SIGHT + 1, width)
            for y in range(max(walk.y - SIGHT, 0), min(walk.y + SIGHT + 1, walk.maze.height)):
                for block in range(y * width + left, y * width + right):
                    blocks[block] |= SEEN
