"""The map. Any button that chooses or goes back returns to the maze."""

from pocketmaze.game.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game


def enter(game: "Game", _: None) -> None:
    Page(game, "MAP", ("resume", None))
