"""Back to the maze, or to a page that a notice interrupted."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.page import Page


def enter(game: "Game", page: "Page | None") -> None:
    game.page = page
