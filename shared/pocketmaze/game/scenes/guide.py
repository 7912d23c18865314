"""Help, made from the game's own blocks, with this board's buttons."""

from pocketmaze.compat import const
from pocketmaze.game.controls import BACK, CHOOSE, HINT, MAP
from pocketmaze.game.progress import INSIDE
from pocketmaze.game.scenes import Page

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game

_BLOCKS = (
    "@  YOU",
    "(  THE WAY IN",
    ")  THE WAY OUT",
    "$  A GEM",
    "&  THE KEY",
    "=  NEEDS THE KEY",
    ";  YOUR TRAIL",
    "+  A HINT",
    "~  FOG",
)
_SPARE_BUTTONS = {BACK: "HOLD {}: ONE STEP", MAP: "{} MAP", HINT: "{} HINT", CHOOSE: "{}: THE VIEW"}


class Guide(Page):
    title = "HELP"

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        controls = game.controls
        lines = list(_BLOCKS)
        lines += controls.say(
            "^_<> RUN|{a} PAUSE",
            "{up} RUN UP|{down} RUN DOWN|{left} RUN LEFT|{right} RUN RIGHT|HOLD ONE: PAUSE",
            "{a} TURN|{b} GO|HOLD {a}: PAUSE, OR GO BACK",
        ).split("|")
        for button, action in sorted(controls.actions.items()):
            if action in _SPARE_BUTTONS:
                lines.append(_SPARE_BUTTONS[action].format(controls.labels[button]))
        if game.progress.settings & INSIDE:
            lines.append("FROM INSIDE:")
            lines += controls.say("^ RUN|<_> TURN", "{up} RUN|{left}/{right} TURN", "").split("|")
            hold = "" if controls.has_spare_button else "HOLD "
            lines.append(hold + controls.labels[controls.map_button] + ": MAP")
        self.lines = [line for line in lines if line] + [
            "FOR *** TAKE EVERY GEM, KEEP TO PAR AND USE NO HINT."
        ]
