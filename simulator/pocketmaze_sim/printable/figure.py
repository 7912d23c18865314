"""The one description of a printed maze, with marks that survive a mono printer."""

from pocketmaze import Maze
from pocketmaze.game.puzzle import Puzzle
from pocketmaze_sim.printable.maze_plan import MazePlan
from pocketmaze_sim.printable.puzzle_plan import PuzzlePlan
from pocketmaze_sim.printable.shapes import FINISH, MARGIN, PAPER, ROUTE, START, Disc, Figure, Lines
from pocketmaze_sim.printable.walls import wall_shapes

_ROUTE_WIDTH = 0.34
_MARK_RADIUS = 0.58  # clear of the nearest that a wall can be, which is a slanting one
_HOLE_RADIUS = 0.36


def figure_of(level: Maze | Puzzle, route: bytearray | None = None) -> Figure:
    """The entrance is a ring, the exit a disc, and `route` a line along the middle of its paths."""
    plan = MazePlan(level) if isinstance(level, Maze) else PuzzlePlan(level)
    legs = [(*here, *there) for here, there in plan.legs(route)] if route else []
    shapes = [
        *plan.floor,
        *wall_shapes(plan.rows),
        Lines(ROUTE, _ROUTE_WIDTH, legs),
        *plan.pieces,
        Disc(START, _MARK_RADIUS, plan.start),
        Disc(PAPER, _HOLE_RADIUS, plan.start),
        Disc(FINISH, _MARK_RADIUS, plan.finish),
    ]
    width, height = (points - 1 + 2 * MARGIN for points in (len(plan.rows[0]), len(plan.rows)))
    return Figure(width, height, shapes, plan.start, plan.finish)
