"""Open some of a maze's dead ends. A code says how many in its style, as in winding-loops20."""

from pocketmaze.loops_kernel import mark_dead_ends, open_dead_ends
from pocketmaze.maze import STYLES, Maze
from pocketmaze.rng import random_pool

_JOINT = "-loops"


def style_with(style: str, loops: int) -> str:
    """Return the first part of a code, or raise ValueError."""
    if type(loops) is not int or not 0 <= loops <= 100:
        raise ValueError("loops must be a whole number from 0 to 100")
    return style + _JOINT + str(loops) if loops else style


def split_style(name: str) -> tuple[str, int]:
    """Return the style and the loops in the first part of a code, or raise ValueError."""
    style, joint, digits = str(name).partition(_JOINT)
    if style not in STYLES:
        raise ValueError("style must be one of: " + ", ".join(STYLES))
    if not joint:
        return style, 0
    loops = int(digits, 10) if 0 < len(digits) < 4 and not digits.strip("0123456789") else 0
    if not 0 < loops <= 100 or digits != str(loops):
        raise ValueError("loops must be from 1 to 100, as in winding-loops20")
    return style, loops


def open_loops(maze: Maze, seed: int, loops: int) -> None:
    blocks, width, height = maze.data, maze.width, maze.height
    dead_ends = mark_dead_ends(blocks, width, len(blocks))
    wanted = (dead_ends * loops + 99) // 100
    pool, refill = random_pool(~seed)  # not the draws that dug the maze
    open_dead_ends(blocks, width, height, dead_ends, wanted, pool, refill)
