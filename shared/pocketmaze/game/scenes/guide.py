"""Help, made from the game's own blocks, with this board's buttons and the pieces met so far."""

from pocketmaze.game.controls import BACK, CHOOSE, HINT, MAP, SHIFT, TURN
from pocketmaze.game.pieces import pieces_met
from pocketmaze.game.progress import INSIDE, STEPPING
from pocketmaze.game.scenes import Page
from pocketmaze.game.worlds import FOX

_BLOCKS = ("@  YOU", "(  THE WAY IN", ")  THE WAY OUT", "$  A GEM", "&  A KEY", "+  A HINT")
_IN_MAZES = ("=  NEEDS THE KEY", ";  YOUR TRAIL", "~  FOG")


class Guide(Page):
    title = "HELP"

    def show(self) -> None:
        super().show()
        game = self.game
        pieces = pieces_met(game.progress)
        lines = list(_BLOCKS) + [f"{chr(one.picture)}  {one.rule}" for one in pieces if one.rule]
        lines += list(_IN_MAZES) + self._moving()
        lines += ["IN A PUZZLE:", game.controls.undo_tip]
        if any(piece.picture == FOX for piece in pieces):
            lines.append(game.controls.wait_tip)
        if game.progress.settings & INSIDE:
            lines += self._from_inside()
        self.lines = [line for line in lines if line] + [
            "FOR *** TAKE EVERY GEM, KEEP TO PAR AND USE NO HINT."
        ]

    def _moving(self) -> list[str]:
        controls = self.game.controls
        if controls.own_help:
            return list(controls.own_help)
        is_stepping = self.game.progress.settings & STEPPING
        lines = controls.say(
            "^_<> STEP|{a} PAUSE" if is_stepping else "^_<> RUN|{a} PAUSE",
            "{up} RUN UP|{down} RUN DOWN|{left} RUN LEFT|{right} RUN RIGHT|HOLD {up}: PAUSE",
            "{a} TURN|{b} GO|HOLD {a}: PAUSE, OR GO BACK",
        ).split("|")
        spare = {MAP: "{} MAP", HINT: "{} HINT", CHOOSE: "{}: THE VIEW"}
        spare[TURN | SHIFT] = "{} TURN THE OTHER WAY"
        spare[BACK] = "HOLD {}: RUN" if is_stepping else "HOLD {}: ONE STEP"
        for button, action in sorted(controls.actions.items()):
            if action in spare and button in controls.labels:
                lines.append(spare[action].format(controls.labels[button]))
        return lines

    def _from_inside(self) -> list[str]:
        controls = self.game.controls
        ahead = "^ STEP" if self.game.progress.settings & STEPPING else "^ RUN"
        moves = controls.say(ahead + "|<_> TURN", "{up} RUN|{left}/{right} TURN", "").split("|")
        hold = "" if controls.has_spare_button else "HOLD "
        return ["FROM INSIDE:"] + moves + [hold + controls.labels[controls.map_button] + ": MAP"]
