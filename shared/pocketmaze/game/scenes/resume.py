"""Play the maze, or go back to a page that a notice interrupted."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.page import Page


def enter(game: "Game", page: "Page | None") -> None:
    if page:
        game.page = page
    else:
        from pocketmaze.game.mole import Mole

        assert game.walk
        game.mole = Mole(game, game.walk)
