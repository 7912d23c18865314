"""A level with pieces, as a board holds it: its letters, and every best route through it."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.world import WAIT, World
from pocketmaze.maze import ENTRANCE, EXIT, PATH, WALL, Maze, count_blocks

OFF_ROUTE = const(-1)

# Of a level whose par is its author's win. They bound the time that a link takes to check.
MOST_BLOCKS = const(512)
MOST_GATES = const(50)
LONGEST_WIN = const(999)

# The routes are a list of 16-bit choices, low byte first. A place on a best route is the index of
# its first choice, and the start is 0.
MOVE = const(0x07)  # a direction or WAIT
ANOTHER = const(0x08)  # the next choice is from the same place
ONWARD_SHIFT = const(4)  # the rest is how far on the next place is in the list, or 0 for the win

_BLOCKS = {".": PATH, "F": PATH, "#": WALL, "S": ENTRANCE, "E": EXIT}
PIECES = {
    "$": tiles.GEM, "K": tiles.KEY, "D": tiles.DOOR, "~": tiles.ICE, ":": tiles.EARTH,
    "/": tiles.LEVER, "[": tiles.SHUT_GATE, "]": tiles.OPEN_GATE,
    "^": tiles.TRACKS[0], "<": tiles.TRACKS[1], "V": tiles.TRACKS[2], ">": tiles.TRACKS[3],
}  # fmt: skip


class Puzzle:
    """`letters` has a capital or a mark for each block, as in a level file.

    With no `routes`, nobody has won it yet.
    """

    by_author = False  # its one route is its author's win, and was not searched for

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
            elif letter in PIECES:
                pieces[block] = PIECES[letter]
            elif "1" <= letter <= "9" and letters.count(letter) == 2:
                pieces[block] = tiles.MOLEHILL
                hills[block] = int(letter)
            else:
                raise ValueError("not a piece")
        return World(maze, pieces, hills, letters.find("F") if "F" in letters else None)

    def check(self) -> None:
        """Raise ValueError, with a message for a screen, if this cannot be an author's level."""
        letters = self.letters.decode()
        if len(letters) > MOST_BLOCKS:
            raise ValueError(f"A LEVEL CAN HAVE AT MOST {MOST_BLOCKS} BLOCKS.")
        if letters.count("S") != 1 or letters.count("E") != 1 or letters.count("F") > 1:
            raise ValueError("A LEVEL HAS ONE WAY IN, ONE WAY OUT AND AT MOST ONE FOX.")
        if letters.count("[") + letters.count("]") > MOST_GATES:
            raise ValueError(f"A LEVEL CAN HAVE AT MOST {MOST_GATES} GATES.")
        for number in "123456789":
            if letters.count(number) not in (0, 2):
                raise ValueError(f"MOLEHILL {number} NEEDS ONE TWIN.")

    def won_by(self, moves: "bytes | bytearray") -> "Puzzle":
        """Return it with these moves as its route, or raise ValueError if they are no full win."""
        self.check()
        if len(moves) > LONGEST_WIN:
            raise ValueError(f"A WIN CAN TAKE AT MOST {LONGEST_WIN} MOVES.")
        world = self.make_world()
        routes = bytearray()
        for move in moves:
            if move > WAIT - (not world.fox) or not world.move(move):
                raise ValueError("THE MOVES ARE NOT A WIN.")
            world.journal.length = 0  # none will be undone
            routes.extend(bytes((move | (not world.won) << ONWARD_SHIFT, 0)))
        if not world.won or world.gems:
            raise ValueError("A WIN MUST TAKE EVERY GEM AND REACH THE WAY OUT.")
        won = Puzzle(self.width, self.letters, self.title, bytes(routes))
        won.by_author = True
        return won

    def best_move(self, place: int) -> int:
        return self.routes[2 * place] & MOVE

    def follow(self, place: int, move: int) -> int:
        """Return the place that a move leads to, which for the win is the same; or OFF_ROUTE."""
        routes = self.routes
        choice = place
        if not routes:
            return OFF_ROUTE
        while routes[2 * choice] & MOVE != move:
            if not routes[2 * choice] & ANOTHER:
                return OFF_ROUTE
            choice += 1
        onward = (routes[2 * choice] | routes[2 * choice + 1] << 8) >> ONWARD_SHIFT
        return choice + onward if onward else place

    def best_route(self) -> bytearray:
        route = bytearray()
        place, last = 0, OFF_ROUTE
        while self.routes and place != last:
            route.append(self.best_move(place))
            place, last = self.follow(place, route[-1]), place
        return route


def unpack(packed: bytes, is_won: bool = True) -> Puzzle:
    """Return the puzzle that `Puzzle.pack` made these bytes from, or raise ValueError."""
    start = packed.index(b"\n") + 1
    _, width, height, title = packed[: start - 1].decode().split(" ", 3)
    end = start + count_blocks(int(width), int(height))
    puzzle = Puzzle(int(width), packed[start:end], title, packed[end:])
    routes = puzzle.routes
    if len(packed) < end or len(routes) % 2 or (routes[-2] & ANOTHER if routes else is_won):
        raise ValueError("the routes are cut short")
    for at in range(0, len(routes), 2):
        if at + 2 * ((routes[at] | routes[at + 1] << 8) >> ONWARD_SHIFT) >= len(routes):
            raise ValueError("the routes are cut short")
    return puzzle
