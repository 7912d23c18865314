"""The mazes that were put on the board with the game."""

from pocketmaze.compat import const
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.starting import start
from pocketmaze.game.setup import set_up

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.protocols import Shelf


class MyMazes(Page):
    title = "MY MAZES"

    def __init__(self, game: "Game", shelf: "Shelf") -> None:
        super().__init__(game)
        self.shelf = shelf

    def menu(self) -> list[Item]:
        return [self._item(name) for name in self.shelf.names()]

    def _item(self, name: str) -> Item:
        return Item(name, lambda: start(self.game, lambda: set_up(self.shelf.load(name))))
