"""Turn a size, a seed and a style into a maze."""

from pocketmaze.maze import STYLES, Maze, count_blocks


def check_style_and_seed(style: str, seed: int) -> None:
    if style not in STYLES:
        raise ValueError("style must be one of: " + ", ".join(STYLES))
    if type(seed) is not int or not -0x8000000000000000 <= seed <= 0x7FFFFFFFFFFFFFFF:
        raise ValueError("seed must be a whole number from -2**63 to 2**63-1")


def generate(
    width: int, height: int, seed: int = 0, style: str = "winding", into: "Maze | None" = None
) -> Maze:
    """Return a maze with one entrance, one exit and exactly one route between any two paths.

    The same arguments give the same maze everywhere, for ever. With `into`, that maze is
    overwritten and returned, and its array is reused if the number of blocks is the same.
    """
    check_style_and_seed(style, seed)
    if into:
        maze = into
        count = count_blocks(width, height)
        if len(maze.data) != count:
            maze.data = bytearray(count)
        maze.width = width
        maze.height = height
    else:
        maze = Maze(width, height)
    # A style's code is loaded only when it is wanted, and after the array has found its room.
    carve = __import__("pocketmaze.styles." + style, None, None, ("carve",)).carve
    carve(maze.data, width, height, seed)
    maze.recipe = (style, width, height, seed)
    return maze
