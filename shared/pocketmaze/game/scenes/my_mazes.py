"""The levels that the player has built, and the mazes that were put on the board with the game."""

from pocketmaze.compat import const
from pocketmaze.game.progress import MAZE, PUZZLE
from pocketmaze.game.savefile import SaveError
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.starting import build_own, start

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.puzzle import Puzzle
    from pocketmaze.maze import Maze
    from pocketmaze.protocols import Shelf


class MyMazes(Page):
    title = "MY MAZES"

    def __init__(self, game: "Game", shelf: "Shelf") -> None:
        super().__init__(game)
        self.shelf = shelf

    def menu(self) -> list[Item]:
        names = self.shelf.names()
        how = "BUILD A LEVEL AND WIN IT" if self.game.can_build else "FLASH A MAZE FILE"
        self.lines = () if names else (f"NONE YET. {how}, AND IT WILL BE HERE.",)
        return [self._item(name) for name in names]

    def _item(self, name: str) -> Item:
        return Item(name, lambda: self.game.push(MyMaze(self.game, self.shelf, name)))


class MyMaze(Page):
    def __init__(self, game: "Game", shelf: "Shelf", name: str) -> None:
        super().__init__(game)
        self.shelf = shelf
        self.title = name

    @property
    def to_share(self) -> "Maze | Puzzle":
        return self.shelf.load(self.title)

    def menu(self) -> list[Item]:
        items = [Item("PLAY", self.play)]
        if self.game.can_build:
            items.append(Item("EDIT", self.edit))
        return items + [Item("DELETE", self.delete)]

    def play(self) -> None:
        mode = PUZZLE if self.shelf.is_puzzle(self.title) else MAZE
        start(self.game, lambda: build_own(self.shelf.load(self.title)), mode)

    def edit(self) -> None:
        from pocketmaze.game.scenes.workshop import edit

        edit(self.game, self.shelf, self.title)

    def delete(self) -> None:
        ask_to_delete(self.game, self.shelf, self.title, False, "ARE YOU SURE")


def ask_to_delete(game: "Game", shelf: "Shelf", name: str, is_draft: bool, why: str) -> None:
    from pocketmaze.game.scenes.pause import Question

    def delete() -> None:
        try:
            shelf.delete(name, is_draft)
            game.go_home()
        except SaveError:
            game.tell("SORRY", "IT CANNOT BE DELETED, FOR THE DISK CANNOT BE WRITTEN.")

    game.push(Question(game, why, name, Item("DELETE IT", delete), "KEEP IT"))
