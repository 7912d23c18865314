"""The menu over a maze. Pausing saves."""

from pocketmaze.game.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.page import Item


def enter(game: "Game", _: None) -> None:
    walk = game.walk
    assert walk
    items: list[Item] = [
        ("RESUME", f"PAR {walk.par}", "resume", None),
        ("MAP", "", "overview", None),
        ("HINT", "COSTS *", "hint", None),
        ("RESTART", "", "begin", walk.level or walk),
        ("SETTINGS", "", "settings", None),
        ("HELP", "", "guide", None),
        ("MAIN MENU", "", "title", None),
    ]
    code = walk.maze.code
    if code:
        code = code.upper().replace(":", ": ")  # spaces, for a narrow screen to break it at
        items.insert(4, ("MAZE CODE", "", "notice", ("MAZE CODE", code, ("pause", None))))
    game.home = "pause"
    page = Page(game, "PAUSED", ("resume", None), items)
    if game.scene in ("settings", "guide"):
        page.point_at(game.scene)
