"""What each of the 999 mazes is made of. Saved best times depend on this, so it must not change."""

from pocketmaze.codes import from_code
from pocketmaze.compat import const
from pocketmaze.extras import join_style
from pocketmaze.game.setup import set_up
from pocketmaze.generators import generate
from pocketmaze.tutorial import hand_made

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk
    from pocketmaze.maze import Maze

# Level 1 is the tutorial's hand-made maze, and 2 and 3 are its others.
_OPENING = {
    2: "classic:9x6:32",
    3: "classic:15x25:32",
    4: "winding:15x9:4",
    5: "winding-gems2:15x11:6",
    6: "classic-gems3:17x11:6",
    7: "winding-key:17x13:7",
    8: "classic-gems2-key:19x13:8",
    9: "uniform:19x13:9",
    10: "uniform-gems3-key:21x13:10",
    11: "winding-fog:13x9:11",
    12: "classic-gems2-fog:15x11:12",
}
TIPS = {
    3: "FOLLOW THE ARROW",
    4: "A WINDING MAZE",
    5: "GATHER THE GEMS",
    7: "FIND THE KEY",
    9: "A BRANCHING MAZE",
    11: "INTO THE FOG",
}


def maze_of(level: int) -> "Maze":
    """None is over 63×31, to fit any board."""
    if level == 1:
        return hand_made()
    if level in _OPENING:
        return from_code(_OPENING[level])
    fog = level % 4 == 0
    width = min(level + 10, 63)
    if fog:
        width = width * 2 // 3
    style = ("classic", "winding", "uniform")[level % 3]
    name = join_style(style, 0, gems=min(2 + level // 10, 9), key=level % 2 == 1, fog=fog)
    return generate(width | 1, min(width // 2 + 3, 31) | 1, level, name)


def build_level(level: int) -> "Walk":
    return set_up(maze_of(level), level)
