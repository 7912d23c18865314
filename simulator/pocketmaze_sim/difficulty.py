"""Choose mazes that are as hard as their name says.

Size alone does not do it, for a large maze can have a short, plain route. So a maze is kept only
if its moves and its decisions are both in its difficulty's range, and no two ranges overlap.
"""

import random
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from pocketmaze import DOWN, LEFT, RIGHT, UP, Maze, generate, solve


class Difficulty(NamedTuple):
    width: int
    height: int
    moves: range
    decisions: range


DIFFICULTIES = {
    "easy": Difficulty(19, 11, moves=range(28, 45), decisions=range(5, 10)),
    "medium": Difficulty(31, 19, moves=range(60, 91), decisions=range(14, 21)),
    "hard": Difficulty(49, 29, moves=range(110, 161), decisions=range(26, 41)),
    "expert": Difficulty(69, 41, moves=range(180, 301), decisions=range(45, 81)),
}
_MIXED = ("easy", "hard", "medium")  # in this order, even two mazes go from easy to hard
_STYLE = "uniform"  # of the styles with square walls, it has the most forks for its size
_SEEDS = range(1, 10_000)  # four digits are quick to enter on a handheld


class Exercise(NamedTuple):
    difficulty: str
    maze: Maze
    route: bytearray
    decisions: int


def choose_exercises(count: int, difficulty: str | None, seed: int) -> list[Exercise]:
    """Return different mazes, easiest first; with no `difficulty`, they go from easy to hard."""
    names = islice(cycle([difficulty] if difficulty else _MIXED), count)
    chance = random.Random(seed)
    # Unlike shuffle(), random() is promised to be the same in every version of Python.
    seeds = iter(sorted(_SEEDS, key=lambda _: chance.random()))
    exercises = [next(_fitting(name, seeds)) for name in names]
    return sorted(exercises, key=lambda exercise: (exercise.decisions, len(exercise.route)))


def _fitting(name: str, seeds: Iterator[int]) -> Iterator[Exercise]:
    wanted = DIFFICULTIES[name]
    for seed in seeds:
        maze = generate(wanted.width, wanted.height, seed, _STYLE)
        route = solve(maze)
        if route and len(route) in wanted.moves:
            decisions = _count_decisions(maze, route)
            if decisions in wanted.decisions:
                yield Exercise(name, maze, route, decisions)


def _count_decisions(maze: Maze, route: bytearray) -> int:
    """Count the places on a route that have more than one way on."""
    decisions = 0
    for step, (x, y) in enumerate(islice(maze.follow(route), len(route))):
        ways = sum(maze.can_move(x, y, direction) for direction in (UP, LEFT, DOWN, RIGHT))
        ways_back = 1 if step else 0
        decisions += ways - ways_back > 1
    return decisions
