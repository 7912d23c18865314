"""Moves in a puzzle: where a run stops, and how long each piece takes to act, with its sound."""

from array import array

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game import world as events
from pocketmaze.game.controls import GO, TWO_BUTTONS
from pocketmaze.game.runner import NO_WISH, Runner
from pocketmaze.game.tunes import tune_of
from pocketmaze.game.world import WAIT
from pocketmaze.maze import DOWN, ENTRANCE, EXIT, LEFT, RIGHT, UP

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.puzzle_walk import PuzzleWalk

MOST_PUFFS = const(8)
_NEAR = const(16)  # blocks, across and along, within which a fox counts every move
_ACTING_MS = const(160)
_TUNNEL_MS = const(320)

# By event. The last of a move's is heard, but the fox only if nothing else is.
_SOUNDS = {
    events.SLID: tune_of("B5 A5 G5"),
    events.TUNNELLED: tune_of("G4 D4 G3 . D4 G4"),
    events.TOOK_GEM: tune_of("E5 B5"),
    events.TOOK_KEY: tune_of("C5 E5 G5 B5"),
    events.OPENED: tune_of("D4 . A4 D5"),
    events.CAVED_IN: tune_of("F3 D3 B2"),
    events.PULLED: tune_of("A5 . A3"),
}
_TRACK = tune_of("D5 . D5")
_FOX = tune_of("C4 . D#4")
_CAUGHT = tune_of("G4 F#4 F4 E4 - - -")
_UNDO = tune_of("G4 E4")


