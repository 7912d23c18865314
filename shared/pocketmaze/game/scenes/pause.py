"""The menu over a maze, and the questions that a maze asks."""

from pocketmaze.compat import const
from pocketmaze.game.scenes import Item, Page

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.scenes.play import Play


class Pause(Page):
    def __init__(self, play: "Play") -> None:
        super().__init__(play.game)
        self.play = play
        self.title = play.paused.label or "PAUSED"

    def menu(self) -> list[Item]:
        game, walk = self.game, self.play.walk
        has_par = walk.par and not walk.allowed_ms
        first = [Item("RESUME", self.back, f"PAR {walk.par}" if has_par else "")]
        last = [
            Item("SETTINGS", game.title.settings),
            Item("HELP", game.title.guide),
            Item("MAIN MENU", game.go_home),
        ]
        return first + self.play.pause_items() + last


class Question(Page):
    """Its first item says no, so that a second stray press does no harm."""

    def __init__(
        self, game: "Game", title: str, text: str, yes: Item, no: str = "KEEP TRYING"
    ) -> None:
        super().__init__(game)
        self.title = title
        self.lines = (text,) if text else ()
        self.yes = yes
        self.no = no

    def menu(self) -> list[Item]:
        return [Item(self.no, self.back), self.yes]
