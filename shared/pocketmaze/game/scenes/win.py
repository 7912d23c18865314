"""The stars and the score of the walk just won."""

from pocketmaze.game.page import Page
from pocketmaze.game.records import LAST_LEVEL, best, clock_text, note_win, stars_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.page import Item


def enter(game: "Game", _: None) -> None:
    walk = game.walk
    assert walk
    game.walk = None
    tenths = walk.ms // 100
    time = "TIME " + clock_text(tenths)
    items: list[Item] = [
        ("PLAY AGAIN", "", "begin", walk.level or walk),
        ("MAIN MENU", "", "title", None),
    ]
    if walk.level:
        before = best(game.records, walk.level)
        note_win(game.records, walk)
        if before[0] and before[1] != best(game.records, walk.level)[1]:
            time += " BEST"
        if walk.level < LAST_LEVEL:
            items.insert(0, ("NEXT LEVEL", "", "begin", walk.level + 1))
    elif walk.maze.recipe:
        items.insert(0, ("NEW MAZE", "", "begin", walk.maze.recipe[:3] + (game.take_seed(),)))
    steps = f"STEPS {walk.steps} PAR {walk.par}"
    if len(steps) > 17:
        steps = f"{walk.steps} PAR {walk.par}"
    title = f"LEVEL {walk.level} CLEAR!" if walk.level else "YOU GOT OUT!"
    Page(game, title, ("title", None), items, (time, steps)).stars = stars_for(walk)
    game.tune = b"\x83\xa5\xc4\x00\xa5\xf7\xf7\xf7"
    game.unsaved = True
