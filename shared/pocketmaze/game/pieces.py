"""Each puzzle piece as the player meets it: its world, its name and its rule."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.worlds import FOX

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.progress import Progress


class Piece:
    """`picture` is its tile, or FOX. One with no `rule` has the rule of the one before."""

    def __init__(self, letter: str, picture: int, name: str, rule: str = "") -> None:
        self.letter = letter
        self.picture = picture
        self.name = name
        self.rule = rule


_FOX_RULE = "THE FOX TAKES TWO STEPS TO YOUR ONE, ACROSS FIRST. LEAD IT BEHIND A WALL."
BY_WORLD = (
    (Piece("D", tiles.DOOR, "DOOR", "A DOOR USES UP ONE KEY"),),
    (Piece("1", tiles.MOLEHILL, "MOLEHILL", "A MOLEHILL LEADS TO ITS TWIN"),),
    (Piece("~", tiles.ICE, "ICE", "ON ICE YOU SLIDE"),),
    (
        Piece(">", tiles.TRACKS[3], "TRACK RIGHT", "NO WAY IN AGAINST THE ARROW"),
        Piece("V", tiles.TRACKS[2], "TRACK DOWN"),
        Piece("<", tiles.TRACKS[1], "TRACK LEFT"),
        Piece("^", tiles.TRACKS[0], "TRACK UP"),
        Piece(":", tiles.EARTH, "LOOSE EARTH", "LOOSE EARTH FALLS IN BEHIND YOU"),
    ),
    (
        Piece("/", tiles.LEVER, "LEVER", "A LEVER FLIPS EVERY GATE"),
        Piece("]", tiles.OPEN_GATE, "OPEN GATE", "AN OPEN GATE"),
        Piece("[", tiles.SHUT_GATE, "SHUT GATE", "A SHUT GATE"),
    ),
    (Piece("F", FOX, "FOX", _FOX_RULE),),
)


def pieces_met(progress: "Progress", letters: str = "") -> list[Piece]:
    """Return those of each world that is open, or has a piece in a paused level or in `letters`."""
    in_play: set[int] = set()
    for paused in progress.paused:
        if paused.walk:
            world = paused.walk.world
            in_play.update(world.pieces.values())
            in_play.update((FOX,) if world.fox else ())
    met: list[Piece] = []
    for number, pieces in enumerate(BY_WORLD):
        is_seen = any(piece.picture in in_play or piece.letter in letters for piece in pieces)
        if is_seen or progress.campaign.is_world_open(number):
            met += pieces
    return met
