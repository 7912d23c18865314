"""Enter a maze code a character at a time, with two buttons or more."""

from pocketmaze.compat import const
from pocketmaze.game.scenes import Item, Notice, Page
from pocketmaze.generators import check_style_and_seed
from pocketmaze.maze import STYLES, count_blocks

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game

_FIELDS = ("WIDTH", "HEIGHT", "SEED")


class StyleEntry(Page):
    title = "STYLE"

    def menu(self) -> list[Item]:
        return [self._item(style) for style in STYLES]

    def _item(self, style: str) -> Item:
        return Item(style.upper(), lambda: self.game.replace(NumberEntry(self.game, style, [])))


class NumberEntry(Page):
    """Asks for the first of the code's numbers that is not among those `entered`."""

    lines = ("A DIGIT AT A TIME",)
    rows = 1

    def __init__(self, game: "Game", style: str, entered: list[int]) -> None:
        super().__init__(game)
        self.style = style
        self.entered = entered
        self.title = _FIELDS[len(entered)]
        self.typed = ""

    def menu(self) -> list[Item]:
        is_seed = self.title == "SEED"
        items = [Item(self.typed[-12:], self.accept, "DONE")] if self.typed.strip("-") else []
        if len(self.typed) < (20 if is_seed else 4):
            symbols = "1234567890-" if is_seed and not self.typed else "1234567890"
            items += [self._key(symbol) for symbol in symbols]
        return items

    def back(self) -> None:
        if self.typed:
            self._set_typed(self.typed[:-1])
        else:
            super().back()

    def accept(self) -> None:
        game = self.game
        numbers = self.entered + [int(self.typed, 10)]
        if len(numbers) < len(_FIELDS):
            game.replace(NumberEntry(game, self.style, numbers))
            return
        width, height, seed = numbers
        try:
            check_style_and_seed(self.style, seed)
            count_blocks(width, height)
        except ValueError:
            text = "SIDES GO FROM 1 TO 1023, NOT BOTH 1. A SEED HAS 64 BITS."
            game.replace(Notice(game, "NO SUCH MAZE", text))
            return
        choices = game.progress.free_play
        choices.style, choices.width, choices.height, choices.seed = self.style, width, height, seed
        game.pop()

    def _key(self, symbol: str) -> Item:
        return Item(self.typed[-12:] + symbol, lambda: self._set_typed(self.typed + symbol), "^_")

    def _set_typed(self, typed: str) -> None:
        self.typed = typed
        self.cursor = 0
