"""The first screen. Its first item plays."""

from pocketmaze.game.page import Page
from pocketmaze.game.records import next_level

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.page import Item


def enter(game: "Game", _: None) -> None:
    game.walk = game.set_aside or game.walk
    game.set_aside = None
    level = next_level(game.records)
    items: list[Item] = [
        ("PLAY", f"LEVEL {level}", "begin", level),
        ("LEVELS", "", "levels", None),
        ("FREE PLAY", "", "free_play", None),
        ("2002 MAZES", "", "museum", 0),
        ("SETTINGS", "", "settings", None),
        ("HELP", "", "guide", None),
    ]
    if game.shelf and game.shelf.names():
        items.insert(3, ("MY MAZES", "", "my_mazes", None))
    if game.walk:
        note = f"LEVEL {game.walk.level}" if game.walk.level else ""
        items.insert(0, ("RESUME", note, "resume", None))
    game.home = "title"
    Page(game, "", None, items).point_at(game.scene)
