"""The menu over a maze."""

from pocketmaze.compat import const
from pocketmaze.game.scenes import Item, Page

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.game.scenes.play import Play


class Pause(Page):
    title = "PAUSED"

    def __init__(self, play: "Play") -> None:
        super().__init__(play.game)
        self.play = play

    def menu(self) -> list[Item]:
        game, play = self.game, self.play
        items = [
            Item("RESUME", self.back, f"PAR {play.walk.par}"),
            Item("MAP", lambda: self._go_back_and(play.show_map)),
            Item("HINT", lambda: self._go_back_and(play.hint), "COSTS *"),
            Item("RESTART", lambda: self._go_back_and(play.restart)),
        ]
        code = play.walk.world.maze.code
        if code:
            text = code.upper().replace(":", ": ")  # spaces, for a narrow screen to break it at
            items.append(Item("MAZE CODE", lambda: game.tell("MAZE CODE", text)))
        return items + [
            Item("SETTINGS", game.title.settings),
            Item("HELP", game.title.guide),
            Item("MAIN MENU", game.go_home),
        ]

    def _go_back_and(self, action: "Callable[[], None]") -> None:
        self.back()
        action()
