"""Small mazes, one after another, against a countdown that each exit extends."""

from pocketmaze.compat import const
from pocketmaze.game import tunes
from pocketmaze.game.progress import LAST_LEVEL, RACE
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.play import Play
from pocketmaze.game.scenes.starting import begin, resume, start
from pocketmaze.game.scenes.win import Result
from pocketmaze.game.setup import set_up
from pocketmaze.generators import generate

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.walk import Walk

_START_MS = const(30000)
_MOST_MS = const(99000)
# An exit adds this for each step of the next maze's par. In the end it is less than walking takes.
_FIRST_BONUS_MS = const(260)
_BONUS_DROP_MS = const(8)
_LEAST_BONUS_MS = const(50)
_WARNINGS = const(5)  # the last seconds each tick
_TIME_UP = tunes.tune_of("G5 - E5 - C5 - G4 - - -")


def build_round(game: "Game", number: int, left_ms: int) -> "Walk":
    width, height = min(7 + number // 2 * 2, 15), min(5 + number // 5 * 2, 9)
    walk = set_up(generate(width, height, game.take_seed(), "uniform"), level=number)
    bonus = max(_FIRST_BONUS_MS - _BONUS_DROP_MS * number, _LEAST_BONUS_MS) * walk.par
    walk.mode = RACE
    walk.allowed_ms = _START_MS if number == 1 else min(left_ms + bonus, _MOST_MS)
    return walk


class TimeAttack(Page):
    title = "TIME ATTACK"
    mode = RACE
    lines = ("EXITS ADD TIME",)

    def menu(self) -> list[Item]:
        game = self.game
        paused = game.progress.paused_in(RACE)
        best = f"BEST {game.progress.best_race}"
        items = [Item("START", lambda: start(game, lambda: build_round(game, 1, 0), RACE), best)]
        if paused and paused.begun:
            items.insert(0, Item("RESUME", self.resume, f"SCORE {paused.level - 1}"))
        return items

    def resume(self) -> None:
        paused = self.game.progress.paused_in(RACE)
        if paused:
            resume(self.game, paused)


class RacePlay(Play):
    """The walk's level is the number of this maze, so the score is one less."""

    @property
    def tip(self) -> str:
        return "MOVE TO START" if self.walk.level == 1 else ""

    @property
    def to_share(self) -> None:
        """A race is no one maze."""

    def update(self, ms: int, held: int) -> None:
        walk = self.walk
        seconds = (walk.allowed_ms - walk.ms) // 1000
        if walk.level > 1 and not walk.world.moves:  # only the first maze waits for the player
            walk.ms += ms
        super().update(ms, held)
        if walk.world.won:
            return
        if walk.ms >= walk.allowed_ms:
            self._end()
        elif (walk.allowed_ms - walk.ms) // 1000 < min(seconds, _WARNINGS):
            self.game.tune = tunes.CLICK

    def save_soon(self) -> None:
        """Writing would stop the game while the clock ran on."""

    def pause_items(self) -> list[Item]:
        return [self.item("GIVE UP", self._end)]

    def show_map(self) -> None:
        self.pause()

    def offer_hint(self) -> None:
        self.pause()

    def celebrate(self) -> None:
        game, walk = self.game, self.walk
        game.progress.best_race = max(game.progress.best_race, walk.level)
        number = min(walk.level + 1, LAST_LEVEL)
        begin(game, lambda: build_round(game, number, walk.allowed_ms - walk.ms))
        game.tune = tunes.KEY
        game.scene.cover()  # so that it is saved

    def _end(self) -> None:
        game = self.game
        game.progress.forget(self.paused)
        game.wants_saving = True
        game.tune = _TIME_UP
        game.replace(RaceOver(game, self.walk.level - 1))


class RaceOver(Result):
    title = "TIME IS UP!"

    def __init__(self, game: "Game", score: int) -> None:
        super().__init__(game)
        best = game.progress.best_race
        self.lines = (f"SCORE {score}", "YOUR BEST!" if score == best > 0 else f"BEST {best}")

    def menu(self) -> list[Item]:
        game = self.game
        return [
            Item("RACE AGAIN", lambda: begin(game, lambda: build_round(game, 1, 0))),
            Item("MAIN MENU", self.back),
        ]
