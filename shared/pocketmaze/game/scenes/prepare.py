"""The second half of starting a maze, apart so that the generator can be unloaded first."""

from pocketmaze.game.setup import set_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.maze import Maze


def enter(game: "Game", parts: "tuple[Maze, int, int, bool, bool]") -> None:
    try:
        game.walk = set_up(*parts)
        game.go("resume")
    except ValueError as error:
        game.go("notice", ("SORRY", str(error), ("title", None)))
