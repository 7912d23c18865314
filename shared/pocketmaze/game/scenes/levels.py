"""The 999 mazes: play the next, or any that has been reached. Past ten, they come in tens."""

from pocketmaze.compat import const
from pocketmaze.game.progress import MAZE
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.starting import start_level

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game


class MazeLevels(Page):
    title = "999 MAZES"
    mode = MAZE

    def menu(self) -> list[Item]:
        game, level = self.game, self.game.progress.records.next_level
        return [
            Item("PLAY", lambda: start_level(game, level), f"MAZE {level}"),
            Item("LEVELS", lambda: game.push(Levels(game, 1, level))),
        ]


class Levels(Page):
    def __init__(self, game: "Game", first: int, last: int) -> None:
        super().__init__(game)
        self.first = first
        self.last = last
        self.group = 1  # levels to an item
        while last - first >= 10 * self.group:
            self.group *= 10
        self.title = "LEVELS" if self.group > 1 else "BEST TIME, STEPS"
        self.cursor = (last - first) // self.group

    def menu(self) -> list[Item]:
        item = self._group_from if self.group > 1 else self._level
        return [item(level) for level in range(self.first, self.last + 1, self.group)]

    def _group_from(self, first: int) -> Item:
        game = self.game
        last = min(first + self.group - 1, self.last)
        stars = game.progress.records.stars_in(first, last)
        return Item(f"{first}-{last}", lambda: game.push(Levels(game, first, last)), f"{stars}*")

    def _level(self, level: int) -> Item:
        best = self.game.progress.records.best(level)
        return Item(
            f"{level:<3}" + "*" * best.stars + "%" * (3 - best.stars),
            lambda: start_level(self.game, level),
            f"{best.clock[:-2]} {min(best.steps, 9999):3}" if best.stars else "NEW",
        )
