"""What every screen is made of. Each of the other modules here is a screen or a few.

A screen imports those that it leads to only when they are chosen, so the title is up sooner.
"""

from pocketmaze.compat import const
from pocketmaze.game import tunes
from pocketmaze.game.controls import BACK, CHOOSE, GO, MENU, OK, SHIFT, TURN
from pocketmaze.maze import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pocketmaze.game.game import Game
    from pocketmaze.game.progress import Paused
    from pocketmaze.game.puzzle import Puzzle
    from pocketmaze.game.walk import Walk
    from pocketmaze.maze import Maze
    from pocketmaze.protocols import View, Views


class Scene:
    """One screen. It never draws: it names the view that can."""

    paused: "Paused | None" = None  # the game that it plays
    mode: "int | None" = None  # the kind of game that it plays or offers, for a board to load early
    is_drawn_on = False  # a finger draws on it, and makes no gestures

    def __init__(self, game: "Game") -> None:
        self.game = game

    def view(self, views: "Views") -> "View":
        raise NotImplementedError

    def holds(self) -> dict[str, int]:
        """Return the action that each button gives here if it is held."""
        return self.game.controls.holds()

    def show(self) -> None:
        """It has come to the top of the stack, for the first time or again."""

    def cover(self) -> None:
        """Another scene is about to go over it."""

    def suspend(self) -> None:
        """The player is leaving. Put into the game's progress anything that is not there yet."""

    def save(self) -> None:
        """Write any work that is no part of the progress, or raise SaveError."""

    def act(self, action: int) -> None:
        """Take a press: a direction, or one of the actions in `controls`."""

    def take_letter(self, letter: str) -> None:
        """Take a character that was typed, where there is a keyboard."""

    def update(self, ms: int, held: int) -> None:
        """Let time pass. Bit n of `held` is set while a button is held that gives action n."""

    @property
    def to_share(self) -> "Walk | Maze | Puzzle | None":
        """What a link to this scene would lead to."""
        return None

    @property
    def busy(self) -> bool:
        """Whether something is moving, or a press would be ignored."""
        return False


class Item:
    """A line of a menu: what it says, what choosing it calls, and a note at its right."""

    def __init__(self, label: str, action: "Callable[[], None]", note: str = "") -> None:
        self.label = label
        self.action = action
        self.note = note


class Page(Scene):
    """A title, lines of text, and the items of `menu`. With no items, the cursor turns pages.

    Text is in capitals, and may use any symbol that shared/art draws: `$` is a gem, `*` a star.
    """

    title = ""  # with none, the game's name is drawn
    lines: "Sequence[str]" = ()
    stars = 0  # shown large
    world = 0  # whose colours it has
    beat = 0  # counts up, on a page that moves; lines that do not fit above the items take turns
    rows = 0  # how many items to show at once, if not as many as fit

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.items: Sequence[Item] = ()
        self.cursor = 0

    @property
    def legend(self) -> str:
        """What it says at its foot. The buttons' names can change while it is open."""
        return self.game.controls.legend

    def menu(self) -> "Sequence[Item]":
        """Return the items. This is asked again after each choice, so notes stay true."""
        return ()

    def back(self) -> None:
        self.game.pop()

    def finish(self) -> None:
        """The player has chosen to go on from the last page of text."""
        self.back()

    def view(self, views: "Views") -> "View":
        return views.page(self)

    def show(self) -> None:
        self.items = self.menu()
        self.cursor = min(self.cursor, max(len(self.items) - 1, 0))

    def act(self, action: int) -> None:
        action = UP if action == TURN | SHIFT else action & ~SHIFT
        length = len(self.items) or self.game.count_pages(self)
        if action in (UP, DOWN, TURN):
            self.cursor = (self.cursor + (-1 if action == UP else 1)) % length
        elif action in (BACK, MENU, LEFT) and len(self.game.stack) > 1:
            self._do(self.back)
        elif action in (OK, CHOOSE, GO, RIGHT):
            if self.items:
                self._take(self.items[self.cursor])
            elif self.cursor + 1 < length:
                self.cursor += 1
            else:
                self._do(self.finish)

    def choose(self, label: str) -> bool:
        """Take the item with this label, and return whether there is one."""
        for index, item in enumerate(self.items):
            if item.label == label:
                self.cursor = index
                self._take(item)
                return True
        return False

    def _take(self, item: Item) -> None:
        game = self.game
        game.chosen = game.chosen[: len(game.stack) - 1] + [item.label]
        self._do(item.action)

    def _do(self, action: "Callable[[], None]") -> None:
        self.game.tune = tunes.CLICK
        self.game.wants_saving = True
        action()
        if self.game.scene is self:
            self.show()


class Notice(Page):
    """A message, over the scene that it goes back to."""

    def __init__(self, game: "Game", title: str, text: str) -> None:
        super().__init__(game)
        self.title = title
        self.lines = (text,)

    @property
    def legend(self) -> str:
        return self.game.controls.prompt("OK")
