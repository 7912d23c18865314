"""Help, made from the game's own blocks, with this board's buttons."""

from pocketmaze.game.keys import for_scheme
from pocketmaze.game.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game


def enter(game: "Game", _: None) -> None:
    lines = [
        "@  YOU",
        "(  THE WAY IN",
        ")  THE WAY OUT",
        "$  A GEM",
        "&  THE KEY",
        "=  NEEDS THE KEY",
    ]
    lines += [";  YOUR TRAIL", "+  A HINT", "~  FOG"]
    lines += for_scheme(
        game,
        "^_<> RUN|{a} PAUSE",
        "{up} RUN UP|{down} RUN DOWN|{left} RUN LEFT|{right} RUN RIGHT|HOLD ONE: PAUSE",
        "{a} TURN|{b} GO|HOLD {a}: PAUSE, OR GO BACK",
    ).split("|")
    if game.has_d_pad:
        for button, use in (("b", "HOLD {b}: ONE STEP"), ("x", "{x} MAP"), ("y", "{y} HINT")):
            if button in game.labels:
                lines.append(use.format(**game.labels))
    lines.append("FOR *** TAKE EVERY GEM, KEEP TO PAR AND USE NO HINT.")
    Page(game, "HELP", (game.home, None), lines=lines)
