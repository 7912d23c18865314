"""Mark the next stretch of the way to the nearest item, or else to the exit."""

from pocketmaze.compat import const
from pocketmaze.game.walk import ACROSS, ALONG, GEM, HINT, KIND
from pocketmaze.maze import EXIT
from pocketmaze.solver import route_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game

_STRETCH = const(20)


def enter(game: "Game", _: None) -> None:
    walk = game.walk
    assert walk
    maze = walk.maze
    block = walk.y * maze.width + walk.x
    route = route_to(maze, block, *((GEM, GEM) if walk.items else (KIND, EXIT))) or b""
    for direction in route[:_STRETCH]:
        block += ACROSS[direction] + ALONG[direction] * maze.width
        maze.data[block] |= HINT
    walk.hints = min(walk.hints + 1, 3)
    game.tune = b"\xa5\x83"
    game.go("resume")
