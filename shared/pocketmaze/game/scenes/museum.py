"""The 2002 tutorial's three screens, one after another."""

from pocketmaze.compat import const
from pocketmaze.game.scenes import Page
from pocketmaze.generators import generate
from pocketmaze.tutorial import hand_made

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.protocols import View, Views

_CAPTIONS = ("BY HAND", "DUG OUT", "BIGGER")


class Exhibit(Page):
    def __init__(self, game: "Game", number: int) -> None:
        super().__init__(game)
        self.number = number
        self.title = _CAPTIONS[number]
        self.legend = game.controls.say("{a}", "{right}", "{b}") + (
            " NEXT" if number < 2 else " DONE"
        )
        if number == 0:
            self.maze = hand_made()
        elif number == 1:
            self.maze = generate(9, 6, 32, "classic")
        else:  # new each time, as it was then
            self.maze = generate(15, 25, game.take_seed(), "classic")

    def view(self, views: "Views") -> "View":
        return views.exhibit(self)

    def finish(self) -> None:
        if self.number < 2:
            self.game.replace(Exhibit(self.game, self.number + 1))
        else:
            self.back()
