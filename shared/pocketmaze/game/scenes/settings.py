"""Sound, the view, and whether a press on a d-pad runs or steps."""

from pocketmaze.game.controls import D_PAD
from pocketmaze.game.progress import INSIDE, MUTED, STEPPING
from pocketmaze.game.scenes import Item, Page


class Settings(Page):
    title = "SETTINGS"

    def menu(self) -> list[Item]:
        items = [self._switch("SOUND", MUTED, "ON", "OFF")]
        items.append(self._switch("VIEW", INSIDE, "ABOVE", "INSIDE"))
        if self.game.controls.scheme == D_PAD:
            items.append(self._switch("A PRESS", STEPPING, "RUNS", "STEPS"))
        if self.game.adjustment:
            items.append(self.game.adjustment)
        return items + [Item("DONE", self.back)]

    def _switch(self, label: str, bit: int, when_clear: str, when_set: str) -> Item:
        progress = self.game.progress

        def flip() -> None:
            progress.settings ^= bit

        return Item(label, flip, when_set if progress.settings & bit else when_clear)
