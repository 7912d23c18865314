"""The 2002 tutorial's three screens, one after another."""

from pocketmaze.game.page import Page
from pocketmaze.generators import generate
from pocketmaze.tutorial import hand_made

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game


def enter(game: "Game", screen: int) -> None:
    if screen == 0:
        maze = hand_made()
    elif screen == 1:
        maze = generate(9, 6, 32, "classic")
    else:
        maze = generate(15, 25, game.take_seed(), "classic")  # new each time, as it was then
    page = Page(game, "2002", ("title", None))
    page.maze = maze
    if screen < 2:
        page.onward = ("museum", screen + 1)
