"""The hand-made maze of Toshio Yamashita's 2002 tutorial."""

from pocketmaze.maze import Maze

_ROWS = (
    "S#.#.#..."
    ".#.....#."
    ".#.#.#.#."
    "...#.#.#."
    ".###.#.#."
    "....#..#E"
)  # fmt: skip


def hand_made() -> Maze:
    """Return a new copy of the 9×6 maze."""
    return Maze(9, 6, bytearray(map(".#SE".index, _ROWS)))
