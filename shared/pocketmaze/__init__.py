"""Generate and solve mazes in one bytearray, on CPython and MicroPython alike."""

from pocketmaze.generators import generate
from pocketmaze.maze import (
    ACROSS,
    ALONG,
    DOWN,
    ENTRANCE,
    EXIT,
    LEFT,
    MAX_SIDE,
    PATH,
    RIGHT,
    STYLES,
    UP,
    WALL,
    Maze,
)
from pocketmaze.solver import solve

__all__ = (
    "ACROSS", "ALONG", "DOWN", "ENTRANCE", "EXIT", "LEFT", "MAX_SIDE", "PATH", "RIGHT", "STYLES",
    "UP", "WALL", "Maze", "generate", "solve",
)  # fmt: skip
