"""A maze in play. A puzzle and a time attack are kinds of it."""

from pocketmaze.compat import const
from pocketmaze.game import tunes
from pocketmaze.game.controls import (
    BACK,
    CHOOSE,
    D_PAD,
    GO,
    HINT,
    MAP,
    MENU,
    SHIFT,
    TURN,
    TWO_BUTTONS,
)
from pocketmaze.game.progress import INSIDE, STEPPING, Record
from pocketmaze.game.runner import Runner
from pocketmaze.game.scenes import Item, Scene

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.game.game import Game
    from pocketmaze.game.progress import Paused, Records
    from pocketmaze.game.walk import Walk
    from pocketmaze.protocols import View, Views

_REST_MS = const(3000)  # a player who has stood still this long is saved


class Play(Scene):
    """`paused` is the place that the walk has in the player's progress."""

    paused: "Paused"
    inside = False  # it is seen in first person

    def __init__(self, game: "Game", paused: "Paused", walk: "Walk") -> None:
        super().__init__(game)
        self.paused = paused
        self.walk = walk
        self.mode = walk.mode
        self.runner: Runner
        self.shows_heading = game.controls.scheme == TWO_BUTTONS
        self.until_saving_ms = 0  # counts down after a press

    def view(self, views: "Views") -> "View":
        return views.maze(self)

    def holds(self) -> dict[str, int]:
        return self.game.controls.holds_inside() if self.inside else super().holds()

    @property
    def tip(self) -> str:
        """It is shown in place of the status line until the first step."""
        from pocketmaze.game.maze_levels import TIPS

        level, controls = self.walk.level, self.game.controls
        if level < 3:
            return controls.pause_tip if level == 2 else controls.move_tip
        return TIPS.get(level, self.paused.label)

    @property
    def records(self) -> "Records":
        return self.game.progress.records_of(self.walk.mode)

    @property
    def counts(self) -> bool:
        """Whether a win is recorded. A link can lead to a level that the player has not reached."""
        level = self.walk.level
        return level > 0 and (not self.paused.aside or self.records.is_open(level))

    @property
    def to_share(self) -> "Walk | None":
        return self.walk

    @property
    def is_stepping(self) -> bool:
        return self.game.controls.scheme == D_PAD and self.game.progress.settings & STEPPING > 0

    def show(self) -> None:
        self.game.progress.bring_to_front(self.paused)
        self.runner = self.new_runner()

    def new_runner(self) -> Runner:
        self.inside = self.game.progress.settings & INSIDE > 0
        return Runner(self.game, self.walk, self.inside)

    def cover(self) -> None:
        """Stop the mole, and have the walk saved if there is anything in it to lose."""
        self.runner.stop()
        self.until_saving_ms = 0
        paused = self.paused
        self.game.progress.bring_to_front(paused)  # another window may have finished it meanwhile
        paused.begun = self.walk.begun
        paused.unsaved = paused.begun or bool(paused.tag)
        self.game.wants_saving = True

    def save_soon(self) -> None:
        self.until_saving_ms = _REST_MS

    def suspend(self) -> None:
        self.pause()

    def act(self, action: int) -> None:
        self.save_soon()
        if action & ~SHIFT <= GO:
            self.runner.turns_left = action == TURN | SHIFT
            self.runner.press(action & ~SHIFT, self.is_stepping == (action >= SHIFT))
        elif self.walk.world.won:
            self._win()
        elif action <= MENU:
            self.pause()
        elif action == MAP:
            self.show_map()
        elif action == HINT:
            self.offer_hint()
        elif action == BACK:
            self.press_back()
        elif action == CHOOSE:
            self.press_choose()

    def press_back(self) -> None:
        if self.inside and self.game.controls.map_button == "b":
            self.show_map()

    def press_choose(self) -> None:
        self.cover()
        self.game.progress.settings ^= INSIDE
        self.game.replace(type(self)(self.game, self.paused, self.walk))

    def update(self, ms: int, held: int) -> None:
        runner = self.runner
        runner.update(ms, held)
        if runner.lag:
            self.save_soon()
        elif self.walk.world.won:
            self._win()
        elif self.until_saving_ms:
            self.until_saving_ms -= ms
            if self.until_saving_ms <= 0:
                self.cover()

    @property
    def busy(self) -> bool:
        return self.runner.lag > 0 or self.runner.is_turning

    def pause(self) -> None:
        if self.walk.world.won:
            self._win()
            return
        self.cover()  # first, so that the walk is kept even if the menu is at fault
        from pocketmaze.game.scenes.pause import Pause

        self.game.push(Pause(self))

    def pause_items(self) -> list[Item]:
        """Return what the pause menu offers for this kind of game."""
        cost = "FREE" if self.walk.hints else "COSTS *"
        items = [self.item("MAP", self.show_map), self.item("HINT", self.hint, cost)]
        items.append(self.item("RESTART", self.restart))
        code = self.walk.world.maze.code
        if code:
            text = code.upper().replace(":", ": ")  # spaces, for a narrow screen to break it at
            items.append(Item("MAZE CODE", lambda: self.game.tell("MAZE CODE", text)))
        return items

    def item(self, label: str, action: "Callable[[], None]", note: str = "") -> Item:
        """Return an item, for a page over this scene, that comes back here and then acts."""

        def come_back() -> None:
            self.game.pop()
            action()

        return Item(label, come_back, note)

    def show_map(self) -> None:
        from pocketmaze.game.scenes.overview import Overview

        self.game.push(Overview(self.game, self.walk))

    def offer_hint(self) -> None:
        """A button may have been pressed by mistake, so ask before it costs a star."""
        if self.walk.hints:
            self.hint()
        else:
            self.ask("A HINT COSTS *", "", self.item("SHOW A HINT", self.hint))

    def ask(self, title: str, text: str, yes: Item) -> None:
        from pocketmaze.game.scenes.pause import Question

        self.game.push(Question(self.game, title, text, yes))

    def hint(self) -> None:
        self.runner.stop()
        self.walk.hint()
        self.game.tune = tunes.HINT
        self.save_soon()

    def restart(self) -> None:
        self.walk.restart()
        self.show()
        self.cover()

    def _win(self) -> None:
        """The win goes into the player's progress before anything else can go wrong."""
        game = self.game
        game.progress.forget(self.paused)
        game.wants_saving = True
        game.tune = tunes.WIN
        self.celebrate()

    def celebrate(self) -> None:
        game, walk = self.game, self.walk
        progress = game.progress
        result = Record(walk.stars, walk.ms // 100, walk.world.moves)
        counts = self.counts
        before = self.records.best(walk.level) if counts else Record()
        if counts:
            self.records.note(walk.level, result)
        elif self.paused.name.endswith(f":{progress.free_play.seed}"):
            progress.free_play.seed = None
        from pocketmaze.game.scenes.win import Win

        is_best = result.stars >= before.stars > 0 and result.tenths < before.tenths
        game.replace(Win(game, self.paused, walk, result, is_best, counts))
