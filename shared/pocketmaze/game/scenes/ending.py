"""The end of the campaign: the mole comes home, and not alone."""

from pocketmaze.compat import const
from pocketmaze.game.progress import LAST_PUZZLE
from pocketmaze.game.scenes import Page
from pocketmaze.game.tunes import tune_of

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.protocols import View, Views

_BEAT_MS = const(80)
_TUNE = """
C5 - E5 - G5 - - E5 G5 - A5 - G5 - - - F5 - E5 - D5 - - E5 F5 - D5 - G5 - - - .
C5 - E5 - G5 - - E5 G5 - A5 - C6 - - - B5 - A5 - G5 - F5 - E5 - D5 - C5 - - - - - - -
"""

# The acts, each with the words that go under it.
RUNNING = const(0)
CORNERED = const(1)
FRIENDS = const(2)
PARTY = const(3)
_STORY = (
    "HOME IS NEAR, BUT HERE COMES THE FOX!",
    "WAIT! IT PANTS. YOU DROPPED THIS GEM.",
    "IT RAN ALL THAT WAY TO GIVE IT BACK.",
    "THERE IS CAKE FOR ALL. THE END",
)


class Ending(Page):
    act_number = RUNNING
    ms = 0

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.world = 1  # the meadow
        self.lines = (_STORY[RUNNING],)

    @property
    def legend(self) -> str:
        return self.game.controls.prompt("OK")

    def view(self, views: "Views") -> "View":
        return views.ending(self)

    def update(self, ms: int, held: int) -> None:  # noqa: ARG002
        self.ms += ms
        self.beat = self.ms // _BEAT_MS

    def act(self, action: int) -> None:  # noqa: ARG002
        """Any press goes on."""
        game = self.game
        if self.act_number < PARTY:
            self.act_number += 1
            self.lines = (_STORY[self.act_number],)
            self.ms, self.beat = 0, -1  # so that the view sees a change
            game.tune = tune_of(_TUNE if self.act_number == PARTY else "E5 G5")
            return
        stars, most = game.progress.campaign.stars_in(1, LAST_PUZZLE), 3 * LAST_PUZZLE
        more = "A PERFECT MOLE!" if stars == most else "THE REST ARE STILL DOWN THERE."
        game.go_home()
        game.tell(f"{stars} OF {most} *", more)
