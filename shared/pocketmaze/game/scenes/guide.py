"""Help, made from the game's own blocks, with this board's buttons and the pieces met so far."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.controls import BACK, CHOOSE, HINT, MAP, SHIFT, TURN
from pocketmaze.game.progress import INSIDE, STEPPING
from pocketmaze.game.scenes import Page
from pocketmaze.game.worlds import FOX

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game

_BLOCKS = ("@  YOU", "(  THE WAY IN", ")  THE WAY OUT", "$  A GEM", "&  A KEY", "+  A HINT")
_IN_MAZES = ("=  NEEDS THE KEY", ";  YOUR TRAIL", "~  FOG")

# For each world, the pieces that it brings in.
_PIECES = (
    {tiles.DOOR: "A DOOR USES UP ONE KEY"},
    {tiles.MOLEHILL: "A MOLEHILL LEADS TO ITS TWIN"},
    {tiles.ICE: "ON ICE YOU SLIDE"},
    {
        tiles.TRACKS[3]: "NO WAY IN AGAINST THE ARROW",
        tiles.EARTH: "LOOSE EARTH FALLS IN BEHIND YOU",
    },
    {
        tiles.LEVER: "A LEVER FLIPS EVERY GATE",
        tiles.SHUT_GATE: "A SHUT GATE",
        tiles.OPEN_GATE: "AN OPEN GATE",
    },
    {FOX: "THE FOX TAKES TWO STEPS TO YOUR ONE, ACROSS FIRST. LEAD IT BEHIND A WALL."},
)


class Guide(Page):
    title = "HELP"

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        pieces = self._pieces_met()
        lines = list(_BLOCKS) + [f"{chr(piece)}  {rule}" for piece, rule in pieces]
        lines += list(_IN_MAZES) + self._moving()
        lines += ["IN A PUZZLE:", game.controls.undo_tip]
        if any(piece == FOX for piece, _ in pieces):
            lines.append(game.controls.wait_tip)
        if game.progress.settings & INSIDE:
            lines += self._from_inside()
        self.lines = [line for line in lines if line] + [
            "FOR *** TAKE EVERY GEM, KEEP TO PAR AND USE NO HINT."
        ]

    def _pieces_met(self) -> list[tuple[int, str]]:
        """Return those of the worlds that are open, and of any level that is paused."""
        progress = self.game.progress
        in_play: set[int] = set()
        for paused in progress.paused:
            if paused.walk:
                world = paused.walk.world
                in_play.update(world.pieces.values())
                in_play.update((FOX,) if world.fox else ())
        if in_play.intersection(tiles.TRACKS):
            in_play.add(tiles.TRACKS[3])
        met = []
        for number, pieces in enumerate(_PIECES):
            if progress.campaign.is_world_open(number) or in_play.intersection(pieces):
                met += sorted(pieces.items(), key=lambda piece: -piece[0])
        return met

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
