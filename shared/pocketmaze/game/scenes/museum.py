"""The 2002 tutorial's three screens, one after another, with its digger at work in two."""

from array import array

from pocketmaze.compat import const
from pocketmaze.digging import dig
from pocketmaze.game.scenes import Page
from pocketmaze.generators import generate
from pocketmaze.maze import WALL, Maze
from pocketmaze.tutorial import hand_made

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.protocols import View, Views

_CAPTIONS = ("BY HAND", "DUG OUT", "BIGGER")
_BLOCK_MS = (0, 120, 32)  # to dig a block, on each screen


class Exhibit(Page):
    """`maze` has the first `dug` blocks of `order`, and is otherwise wall."""

    def __init__(self, game: "Game", number: int) -> None:
        super().__init__(game)
        self.number = number
        self.title = _CAPTIONS[number]
        self.order = array("H")
        self.dug = self.ms = 0
        self.maze = self.finished = hand_made()
        if number:  # the last is new each time, as it was then
            width, height, seed = (9, 6, 32) if number == 1 else (15, 25, game.take_seed())
            self.finished = generate(width, height, seed, "classic")
            self.order = array("H", [y * width + x for x, y in dig(self.finished)])
            self.maze = Maze(width, height, bytes((WALL,)) * (width * height))
            self._dig()

    @property
    def legend(self) -> str:
        return self.game.controls.prompt("NEXT" if self.number < 2 else "DONE")

    def view(self, views: "Views") -> "View":
        return views.exhibit(self)

    @property
    def busy(self) -> bool:
        return self.dug < len(self.order)

    @property
    def digger(self) -> int:
        """The block that it is on, or -1."""
        return self.order[self.dug - 1] if self.busy else -1

    def update(self, ms: int, held: int) -> None:  # noqa: ARG002
        if self.busy:
            self.ms += ms
            if self.ms >= _BLOCK_MS[self.number]:
                self.ms = 0
                self._dig()

    def _dig(self) -> None:
        block = self.order[self.dug]
        self.maze.data[block] = self.finished.data[block]
        self.dug += 1

    def finish(self) -> None:
        if self.number < 2:
            self.game.replace(Exhibit(self.game, self.number + 1))
        else:
            self.back()
