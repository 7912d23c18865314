"""How presses become moves in time: gliding, running along corridors, and turning."""

from pocketmaze.compat import const
from pocketmaze.game import tiles, tunes
from pocketmaze.game.controls import GO, TURN, TWO_BUTTONS
from pocketmaze.game.walk import LONGEST_MS
from pocketmaze.game.world import TOOK_GEM, TOOK_KEY

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.walk import Walk

FULL_TURN = const(1024)
_QUARTER_TURN_MS = const(160)
_STEP_MS = const(80)
_STEP_INSIDE_MS = const(200)  # any faster, and first person would be a blur
_WISH_MS = const(400)  # how long a press waits for its turning
NO_WISH = const(-1)
_DIRECTIONS = const(0x0F)  # their bits in `held`


class Runner:
    """The world has already made the move that the mole will finish gliding in `lag` ms.

    Until then, `taking` is the item that it will find there, or 0. A wish is a press not yet acted
    on: a direction, TURN or GO.

    From `inside`, directions are the mole's own: up is ahead, and the others turn it. Its eyes
    swing round to each new heading; `facing` is where they are, anticlockwise from north.
    """

    def __init__(self, game: "Game", walk: "Walk", inside: bool) -> None:
        self.game = game
        self.walk = walk
        self.world = walk.world
        self.mole = walk.world.mole
        self.inside = inside
        self.is_relative = inside and game.controls.scheme != TWO_BUTTONS
        self.step_ms = _STEP_INSIDE_MS if inside else _STEP_MS
        self.lag = self.taking = 0
        self.beats = 0  # counts each start and end of a step, for a view to notice
        self.running = self.turns_left = False
        self.wish = NO_WISH
        self.wish_ms = 0
        if not (self.is_relative and walk.begun) and not self.world.can_move(self.mole.heading):
            self._turn()
        self.facing = self.mole.heading * FULL_TURN // 4

    @property
    def moment(self) -> int:
        """A number that changes whenever the mole has moved at all."""
        return self.beats << 10 | self.lag

    @property
    def is_turning(self) -> bool:
        return self.inside and self.facing != self.mole.heading * FULL_TURN // 4

    def press(self, wish: int, run: bool) -> None:
        """Act on a press now if possible, or else at the next chance."""
        if self.is_relative and wish < TURN:
            if wish and not self.lag:
                self.mole.heading = self.mole.heading + wish & 3
                return
            wish = self.mole.heading + wish & 3
        self.running = run
        self.wish = wish
        self.wish_ms = _WISH_MS
        if not self.lag:
            self._grant()
        elif wish == self.mole.heading ^ 2 and not self.world.won:
            self._turn_round()

    def _turn_round(self) -> None:
        """Go back at once, from the middle of a step."""
        self.wish = NO_WISH
        self._arrive()
        self.lag = min(-self.lag + 1, 0)
        self._step(self.mole.heading ^ 2)

    def update(self, ms: int, held: int) -> None:
        """Let time pass. Bit d of `held` is set while the button for direction d is held down."""
        walk = self.walk
        if self.world.moves and walk.ms + ms <= LONGEST_MS:
            walk.ms += ms
        held &= _DIRECTIONS
        if held and self.wish != NO_WISH:
            # A press that is still held waits for its turning however long that takes.
            button = self.wish - self.mole.heading & 3 if self.is_relative else self.wish
            if held >> button & 1 and self.wish != self.mole.heading:
                self.wish_ms = _WISH_MS
        if self.inside:
            self._swing(ms)
            if self.is_relative:
                held = (held & 1) << self.mole.heading
        if self.lag:
            self.lag -= ms
            while self.lag <= 0:
                self._arrive()
                if self.world.won or not self._go_on(held):
                    self.lag = 0
                    break
            self.wish_ms -= ms
            if self.wish_ms <= 0:
                self.wish = NO_WISH
        elif held and not self.running:
            self._go_on(held)

    def stop(self) -> None:
        """Finish the step in progress at once."""
        self.wish = NO_WISH
        if self.lag:
            self.lag = 0
            self._arrive()

    def _swing(self, ms: int) -> None:
        """Turn the eyes toward the heading, the shorter way round."""
        half = FULL_TURN // 2
        left = (self.mole.heading * FULL_TURN // 4 - self.facing + half) % FULL_TURN - half
        most = ms * FULL_TURN // (4 * _QUARTER_TURN_MS)
        turn = most if left > most else -most if left < -most else left
        self.facing = (self.facing + turn) % FULL_TURN

    def _turn(self) -> None:
        """Face the next open way, clockwise unless it `turns_left`."""
        mole = self.mole
        for _ in range(4):
            mole.heading = mole.heading + (1 if self.turns_left else -1) & 3
            if self.world.can_move(mole.heading):
                break

    def _go_on(self, held: int) -> bool:
        """Standing on a block, go on or stop; return whether the mole moves."""
        world = self.world
        heading = self.mole.heading
        wish = self.wish
        if self.running:
            ways = 0
            onward = heading ^ 2  # back, if this is a dead end
            for turn in (3, 1, 0):  # straight on comes last, to be preferred
                if world.can_move(heading ^ turn):
                    ways += 1
                    onward = heading ^ turn
            if ways == 1 and not self._has_choice(onward):
                # A press for this corner is used up by it; any other waits for the junction.
                if wish == onward != heading:
                    self.wish = NO_WISH
                elif self.is_relative and wish != NO_WISH:
                    self.wish = wish + onward - heading & 3  # left is still left after a corner
                return self._step(onward)
            if not self.is_relative:
                self.mole.heading = onward
        elif held >> heading & 1 and world.can_move(heading):
            turning = wish != NO_WISH and world.can_move(wish)
            return self._grant() if turning else self._step(heading)
        return wish != NO_WISH and self._grant()

    def _has_choice(self, onward: int) -> bool:
        """Whether a run should stop, though only one way leads on."""
        world = self.world
        return world.gems > 0 and world.beside(self.mole.block, onward) == world.exit

    def _grant(self) -> bool:
        """Act on the wish, standing on a block; return whether the mole moves."""
        wish = self.mole.heading if self.wish == GO else self.wish
        self.wish = NO_WISH
        if wish == TURN:
            self._turn()
        elif self._step(wish):
            return True
        else:
            self.mole.heading = wish
            self.game.tune = tunes.BUMP
        return False

    def _step(self, direction: int) -> bool:
        world = self.world
        if not self.walk.move(direction):
            return False
        self.lag += self.step_ms
        self.beats = self.beats + 1 & 0xFFFF
        for event in range(world.event_count):
            if world.event_kinds[event] == TOOK_GEM:
                self.taking = tiles.GEM
            elif world.event_kinds[event] == TOOK_KEY:
                self.taking = tiles.KEY
        return True

    def _arrive(self) -> None:
        self.walk.tread()
        self.beats = self.beats + 1 & 0xFFFF
        if self.taking:
            self.game.tune = tunes.GEM if self.taking == tiles.GEM else tunes.KEY
            self.taking = 0
