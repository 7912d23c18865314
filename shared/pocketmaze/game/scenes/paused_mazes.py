"""Every unfinished maze, when a command, a link or a second window has left more than one."""

from pocketmaze.compat import const
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.starting import resume

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.progress import Paused


def _label(paused: "Paused") -> str:
    """A name is a code, or for a drawn maze the same form with a hash in place of the seed."""
    style, size, _ = paused.name.upper().split(":")
    return paused.label or style.partition("-")[0] + " " + size


class PausedMazes(Page):
    title = "PAUSED MAZES"

    def menu(self) -> list[Item]:
        return [self._item(paused) for paused in self.game.progress.paused]

    def _item(self, paused: "Paused") -> Item:
        return Item(_label(paused), lambda: self.game.push(PausedMaze(self.game, paused)))


class PausedMaze(Page):
    def __init__(self, game: "Game", paused: "Paused") -> None:
        super().__init__(game)
        self.maze = paused
        self.title = _label(paused)

    def menu(self) -> list[Item]:
        return [Item("RESUME", self.resume), Item("GIVE IT UP", self.give_up)]

    def resume(self) -> None:
        resume(self.game, self.maze)

    def give_up(self) -> None:
        self.game.progress.forget(self.maze)
        self.game.go_home()
