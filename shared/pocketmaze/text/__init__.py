"""Mazes as text: drawn with `#`, `.`, `S` and `E`, or as rows of the numbers 0 to 3."""

from pocketmaze.compat import const
from pocketmaze.maze import ENTRANCE, EXIT, MAX_SIDE, PATH, WALL, Maze
from pocketmaze.solver import solve
from pocketmaze.text import drawn, numbers
from pocketmaze.text.lines import Line, split_lines

_LETTERS = ".#SE"  # indexed by block kind
_ROUTE_MARK = const(4)  # stands for `*` until the marks have been checked


def parse_maze(text: str) -> Maze:
    """Return the maze in `text`, which has one entrance, one exit and a way between them.

    Anything else raises a ValueError that gives the line and column, where there is one.
    """
    return maze_of(*read_rows(text, takes_pieces=False))


def read_rows(text: str, takes_pieces: bool) -> tuple[list[Line], list[str]]:
    """Return the lines that hold a maze or a level, and its rows, with one `S` and one `E`."""
    lines = split_lines(text)
    if numbers.weigh(lines) > drawn.weigh(lines):
        lines, rows = numbers.read(lines)
        entrances, exits = "2", "3"
    else:
        lines, rows = drawn.read(lines, takes_pieces)
        entrances, exits = "Ss", "Ee"
    if len(rows) > MAX_SIDE:
        raise lines[MAX_SIDE].error(f"a maze can have at most {MAX_SIDE} rows")
    _check_single(lines, entrances, "entrance")
    _check_single(lines, exits, "exit")
    return lines, rows


def maze_of(lines: list[Line], rows: list[str]) -> Maze:
    """Finish `parse_maze` on rows that have no pieces."""
    letters = "".join(rows)
    maze = Maze(len(rows[0]), len(rows), _to_blocks(letters, PATH, PATH))
    if "*" in letters:
        # With every other path walled up, a true solution is the only route and uses every mark.
        route = solve(Maze(maze.width, maze.height, _to_blocks(letters, WALL, PATH)))
        if route is None or len(route) != letters.count("*") + 1:
            line, column = find(lines, "*")[0]
            raise line.error("'*' may only mark one unbroken route from S to E", column)
    elif solve(maze) is None:
        line, column = find(lines, "Ss2")[0]
        raise line.error("there is no way through from this entrance to the exit", column)
    return maze


def _to_blocks(letters: str, dots: int, marks: int) -> bytearray:
    """Convert checked letters, taking `.` as the kind `dots` and `*` as the kind `marks`."""
    for letter, kind in zip(_LETTERS + "*", (dots, WALL, ENTRANCE, EXIT, marks)):
        letters = letters.replace(letter, chr(kind))
    return bytearray(letters.encode())


def _check_single(lines: list[Line], characters: str, name: str) -> None:
    places = find(lines, characters)
    if not places:
        span = f"lines {lines[0].number} to {lines[-1].number}"
        raise ValueError(f"no {name} in {span}: mark one block with {characters[0]}")
    if len(places) > 1:
        (first, first_column), (second, column) = places[:2]
        where = first.place(first_column)
        raise second.error(f"a second {name} (the first is at {where}); keep only one", column)


def find(lines: list[Line], characters: str, most: int = 2) -> list[tuple[Line, int]]:
    """Return the first `most` places that hold one of `characters`, or as many as there are."""
    places: list[tuple[Line, int]] = []
    for line in lines:
        if any(character in line.text for character in characters):
            places += [(line, at) for at, held in enumerate(line.text) if held in characters]
            if len(places) >= most:
                break
    return places[:most]


def format_maze(maze: Maze, route: "bytearray | None" = None) -> str:
    """Return the maze as lines that `parse_maze` reads back; `*` marks a route from `solve`."""
    blocks = bytearray(maze.data)
    if route:
        for index in route_blocks(maze, route)[1:-1]:
            blocks[index] = _ROUTE_MARK
    letters = str(blocks, "ascii")
    for kind, letter in enumerate(_LETTERS + "*"):
        letters = letters.replace(chr(kind), letter)
    return "".join(letters[at : at + maze.width] + "\n" for at in range(0, len(blocks), maze.width))


def route_blocks(maze: Maze, route: bytearray) -> list[int]:
    """Return the index in `maze.data` of each block on `route`, from entrance to exit."""
    offsets = (-maze.width, -1, maze.width, 1)  # indexed by direction
    indices = [bytes(maze.data).index(bytes((ENTRANCE,)))]
    for direction in route:
        indices.append(indices[-1] + offsets[direction])
    return indices
