"""The map. Any button that chooses or goes back returns to the maze."""

from pocketmaze.compat import const
from pocketmaze.game.controls import MAP, MENU
from pocketmaze.game.scenes import Page

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.walk import Walk
    from pocketmaze.protocols import View, Views

_MARKERS_ON_MS = const(1200)
_BLINK_MS = const(1800)


class Overview(Page):
    def __init__(self, game: "Game", walk: "Walk") -> None:
        super().__init__(game)
        self.walk = walk
        self.blink_ms = 0

    def view(self, views: "Views") -> "View":
        return views.map(self)

    def act(self, action: int) -> None:
        super().act(MENU if action == MAP else action)

    def update(self, ms: int, held: int) -> None:  # noqa: ARG002
        self.blink_ms = (self.blink_ms + ms) % _BLINK_MS

    @property
    def markers_on(self) -> bool:
        return self.blink_ms < _MARKERS_ON_MS
