"""The maze in play."""

from pocketmaze.compat import const
from pocketmaze.game import tunes
from pocketmaze.game.campaign import plan_of
from pocketmaze.game.controls import BACK, CHOOSE, D_PAD, GO, HINT, MAP, MENU, SHIFT, TWO_BUTTONS
from pocketmaze.game.progress import INSIDE, STEPPING, Record
from pocketmaze.game.runner import Runner
from pocketmaze.game.scenes import Scene

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.progress import Paused
    from pocketmaze.game.walk import Walk
    from pocketmaze.protocols import View, Views


class Play(Scene):
    """`paused` is the place that the walk has in the player's progress."""

    def __init__(self, game: "Game", paused: "Paused", walk: "Walk") -> None:
        super().__init__(game)
        self.paused = paused
        self.walk = walk
        self.runner: Runner
        self.shows_heading = game.controls.scheme == TWO_BUTTONS
        self.tip = self._tip()  # shown in place of the status line until the first step

    def view(self, views: "Views") -> "View":
        return views.maze(self)

    def show(self) -> None:
        progress = self.game.progress
        progress.bring_to_front(self.paused)
        self.inside = progress.settings & INSIDE > 0 and self.walk.world.is_plain
        self.runner = Runner(self.game, self.walk, self.inside)

    def cover(self) -> None:
        """Stop the mole, and have the walk saved if there is anything in it to lose."""
        self.runner.stop()
        paused = self.paused
        self.game.progress.bring_to_front(paused)  # another window may have finished it meanwhile
        paused.begun = self.walk.begun
        paused.unsaved = paused.begun or bool(paused.tag)
        self.game.wants_saving = True

    def suspend(self) -> None:
        self.pause()

    def act(self, action: int) -> None:
        game = self.game
        if action & ~SHIFT <= GO:
            stepping = game.controls.scheme == D_PAD and game.progress.settings & STEPPING > 0
            self.runner.press(action & ~SHIFT, stepping == (action >= SHIFT))
        elif self.walk.world.won:
            self._win()
        elif action <= MENU:
            self.pause()
        elif action == MAP or (action == BACK and self.inside and game.controls.map_button == "b"):
            self.show_map()
        elif action == HINT:
            self.hint()
        elif action == CHOOSE and self.walk.world.is_plain:
            self.cover()
            game.progress.settings ^= INSIDE
            game.replace(Play(game, self.paused, self.walk))

    def update(self, ms: int, held: int) -> None:
        runner = self.runner
        runner.update(ms, held)
        if not runner.lag and self.walk.world.won:
            self._win()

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

    def show_map(self) -> None:
        from pocketmaze.game.scenes.overview import Overview

        self.game.push(Overview(self.game, self.walk))

    def hint(self) -> None:
        self.runner.stop()
        self.walk.hint()
        self.game.tune = tunes.HINT

    def restart(self) -> None:
        self.walk.restart()
        self.show()
        self.cover()

    def _win(self) -> None:
        """The win goes into the player's progress before anything else can go wrong."""
        game, walk = self.game, self.walk
        progress = game.progress
        result = Record(walk.stars, walk.ms // 100, walk.world.moves)
        is_best = False
        if walk.level:
            before = progress.records.best(walk.level)
            progress.records.note(walk.level, result)
            is_best = before.stars > 0 and before.tenths != progress.records.best(walk.level).tenths
        elif self.paused.name.endswith(f":{progress.free_play.seed}"):
            progress.free_play.seed = None
        progress.forget(self.paused)
        game.wants_saving = True
        game.tune = tunes.WIN
        from pocketmaze.game.scenes.win import Win

        game.replace(Win(game, walk, result, is_best, self.paused.aside))

    def _tip(self) -> str:
        say = self.game.controls.say
        if self.walk.level < 2:
            return say("^_<> TO THE EXIT", "{up}^ {down}_ {left}< {right}>", "{a} TURNS  {b} GOES")
        if self.walk.level == 2:
            return say("{a} PAUSES", "HOLD ONE TO PAUSE", "HOLD {a} TO PAUSE")
        return plan_of(self.walk.level).tip
