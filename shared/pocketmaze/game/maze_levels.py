"""What each of the 999 mazes is made of. Saved best times depend on this, so it must not change."""

from pocketmaze.compat import const
from pocketmaze.game.setup import set_up
from pocketmaze.generators import generate
from pocketmaze.tutorial import hand_made

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk


class Plan:
    """A generated level. `tip` brings in a new idea."""

    def __init__(
        self,
        style: str,
        width: int,
        height: int,
        seed: int,
        gems: int = 0,
        key: bool = False,
        fog: bool = False,
        tip: str = "",
    ) -> None:
        self.style = style
        self.width = width
        self.height = height
        self.seed = seed
        self.gems = gems
        self.key = key
        self.fog = fog
        self.tip = tip


# Level 1 is the tutorial's hand-made maze, and 2 and 3 are its others.
_OPENING = {
    2: Plan("classic", 9, 6, seed=32),
    3: Plan("classic", 15, 25, seed=32, tip="FOLLOW THE ARROW"),
    4: Plan("winding", 15, 9, seed=4, tip="A WINDING MAZE"),
    5: Plan("winding", 15, 11, seed=6, gems=2, tip="GATHER THE GEMS"),
    6: Plan("classic", 17, 11, seed=6, gems=3),
    7: Plan("winding", 17, 13, seed=7, key=True, tip="FIND THE KEY"),
    8: Plan("classic", 19, 13, seed=8, gems=2, key=True),
    9: Plan("uniform", 19, 13, seed=9, tip="A BRANCHING MAZE"),
    10: Plan("uniform", 21, 13, seed=10, gems=3, key=True),
    11: Plan("winding", 13, 9, seed=11, fog=True, tip="INTO THE FOG"),
    12: Plan("classic", 15, 11, seed=12, gems=2, fog=True),
}


def plan_of(level: int) -> Plan:
    """Return the plan of a level from 2 on. None is over 63×31, to fit any board."""
    if level in _OPENING:
        return _OPENING[level]
    fog = level % 4 == 0
    width = min(level + 10, 63)
    if fog:
        width = width * 2 // 3
    return Plan(
        style=("classic", "winding", "uniform")[level % 3],
        width=width | 1,
        height=min(width // 2 + 3, 31) | 1,
        seed=level,
        gems=min(2 + level // 10, 9),
        key=level % 2 == 1,
        fog=fog,
    )


def build_level(level: int) -> "Walk":
    if level == 1:
        return set_up(hand_made(), level=1)
    plan = plan_of(level)
    maze = generate(plan.width, plan.height, plan.seed, plan.style)
    return set_up(maze, plan.fog, level, plan.gems, plan.key)
