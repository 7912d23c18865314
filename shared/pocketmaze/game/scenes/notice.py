"""A message, and where it leads."""

from pocketmaze.game.keys import for_scheme
from pocketmaze.game.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.page import Link


def enter(game: "Game", notice: "tuple[str, str, Link]") -> None:
    title, text, onward = notice
    page = Page(game, title, onward, lines=(text,))
    page.legend = for_scheme(game, "{a} OK", "{right} OK", "{b} OK")
