"""Turn a size, a seed and a style into a maze."""

from pocketmaze.compat import const
from pocketmaze.maze import STYLES, Maze, count_blocks

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

_carvers: "dict[str, Callable[..., None]]" = {}


def check_seed(seed: int) -> None:
    if type(seed) is not int or not -1 <= seed >> 63 <= 0:
        raise ValueError("seed must be a whole number from -2**63 to 2**63-1")


def carver(style: str) -> "Callable[..., None]":
    """Return a style's `carve`. Its code is loaded only now, when it is wanted."""
    _carvers[style] = __import__("pocketmaze.styles." + style, None, None, ("carve",)).carve
    return _carvers[style]


def generate(
    width: int,
    height: int,
    seed: int = 0,
    style: str = "winding",
    into: "Maze | None" = None,
    loops: int = 0,
) -> Maze:
    """Return a maze with one entrance, one exit and exactly one route between any two paths.

    With `loops`, that per cent of its dead ends are then opened. The same arguments give the same
    maze everywhere, for ever. With `into`, that maze is overwritten and returned, and its array is
    reused if the number of blocks is the same.
    """
    check_seed(seed)
    name = style
    if loops != 0 or style not in STYLES:
        from pocketmaze.extras import join_style, split_style

        style, extras = split_style(style)
        loops = loops or extras.loops
        name = join_style(style, loops, extras.gems, extras.key, extras.fog)
    if into:
        maze = into
        count = count_blocks(width, height)
        if type(maze.data) is not bytearray or len(maze.data) != count:
            maze.data = bytearray(count)
        maze.width = width
        maze.height = height
    else:
        maze = Maze(width, height)
    carve = _carvers.get(style) or carver(style)  # loaded after the array has found its room
    carve(maze, seed, None)
    if loops:
        from pocketmaze.loops import open_loops

        open_loops(maze, seed, loops)
    maze.recipe = (name, width, height, seed)
    return maze
