"""A puzzle in play: a maze with undo, waiting, and hints that know every best route."""

from pocketmaze.compat import const
from pocketmaze.game.controls import BACK, SHIFT, TURN
from pocketmaze.game.progress import WORLD_SIZE, WORLDS, puzzle_name
from pocketmaze.game.puzzle_runner import PuzzleRunner
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.play import Play
from pocketmaze.game.tunes import tune_of
from pocketmaze.game.worlds import THEMES

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.progress import Paused
    from pocketmaze.game.puzzle_walk import PuzzleWalk
    from pocketmaze.protocols import View, Views

_REWIND_AFTER_MS = const(350)  # holding undo goes on undoing
_REWIND_MS = const(150)
_LOST_MS = const(700)  # time to see what went wrong
_FIRST_FOX = (WORLDS - 1) * WORLD_SIZE + 1


class PuzzlePlay(Play):
    walk: "PuzzleWalk"
    runner: PuzzleRunner

    def __init__(self, game: "Game", paused: "Paused", walk: "PuzzleWalk") -> None:
        super().__init__(game, paused, walk)
        self.rewind_ms, self.lost_ms = _REWIND_AFTER_MS, 0
        self.checked_beat = -1
        if walk.level:
            game.tune = tune_of(THEMES[(walk.level - 1) // WORLD_SIZE].notes)

    def view(self, views: "Views") -> "View":
        return views.puzzle(self)

    def holds(self) -> dict[str, int]:
        return self.game.controls.holds_in_puzzle(self.walk.world.fox is not None)

    @property
    def tip(self) -> str:
        level, controls = self.walk.level, self.game.controls
        if not level:
            return controls.wait_tip if self.walk.world.fox else controls.undo_tip
        if level <= 3:
            return (controls.move_tip, controls.pause_tip, controls.undo_tip)[level - 1]
        if level == _FIRST_FOX + 2:
            return controls.wait_tip
        return puzzle_name(level) + " " + self.walk.puzzle.title

    def new_runner(self) -> PuzzleRunner:
        self.checked_beat = -1
        return PuzzleRunner(self.game, self.walk)

    def act(self, action: int) -> None:
        super().act(action if action & TURN else action & ~SHIFT)  # the shift button undoes here

    def press_back(self) -> None:
        self.undo()

    def press_choose(self) -> None:
        self.runner.wait()

    def undo(self) -> None:
        self.runner.undo(not self.is_stepping)
        self.save_soon()

    def update(self, ms: int, held: int) -> None:
        runner, world = self.runner, self.walk.world
        if held >> BACK & 1 and not world.won:
            self.rewind_ms -= ms
            if self.rewind_ms <= 0:
                self.rewind_ms = _REWIND_MS
                self.undo()
        else:
            self.rewind_ms = _REWIND_AFTER_MS
        super().update(ms, held)
        if runner.lag or world.won:
            self.lost_ms = 0
        elif runner.beats != self.checked_beat:
            self.checked_beat = runner.beats
            self.lost_ms = _LOST_MS if world.caught or not runner.count_ways() else 0
        elif self.lost_ms:
            self.lost_ms = max(self.lost_ms - ms, 0)
            if not self.lost_ms:
                self.game.push(Lost(self))

    @property
    def busy(self) -> bool:
        return self.runner.lag > 0 or self.lost_ms > 0 or self.runner.beats != self.checked_beat

    def pause_items(self) -> list[Item]:
        items = super().pause_items()
        items.insert(0, items.pop())  # RESTART, which a puzzle needs most
        items.insert(1, self.item("UNDO", self.undo))
        if self.walk.world.fox:
            items.insert(2, self.item("WAIT A MOVE", self.press_choose))
        return items

    def way_out(self) -> Item:
        """Return what else to offer a player who has lost."""
        return self.item("HINT", self.hint)

    def offer_hint(self) -> None:
        if self.walk.is_on_route:
            super().offer_hint()
        else:
            self.hint()

    def hint(self) -> None:
        walk = self.walk
        if walk.is_on_route:
            self._show_way()
            return
        moves = walk.world.moves - walk.best_moves
        text = f"SINCE {moves} MOVE{'S' * (moves > 1)} AGO"
        cost = "" if walk.hints else "COSTS *"
        self.ask("OFF THE BEST WAY", text, self.item("GO BACK", self._show_way, cost))

    def _show_way(self) -> None:
        super().hint()
        self.runner.is_resting = False


class Lost(Page):
    def __init__(self, play: PuzzlePlay) -> None:
        super().__init__(play.game)
        self.play = play
        self.title = "CAUGHT!" if play.walk.world.caught else "STUCK!"

    def menu(self) -> list[Item]:
        play = self.play
        again = [Item("UNDO", self.back), play.item("RESTART", play.restart)]
        leave = [play.way_out(), Item("MAIN MENU", self.game.go_home)]
        return again + leave if play.walk.world.moves else leave

    def back(self) -> None:
        if self.play.walk.world.moves:
            self.game.pop()
            self.play.undo()
        else:  # a draft can shut the mole in from the start
            self.play.way_out().action()
