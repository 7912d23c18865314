"""Enter a maze code a character at a time, with two buttons or more."""

from pocketmaze.game.page import Page
from pocketmaze.generators import check_style_and_seed
from pocketmaze.maze import STYLES, count_blocks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketmaze.game.game import Game
    from pocketmaze.game.page import Item

_BACK = ("free_play", None)


def enter(game: "Game", parts: "tuple[Any, ...]") -> None:
    """`parts` are the style and the numbers so far; a last one still being typed is a string."""
    if not parts:
        items: list[Item] = [(style.upper(), "", "code_entry", (style, "")) for style in STYLES]
        Page(game, "STYLE", _BACK, items)
    elif isinstance(parts[-1], str):
        _ask_digit(game, parts[:-1], parts[-1])
    elif len(parts) < 4:
        _ask_digit(game, parts, "")
    else:
        try:
            check_style_and_seed(parts[0], parts[3])
            count_blocks(parts[1], parts[2])
        except ValueError:
            text = "SIDES GO FROM 1 TO 1023, NOT BOTH 1. A SEED HAS 64 BITS."
            game.go("notice", ("NO SUCH MAZE", text, _BACK))
            return
        game.free_play = parts[:3] + game.free_play[3:]
        game.seed = parts[3]
        game.unsaved = True
        game.go(*_BACK)


def _ask_digit(game: "Game", done: "tuple[Any, ...]", typed: str) -> None:
    is_seed = len(done) == 3
    shown = typed[-12:]
    items: list[Item] = []
    if typed.strip("-"):
        items.append((shown, "DONE", "code_entry", done + (int(typed, 10),)))
    if len(typed) < (20 if is_seed else 4):
        for symbol in "1234567890-" if is_seed and not typed else "1234567890":
            items.append((shown + symbol, "^_", "code_entry", done + (typed + symbol,)))
    back = ("code_entry", done + (typed[:-1],)) if typed else _BACK
    title = ("WIDTH", "HEIGHT", "SEED")[len(done) - 1]
    Page(game, title, back, items, ("A DIGIT AT A TIME",)).rows = 1
