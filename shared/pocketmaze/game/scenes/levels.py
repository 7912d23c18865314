"""Replay any level reached. Past ten levels, they come in tens."""

from pocketmaze.game.page import Page
from pocketmaze.game.records import best, clock_text, next_level

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.page import Item


def enter(game: "Game", span: "tuple[int, int] | None") -> None:
    first, last = span or (1, next_level(game.records))
    group = 1
    while last - first >= 10 * group:
        group *= 10
    items: list[Item] = []
    for level in range(first, last + 1, group):
        if group > 1:
            end = min(level + group - 1, last)
            stars = sum(best(game.records, each)[0] for each in range(level, end + 1))
            items.append((f"{level}-{end}", f"{stars}*", "levels", (level, end)))
        else:
            stars, tenths, steps = best(game.records, level)
            note = f"{clock_text(tenths)[:-2]} {min(steps, 9999):3}" if stars else "NEW"
            items.append((f"{level:<3}" + "*" * stars + "%" * (3 - stars), note, "begin", level))
    title = "LEVELS" if group > 1 else "BEST TIME, STEPS"
    Page(game, title, ("levels" if span else "title", None), items).cursor = len(items) - 1
