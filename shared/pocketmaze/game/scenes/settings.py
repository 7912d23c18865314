"""Sound, and whether a press on a d-pad runs or steps."""

from pocketmaze.game.game import MUTED, STEPPING
from pocketmaze.game.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.page import Item


def enter(game: "Game", toggle: "int | None") -> None:
    if toggle:
        game.settings ^= toggle
        game.unsaved = True
    items: list[Item] = [("SOUND", "OFF" if game.settings & MUTED else "ON", "settings", MUTED)]
    if game.has_d_pad:
        items.append(
            ("A PRESS", "STEPS" if game.settings & STEPPING else "RUNS", "settings", STEPPING)
        )
    items.append(("DONE", "", game.home, None))
    Page(game, "SETTINGS", (game.home, None), items).cursor = 1 if toggle == STEPPING else 0
