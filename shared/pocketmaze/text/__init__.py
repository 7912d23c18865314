"""Mazes as text.

Reading goes in steps: split the file into lines, respell its walls and ends, let the form that
most of it is in (`drawn`, `outlined` or `numbers`) turn lines into rows, then check the rows.
"""

from pocketmaze.maze import ENTRANCE, EXIT, MAX_SIDE, PATH, WALL, Maze
from pocketmaze.solver import solve
from pocketmaze.text import drawn, numbers, outlined
from pocketmaze.text.ends import check_ends, find
from pocketmaze.text.lines import Line, not_a_block, split_lines, usual


def parse_maze(text: str) -> Maze:
    """Return the maze in `text`, which has one entrance, one exit and a way between them.

    Anything else raises a ValueError that gives the line and column, where there is one.
    """
    return maze_of(read_rows(text, drawn.PLAIN))


def read_rows(text: str, blocks: str) -> list[Line]:
    """Return equally long rows of `blocks`, in capitals and dots, with one `S` and one `E`."""
    lines = split_lines(text)
    _respell(lines)
    table = numbers.unpack(lines)
    weights = [drawn.weigh(lines), outlined.weigh(lines), numbers.weigh(table)]
    if max(weights) == weights[0]:
        rows, ends = drawn.read(lines), "SE"
    elif max(weights) == weights[1]:
        rows, ends = outlined.read(lines), "SE"
    else:
        rows, ends = numbers.read(table), "23"
    _check_rows(rows, blocks)
    for row in rows:
        row.text = row.text.replace(" ", ".").upper()
    check_ends(rows, ends)
    return rows


def _respell(lines: list[Line]) -> None:
    """Write `#`, `S` and `E` for the wall and the ends that the file has in their place."""
    rows = [line.text.strip() for line in lines if not line.is_writing]
    used = "".join(row for row in rows if len(row) > 1)
    changes = [] if "#" in used else [(max("#X%@█", key=used.count), "#")]
    # A Pac-Man layout leads from P to its only dot.
    pairs = ["SE", "SG", "AB"] + (["P."] if "P" in used and used.count(".") == 1 else [])
    ends = max(pairs, key=lambda pair: sum(end in used or end.lower() in used for end in pair))
    if ends != "SE":
        changes += zip(ends + ends.lower(), "SESE")
    for line in lines:
        for old, new in changes:
            line.text = line.text.replace(old, new)


def _check_rows(rows: list[Line], blocks: str) -> None:
    width = usual([len(row.text) for row in rows if row.text])
    for count, row in enumerate(rows):
        length, rest = len(row.text), row.text.lstrip(blocks)
        if rest.startswith("\t"):
            raise row.error("a tab has no fixed width; use spaces or dots", length - len(rest))
        if rest:
            advice = "use # for wall, . or a space for path, S and E"
            raise not_a_block(row, length - len(rest), 1, advice, rows)
        if min(length, width) > MAX_SIDE:
            raise row.error(f"a row can have at most {MAX_SIDE} blocks", MAX_SIDE)
        if count == MAX_SIDE:
            raise row.error(f"a maze can have at most {MAX_SIDE} rows")
        if length != width and not row.text.strip():
            raise row.error("a blank line inside the maze; remove it, or draw it with dots")
        if length != width:
            message = f"this row has {length} blocks, but others have {width}"
            if any(other.text.endswith(" ") for other in rows):
                message += " (spaces at the end of a row count)"
            raise row.error(message, min(length, width))


def maze_of(rows: list[Line]) -> Maze:
    """Finish `parse_maze` on rows that have no pieces."""
    letters = "".join(row.text for row in rows)
    maze = Maze(len(rows[0].text), len(rows), _to_blocks(letters, PATH))
    if "*" in letters:
        # With every other path walled up, a true solution is the only route and uses every mark.
        route = solve(Maze(maze.width, maze.height, _to_blocks(letters, WALL)))
        if route is None or len(route) != letters.count("*") + 1:
            row, column = find(rows, "*")[0]
            raise row.error("'*' may only mark one unbroken route from S to E; walls are #", column)
    elif solve(maze) is None:
        row, column = find(rows, "S")[0]
        raise row.error("there is no way through from this entrance to the exit", column)
    return maze


def _to_blocks(letters: str, dots: int) -> bytearray:
    """Convert checked letters, taking `.` as the kind `dots`."""
    for letter, kind in zip(".#SE*", (dots, WALL, ENTRANCE, EXIT, PATH)):
        letters = letters.replace(letter, chr(kind))
    return bytearray(letters.encode())


def format_maze(maze: Maze, route: "bytearray | None" = None) -> str:
    """Return the maze as lines that `parse_maze` reads back; `*` marks a route from `solve`."""
    letters = bytearray((str(maze) + "\n").encode())
    for x, y in maze.follow(route) if route else ():
        if maze[x, y] == PATH:
            letters[y * (maze.width + 1) + x] = ord("*")
    return str(letters, "ascii")
