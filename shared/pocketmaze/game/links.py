"""A whole game as one line of text, to follow `?maze=` in an address. docs/browser.md lists them.

A link comes from anyone, so its length and the work of opening it are bounded.
"""

from pocketmaze import STYLES, solve
from pocketmaze.codes import from_code, parse_code
from pocketmaze.compat import const
from pocketmaze.game.progress import LAST_LEVEL, LAST_PUZZLE, MAZE, PUZZLE, puzzle_name
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.game.walk import Walk
from pocketmaze.maze import Maze, count_blocks

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.game.game import Game
    from pocketmaze.protocols import Given

LONGEST_LINK = const(2100)
MOST_DRAWN_BLOCKS = const(2048)
_MOST_WITH_EXTRAS = const(255 * 255)

# A level file's letters, and how each is spelt so that no address has to escape it.
_LETTERS = ".#SE$KD~:/[]^<V>F123456789"
_SPELT = "oxsegkdicmaqulvrf123456789"
_MOVES = "uldrw"


def link_of(game: "Game") -> str:
    """Return the link to the game on the screen or under it, or "" if there is none.

    Raises ValueError if it is too large for one.
    """
    for scene in reversed(game.stack):
        shared = scene.to_share
        if isinstance(shared, Walk) and shared.level:
            level = shared.level
            return "level:" + puzzle_name(level) if shared.mode == PUZZLE else f"maze:{level}"
        if shared:
            return write_link(shared.source if isinstance(shared, Walk) else shared)
    return ""


def write_link(level: "Maze | Puzzle") -> str:
    """Raises ValueError if it is too large for one."""
    size = f"{level.width}x{level.height}"
    if isinstance(level, Maze):
        if level.code:
            blocks_to_dig(level.code)
            return level.code
        if len(level.data) > MOST_DRAWN_BLOCKS:
            raise ValueError(f"a drawn maze can have at most {MOST_DRAWN_BLOCKS} blocks in a link")
        return f"drawn:{size}:" + _spelt(level.data, _SPELT)
    moves = level.best_route()
    _won_by(level, moves)  # so that no link is given that would be refused
    blocks = bytes(_LETTERS.index(letter) for letter in level.letters.decode())
    return f"puzzle:{size}:{_spelt(blocks, _SPELT)}-{_spelt(moves, _MOVES)}"


def read_link(link: str) -> "Given":
    """Raises ValueError. Case, and spaces at the ends, are ignored."""
    if len(link) > LONGEST_LINK:
        raise ValueError(f"a link has at most {LONGEST_LINK} characters")
    kind, _, rest = link.strip().lower().partition(":")
    if kind == "level":
        return PUZZLE, _level(rest, LAST_PUZZLE, puzzle_name, "1-1 to 6-10")
    if kind == "maze":
        return MAZE, _level(rest, LAST_LEVEL, str, f"1 to {LAST_LEVEL}")
    if kind not in ("drawn", "puzzle"):
        blocks_to_dig(link)
        return from_code(link)
    size, _, rest = rest.partition(":")
    spelt, _, moves = rest.partition("-")
    width, _, height = size.partition("x")
    is_size = all(0 < len(side) < 5 and not side.strip("0123456789") for side in (width, height))
    if not is_size or count_blocks(int(width, 10), int(height, 10)) != len(spelt):
        raise ValueError("the link is cut short or damaged")
    if kind == "puzzle":
        letters = _spelt(_unspelt(spelt, _SPELT), _LETTERS).encode()
        return _won_by(Puzzle(int(width, 10), letters), _unspelt(moves, _MOVES))
    maze = Maze(int(width, 10), int(height, 10), _unspelt(spelt, _SPELT[:4]))
    if spelt.count("s") != 1 or spelt.count("e") != 1 or solve(maze) is None:
        raise ValueError("the maze needs one entrance, one exit and a way between them")
    return maze


def _level(name: str, last: int, name_of: "Callable[[int], str]", names: str) -> int:
    for level in range(1, last + 1):
        if name_of(level) == name.strip():
            return level
    raise ValueError("those go from " + names)


def blocks_to_dig(code: str) -> int:
    """Return the size of a code's maze, or raise ValueError if it is not one that a link can be."""
    style, width, height, _ = parse_code(code)
    if style not in STYLES and width * height > _MOST_WITH_EXTRAS:
        raise ValueError("with loops, gems, a key or fog, a link's maze is at most 255x255")
    return width * height


def _won_by(puzzle: Puzzle, moves: "bytes | bytearray") -> Puzzle:
    try:
        return puzzle.won_by(moves)
    except ValueError as error:
        raise ValueError(str(error).lower().rstrip("."))


def _spelt(numbers: "bytes | bytearray", alphabet: str) -> str:
    return "".join([alphabet[number] for number in numbers])


def _unspelt(text: str, alphabet: str) -> bytes:
    if text.strip(alphabet):
        raise ValueError("the link is damaged")
    return bytes(map(alphabet.index, text))
