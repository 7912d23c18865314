"""The mazes that were put on the board with the game."""

from pocketmaze.compat import const
from pocketmaze.game.progress import MAZE, PUZZLE
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.starting import build_own, start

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
        return Item(name, lambda: self._play(name))

    def _play(self, name: str) -> None:
        mode = PUZZLE if self.shelf.is_puzzle(name) else MAZE
        start(self.game, lambda: build_own(self.shelf.load(name)), mode)