class PuzzleRunner(Runner):
    """The mole glides to `landing`. In the last `acting_ms` of the lag, the pieces act: each block
    in `puffs` changes from its tile in `before`, the mole tunnels, and the fox takes `fox_path`.

    With two buttons, turning passes through `is_resting`, in which going is waiting.
    """

    def __init__(self, game: "Game", walk: "PuzzleWalk") -> None:
        self.puzzle_walk = walk
        self.is_resting = self.has_acted = self.can_rest = False
        self.acting_ms = self.puff_count = 0
        self.landing = walk.world.mole.block
        self.puffs = array("I", range(MOST_PUFFS))
        self.before = bytearray(MOST_PUFFS)
        self.fox_path = array("I", range(3))
        self.sound: tuple[int, ...] = ()
        super().__init__(game, walk, False)
        self.can_rest = game.controls.scheme == TWO_BUTTONS

    @property
    def is_fox_near(self) -> bool:
        fox, mole, width = self.world.fox, self.mole.block, self.world.width
        if not fox:
            return False
        across, along = fox.block % width - mole % width, fox.block // width - mole // width
        return -_NEAR <= across <= _NEAR and -_NEAR <= along <= _NEAR

    def count_ways(self) -> int:
        world = self.world
        return (
            world.can_move(UP) + world.can_move(LEFT) + world.can_move(DOWN) + world.can_move(RIGHT)
        )

    def press(self, wish: int, run: bool) -> None:
        """A quick player's presses hurry the pieces along, so that none is lost."""
        if self.lag and self.wish != NO_WISH and self._has_choice(0):
            self.lag = 0
            self._arrive()
            self._grant()
        super().press(wish, run or self.is_fox_near)  # such a run is one move, even if held
        self.wish_ms += self.lag

    def wait(self) -> None:
        if self.world.fox:
            self.stop()
            self.running = False
            self._step(WAIT)

    def undo(self, whole_run: bool) -> None:
        self.stop()
        self.is_resting = self.has_acted = self.running = False
        walk = self.puzzle_walk
        if walk.undo():
            self.game.tune = _UNDO
            while whole_run and self._is_in_corridor():
                if not walk.undo():
                    break
        self.beats = self.beats + 1 & 0xFFFF

    def update(self, ms: int, held: int) -> None:
        if self.lag > self.acting_ms >= self.lag - ms:
            self._act()
        super().update(ms, held)

    def _act(self) -> None:
        self.beats = self.beats + 1 & 0xFFFF
        if self.sound:
            self.game.tune, self.sound = self.sound, ()

    def _is_in_corridor(self) -> bool:
        """Whether a run would have passed through here."""
        had_piece = self.mole.block in self.world.pieces
        return self.count_ways() == 2 and not had_piece and not self._has_choice(0)

    def _has_choice(self, onward: int) -> bool:  # noqa: ARG002
        """There is one near a fox, after a piece has acted, and on or beside one that could."""
        world, block = self.world, self.mole.block
        if self.has_acted or world.tiles[block] > ENTRANCE or self.is_fox_near:
            return True
        for direction in range(4):
            if world.can_move(direction):
                tile = world.tiles[world.beside(block, direction)]
                if tile in tiles.PUZZLE_PIECES or (tile == EXIT and world.gems):
                    return True
        return False

    def _turn_round(self) -> None:
        """A move is never cut short, so the press waits for it to end."""

    def _turn(self) -> None:
        heading, was_resting = self.mole.heading, self.is_resting
        super()._turn()
        turned = self.mole.heading - heading
        has_gone_round = turned <= 0 if self.turns_left else turned >= 0
        self.is_resting = self.can_rest and has_gone_round and self.is_fox_near and not was_resting
        if self.is_resting:
            self.mole.heading = heading
        self.beats = self.beats + 1 & 0xFFFF

    def _grant(self) -> bool:
        if self.wish == GO and self.is_resting:
            self.wish = NO_WISH
            return self._step(WAIT)
        return super()._grant()

    def _step(self, direction: int) -> bool:
        world, start = self.world, self.mole.block
        path = self.fox_path
        path[0] = path[1] = path[2] = world.fox.block if world.fox else 0
        if not self.walk.move(direction):
            return False
        self.landing = start
        self.has_acted = False
        self.sound = ()
        self.acting_ms = _ACTING_MS if direction == WAIT else 0
        for event in range(world.event_count):
            self._note_event(world.event_kinds[event], world.event_blocks[event])
        self.puff_count = 0
        for change in range(world.count_changes()):
            if world.was(change) < tiles.TILES:
                self._puff(world.changed_block(change), world.was(change))
        tile = world.tiles[self.landing]
        if direction != WAIT and tile == tiles.LEVER:
            self._puff(self.landing, tile)
        elif direction != WAIT and tile in tiles.TRACKS:
            self._puff(self.landing, tile)
            self.sound = _TRACK
        if world.caught:
            self.sound = _CAUGHT
        distance = abs(self.landing - start) // (1 if direction & 1 else world.width)
        self.lag += distance * self.step_ms + self.acting_ms
        self.beats = self.beats + 1 & 0xFFFF
        if self.lag <= self.acting_ms:
            self._act()
        return True

    def _note_event(self, kind: int, block: int) -> None:
        if kind == events.FOX_STEPPED:
            path = self.fox_path
            path[1], path[2] = block if path[1] == path[0] else path[1], block
            self.acting_ms = self.acting_ms or _ACTING_MS
            self.sound = self.sound or _FOX
            return
        if kind <= events.SLID:
            self.landing = block
        if kind == events.SLID:
            self.game.tune = _SOUNDS[kind]
        elif kind != events.STEPPED:
            self.sound = _SOUNDS[kind]
            self.acting_ms = _TUNNEL_MS if kind == events.TUNNELLED else _ACTING_MS
        self.has_acted = self.has_acted or kind != events.STEPPED

    def _puff(self, block: int, before: int) -> None:
        self.acting_ms = self.acting_ms or _ACTING_MS
        if self.puff_count < MOST_PUFFS:
            self.puffs[self.puff_count] = block
            self.before[self.puff_count] = before
            self.puff_count += 1

    def _arrive(self) -> None:
        self._act()
