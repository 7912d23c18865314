"""A level with pieces, as a board holds it: its letters, and every best route through it."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.world import World
from pocketmaze.maze import ENTRANCE, EXIT, PATH, WALL, Maze, count_blocks

OFF_ROUTE = const(-1)

# The routes are a list of 16-bit choices, low byte first. A place on a best route is the index of
# its first choice, and the start is 0.
MOVE = const(0x07)  # a direction or WAIT
ANOTHER = const(0x08)  # the next choice is from the same place
ONWARD_SHIFT = const(4)  # the rest is how far on the next place is in the list, or 0 for the win

_BLOCKS = {".": PATH, "F": PATH, "#": WALL, "S": ENTRANCE, "E": EXIT}
_PIECES = {
    "$": tiles.GEM, "K": tiles.KEY, "D": tiles.DOOR, "~": tiles.ICE, ":": tiles.EARTH,
    "/": tiles.LEVER, "[": tiles.SHUT_GATE, "]": tiles.OPEN_GATE,
    "^": tiles.TRACKS[0], "<": tiles.TRACKS[1], "V": tiles.TRACKS[2], ">": tiles.TRACKS[3],
}  # fmt: skip


class Puzzle:
    """`letters` has a capital or a mark for each block, as in a level file."""

    def __init__(self, width: int, letters: bytes, title: str = "", routes: bytes = b"") -> None:
        self.width = width
        self.height = len(letters) // width
        self.letters = letters
        self.title = title
        self.routes = routes

    def pack(self) -> bytes:
        heading = f"puzzle {self.width} {self.height} {self.title}\n"
        return heading.encode() + self.letters + self.routes

    def make_world(self) -> World:
        """Raises ValueError if the letters are not a level's."""
        maze = Maze(self.width, self.height)
        pieces: dict[int, int] = {}
        hills: dict[int, int] = {}
        letters = self.letters.decode()
        for block, letter in enumerate(letters):
            if letter in _BLOCKS:
                maze.data[block] = _BLOCKS[letter]
            elif letter in _PIECES:
                pieces[block] = _PIECES[letter]
            elif "1" <= letter <= "9" and letters.count(letter) == 2:
                pieces[block] = tiles.MOLEHILL
                hills[block] = int(letter)
            else:
                raise ValueError("not a piece")
        return World(maze, pieces, hills, letters.find("F") if "F" in letters else None)

    def best_move(self, place: int) -> int:
        return self.routes[2 * place] & MOVE

    def follow(self, place: int, move: int) -> int:
        """Return the place that a move leads to, which for the win is the same; or OFF_ROUTE."""
        routes = self.routes
        choice = place
        while routes[2 * choice] & MOVE != move:
            if not routes[2 * choice] & ANOTHER:
                return OFF_ROUTE
            choice += 1
        onward = (routes[2 * choice] | routes[2 * choice + 1] << 8) >> ONWARD_SHIFT
        return choice + onward if onward else place

    def best_route(self) -> bytearray:
        route = bytearray()
        place, last = 0, OFF_ROUTE
        while place != last:
            route.append(self.best_move(place))
            place, last = self.follow(place, route[-1]), place
        return route


def unpack(packed: bytes) -> Puzzle:
    """Return the puzzle that `Puzzle.pack` made these bytes from, or raise ValueError."""
    start = packed.index(b"\n") + 1
    _, width, height, title = packed[: start - 1].decode().split(" ", 3)
    end = start + count_blocks(int(width), int(height))
    puzzle = Puzzle(int(width), packed[start:end], title, packed[end:])
    routes = puzzle.routes
    if not routes or len(routes) % 2 or routes[-2] & ANOTHER:
        raise ValueError("the routes are cut short")
    for at in range(0, len(routes), 2):
        if at + 2 * ((routes[at] | routes[at + 1] << 8) >> ONWARD_SHIFT) >= len(routes):
            raise ValueError("the routes are cut short")
    return puzzle
