"""Enter a maze code a character at a time, with two buttons or more."""

from pocketmaze.compat import const
from pocketmaze.game.scenes import Item, Page
from pocketmaze.generators import check_style_and_seed
from pocketmaze.maze import MAX_SIDE, STYLES, count_blocks

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game

_FIELDS = ("WIDTH", "HEIGHT", "SEED")


class StyleEntry(Page):
    title = "STYLE"

    def menu(self) -> list[Item]:
        return [self._item(style) for style in STYLES]

    def _item(self, style: str) -> Item:
        return Item(style.upper(), lambda: self.game.push(NumberEntry(self.game, style, [])))


class NumberEntry(Page):
    """Asks for the first of the code's numbers that is not among those `entered`.

    Each field stands over the one before, so going back finds that as it was typed.
    """

    rows = 1

    def __init__(self, game: "Game", style: str, entered: list[int]) -> None:
        super().__init__(game)
        self.style = style
        self.entered = entered
        self.title = _FIELDS[len(entered)]
        self._set_typed("")

    def menu(self) -> list[Item]:
        is_seed = self.title == "SEED"
        items = [Item(self.typed[-12:], self.accept, "DONE")] if self.typed.strip("-") else []
        if len(self.typed) < (20 if is_seed else 4):
            symbols = "1234567890-" if is_seed and not self.typed else "1234567890"
            items += [self._key(symbol) for symbol in symbols]
        return items + ([Item("RUB OUT", self.back)] if self.typed else [])

    def back(self) -> None:
        if self.typed:
            self._set_typed(self.typed[:-1])
        else:
            super().back()

    def accept(self) -> None:
        game = self.game
        numbers = self.entered + [int(self.typed, 10)]
        fault = self._fault(numbers)
        if fault:
            self.lines = (fault,)
        elif len(numbers) < len(_FIELDS):
            game.push(NumberEntry(game, self.style, numbers))
        else:
            choices = game.progress.free_play
            choices.style = self.style
            choices.width, choices.height, choices.seed = numbers
            while isinstance(game.scene, (NumberEntry, StyleEntry)):
                game.pop()

    def _fault(self, numbers: list[int]) -> str:
        """Return what is wrong with the last of the numbers, if anything."""
        try:
            if self.title == "SEED":
                check_style_and_seed(self.style, numbers[-1])
            else:
                count_blocks(numbers[-1], 2 if self.title == "WIDTH" else numbers[0])
        except ValueError:
            if self.title == "SEED":
                return "THE SEED IS TOO LONG"
            return f"{self.title} MUST BE {1 + (self.entered == [1])} TO {MAX_SIDE}"
        return ""

    def _key(self, symbol: str) -> Item:
        return Item(self.typed[-12:] + symbol, lambda: self._set_typed(self.typed + symbol), "^_")

    def _set_typed(self, typed: str) -> None:
        self.typed = typed
        self.lines = ("A DIGIT AT A TIME",)
        self.cursor = 0
