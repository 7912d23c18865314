"""Enter a maze code a character at a time, with two buttons or more."""

from pocketmaze.compat import const
from pocketmaze.extras import MOST_GEMS, MOST_LOOPS
from pocketmaze.game.progress import FreePlay
from pocketmaze.game.scenes import Item, Page
from pocketmaze.generators import check_seed
from pocketmaze.maze import MAX_SIDE, STYLES

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.game.game import Game

_NEXT_FIELD = {"WIDTH": "HEIGHT", "HEIGHT": "SEED"}


def extras(choices: FreePlay, change_loops: "Callable[[], None]", gems_step: int) -> list[Item]:
    """Return the items for what a maze has beside its style, size and seed."""

    def more_gems() -> None:
        choices.gems = min(choices.gems + gems_step, MOST_GEMS) if choices.gems < MOST_GEMS else 0

    def flip_key() -> None:
        choices.key = not choices.key

    def flip_fog() -> None:
        choices.fog = not choices.fog

    return [
        Item("LOOPS", change_loops, str(choices.loops)),
        Item("GEMS", more_gems, str(choices.gems)),
        Item("KEY", flip_key, "ON" if choices.key else "OFF"),
        Item("FOG", flip_fog, "ON" if choices.fog else "OFF"),
    ]


class StyleEntry(Page):
    title = "STYLE"

    def menu(self) -> list[Item]:
        return [self._item(style) for style in STYLES]

    def _item(self, style: str) -> Item:
        return Item(style.upper(), lambda: self.game.push(ExtrasEntry(self.game, style)))


class ExtrasEntry(Page):
    """The words after a code's style. `draft` becomes free play's choices once all is entered."""

    title = "AFTER THE STYLE"

    def __init__(self, game: "Game", style: str) -> None:
        super().__init__(game)
        self.draft = FreePlay()
        self.draft.style = style

    def menu(self) -> list[Item]:
        go_on = Item("ON TO THE SIZE", lambda: self._ask("WIDTH"))
        return [go_on] + extras(self.draft, lambda: self._ask("LOOPS"), gems_step=1)

    def _ask(self, field: str) -> None:
        self.game.push(NumberEntry(self.game, self.draft, field))


class NumberEntry(Page):
    """Asks for one of the numbers of `draft`.

    Each field stands over the one before, so going back finds that as it was typed.
    """

    rows = 1

    def __init__(self, game: "Game", draft: FreePlay, field: str) -> None:
        super().__init__(game)
        self.draft = draft
        self.title = field
        self._set_typed("")

    def menu(self) -> list[Item]:
        items = [Item(self.typed[-12:], self.accept, "DONE")] if self.typed.strip("-") else []
        items += [self._key(symbol) for symbol in self._symbols()]
        return items + ([Item("RUB OUT", self.back)] if self.typed else [])

    def take_letter(self, letter: str) -> None:
        if letter in self._symbols():
            self._set_typed(self.typed + letter)
            self.show()

    def _symbols(self) -> str:
        """Return those that can come next."""
        is_seed = self.title == "SEED"
        if len(self.typed) >= (20 if is_seed else 4):
            return ""
        return "1234567890-" if is_seed and not self.typed else "1234567890"

    def back(self) -> None:
        if self.typed:
            self._set_typed(self.typed[:-1])
        else:
            super().back()

    def accept(self) -> None:
        game, field, number = self.game, self.title, int(self.typed, 10)
        fault = self._fault(number)
        if fault:
            self.lines = (fault,)
            return
        setattr(self.draft, field.lower(), number)
        if field in _NEXT_FIELD:
            game.push(NumberEntry(game, self.draft, _NEXT_FIELD[field]))
        elif field == "LOOPS":
            game.pop()
        else:
            game.progress.free_play = self.draft
            while isinstance(game.scene, (NumberEntry, ExtrasEntry, StyleEntry)):
                game.pop()

    def _fault(self, number: int) -> str:
        """Return what is wrong with the number, if anything."""
        if self.title == "SEED":
            try:
                check_seed(number)
            except ValueError:
                return "THE SEED IS TOO LONG"
            return ""
        least, most = (0, MOST_LOOPS) if self.title == "LOOPS" else (1, MAX_SIDE)
        least += self.title == "HEIGHT" and self.draft.width == 1
        return "" if least <= number <= most else f"{self.title} MUST BE {least} TO {most}"

    def _key(self, symbol: str) -> Item:
        return Item(self.typed[-12:] + symbol, lambda: self._set_typed(self.typed + symbol), "^_")

    def _set_typed(self, typed: str) -> None:
        self.typed = typed
        self.lines = ("A DIGIT AT A TIME",)
        self.cursor = 0
