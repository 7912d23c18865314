"""Where a plain maze's blocks go on paper: each is one point of a lattice."""

from collections.abc import Iterator
from itertools import groupby, product

from pocketmaze import PATH, Maze
from pocketmaze_sim.printable.shapes import MARGIN, Point, Shape
from pocketmaze_sim.printable.walls import transposed

_AS_DIGITS = bytes.maketrans(bytes(range(4)), b"0100")  # indexed by block kind


class MazePlan:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        ends = [end for end in (maze.entrance, maze.exit) if end]
        rows = _with_outer_wall(maze, ends)
        self._ys = _thinned(rows, {y + 1 for _, y in ends})
        self._xs = _thinned(transposed(rows), {x + 1 for x, _ in ends})
        self.rows = transposed(_kept(transposed(_kept(rows, self._ys)), self._xs))
        self.start, self.finish = map(self.point, ends)
        self.floor: list[Shape] = []
        self.pieces: list[Shape] = []

    def point(self, place: Point) -> Point:
        x, y = place
        return MARGIN + self._xs[x + 1], MARGIN + self._ys[y + 1]

    def legs(self, route: bytearray) -> Iterator[tuple[Point, Point]]:
        """Yield the ends of each straight stretch of a route."""
        places = list(self.maze.follow(route))
        done = 0
        for _, moves in groupby(route):
            began, done = done, done + len(list(moves))
            yield self.point(places[began]), self.point(places[done])


def _with_outer_wall(maze: Maze, ends: list[Point]) -> list[str]:
    """Return the maze with a block more on every side, so that no way leads round the outside.

    Where it has an outer wall of its own, only an entrance or exit in that wall needs closing in.
    """
    data, width, height = maze.data, maze.width, maze.height
    is_walled = PATH not in data[:width] + data[-width:] + data[::width] + data[width - 1 :: width]
    grid = [bytearray((b"0" if is_walled else b"1") * (width + 2)) for _ in range(height + 2)]
    for (x, y), across, down in product(ends, range(3), range(3)):
        grid[y + down][x + across] = ord("1")
    for y in range(height):
        grid[y + 1][1:-1] = data[y * width : (y + 1) * width].translate(_AS_DIGITS)
    return [row.decode() for row in grid]


def _thinned(rows: list[str], ends: set[int]) -> list[int]:
    """Return the line of the lattice that each row is drawn on.

    Equal rows share one if they are the thickness of a wall, as a maze of an even size has: that
    changes no way through. The entrance and the exit, in the rows `ends`, are never run together.
    """
    lines: list[int] = []
    for row, equal_rows in groupby(rows):
        run = range(len(lines), len(lines) + len(list(equal_rows)))
        line = lines[-1] + 1 if lines else 0
        if "1" * (len(run) + 1) in row and sum(end in run for end in ends) < 2:
            lines += [line] * len(run)
        else:
            lines += range(line, line + len(run))
    return lines


def _kept(rows: list[str], lines: list[int]) -> list[str]:
    """Return one row for each line."""
    return list(dict(zip(lines, rows)).values())
