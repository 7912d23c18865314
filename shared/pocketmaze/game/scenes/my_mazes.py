"""The mazes that were put on the board with the game."""

from pocketmaze.game.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game


def enter(game: "Game", _: None) -> None:
    assert game.shelf
    items = [(name, "", "begin", name) for name in game.shelf.names()]
    Page(game, "MY MAZES", ("title", None), items)
