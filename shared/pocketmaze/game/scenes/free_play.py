"""Choose a maze of any size, style and seed."""

from pocketmaze.game.page import Page
from pocketmaze.maze import STYLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.page import Item

_SIZES = ((15, 9), (31, 15), (63, 31), (127, 63), (255, 255))


def enter(game: "Game", change: "str | None") -> None:
    style, width, height, fog = game.free_play
    if change == "play":
        game.go("begin", (style, width, height, game.take_seed()))
        return
    if change == "style":
        style = STYLES[(STYLES.index(style) + 1) % len(STYLES)]
    elif change == "size":
        width, height = ([size for size in _SIZES if size[0] > width] or _SIZES)[0]
    elif change == "fog":
        fog = not fog
    if change:
        game.free_play = (style, width, height, fog)
        game.unsaved = True

    seed = str(game.seed)
    items: list[Item] = [
        ("PLAY", "", "free_play", "play"),
        ("STYLE", style.upper(), "free_play", "style"),
        ("SIZE", f"{width}X{height}", "free_play", "size"),
        ("FOG", "ON" if fog else "OFF", "free_play", "fog"),
        (
            "SEED",
            seed if len(seed) < 13 else ".." + seed[-10:],
            "code_entry",
            (style, width, height, ""),
        ),
        ("ENTER A CODE", "", "code_entry", ()),
    ]
    page = Page(game, "FREE PLAY", ("title", None), items)
    page.cursor = [item[3] for item in items].index(change) if change else 0
