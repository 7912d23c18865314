"""Read one of the campaign's levels from the file that is made from shared/levels.

It has a line of heading, then a line that gives where each level starts, then a line of base64 for
each. A file, unlike a module, takes none of a board's memory.
"""

from binascii import a2b_base64

from pocketmaze.compat import const
from pocketmaze.game.puzzle import Puzzle, unpack

HEADING_SIZE = const(80)
OFFSET_SIZE = const(7)  # digits and a space
PATH = __file__.rpartition(".")[0] + ".levels"


def load_puzzle(level: int) -> Puzzle:
    try:
        with open(PATH, "rb") as file:
            file.seek(HEADING_SIZE + (level - 1) * OFFSET_SIZE)
            start, end = map(int, file.read(2 * OFFSET_SIZE).decode().split())
            file.seek(start)
            return unpack(a2b_base64(file.read(end - start)))
    except (OSError, ValueError):
        raise ValueError("THE LEVELS ARE DAMAGED. FLASH THE GAME AGAIN.")
