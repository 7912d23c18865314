"""A screen that is not the maze: a title, lines of text, and things to choose."""

from pocketmaze.compat import const
from pocketmaze.game.actions import BACK, CHOOSE, GO, MAP, MENU, OK, TURN
from pocketmaze.game.keys import for_scheme
from pocketmaze.maze import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketmaze.game.game import Game
    from pocketmaze.maze import Maze

    Link = tuple[str, object]  # a scene, and the detail to enter it with
    Item = tuple[str, str, str, object]  # a label, a note at its right, and a link

_CLICK = b"\xc4"
_DEAF_MS = const(400)


class Page:
    """Making one shows it. With no items, the cursor turns pages of text instead.

    The text may use any character that shared/art draws: `$` is a gem, `*` a star, and so on.
    """

    stars = 0  # of a win, shown large
    rows = 0  # how many items to show at once, if not as many as fit
    maze: "Maze | None" = None  # to draw as in 2002, in place of everything else
    onward: "Link | None" = None  # where choosing leads when there are no items, if not back

    def __init__(
        self,
        game: "Game",
        title: str,
        back: "Link | None",
        items: "Sequence[Item]" = (),
        lines: "Sequence[str]" = (),
    ) -> None:
        self.title = title
        self.back = back
        self.items = items
        self.lines = lines
        self.length = len(items) or 1  # for text, the view sets how many pages it takes
        self.cursor = 0
        self.legend = for_scheme(
            game, "^_ PICK  {a} OK", "{up}/{down} PICK {right} OK", "{a} NEXT  {b} OK"
        )
        game.page = self

    def point_at(self, scene: str) -> None:
        """Put the cursor on the item, if any, that leads to `scene`: the one just come from."""
        for index, item in enumerate(self.items):
            if item[2] == scene:
                self.cursor = index
                break

    def is_deaf(self, game: "Game") -> bool:
        """A press meant for the last corner of the maze must not dismiss the win."""
        return self.stars > 0 and game.shown_ms < _DEAF_MS

    def act(self, game: "Game", action: int) -> None:
        if self.is_deaf(game):
            return
        link = None
        if action in (UP, DOWN, TURN):
            self.cursor = (self.cursor + (-1 if action == UP else 1)) % self.length
        elif action in (OK, CHOOSE, GO, RIGHT):
            if self.items:
                link = self.items[self.cursor][2:]
            elif self.cursor + 1 < self.length:
                self.cursor += 1
            else:
                link = self.onward or self.back
        elif action in (BACK, MENU, LEFT) or (action == MAP and game.scene == "overview"):
            link = self.back
        if link:
            game.tune = _CLICK
            game.go(*link)
