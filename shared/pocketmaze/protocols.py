"""What the shared code expects to be handed. Types only: this module never goes to a board."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

from pocketmaze.maze import Maze

Colours: TypeAlias = Sequence[int]


class Target(Protocol):
    """A FrameBuffer, or anything else that fills rectangles and clips them itself."""

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...


class View(Protocol):
    """Something on the screen."""

    def refresh(self, everything: bool) -> None:
        """Have the canvas repaint what has changed, or everything."""

    def paint(self) -> None:
        """Paint the canvas's current band."""


class Shelf(Protocol):
    """The player's own mazes."""

    def names(self) -> list[str]: ...

    def load(self, name: str) -> Maze:
        """Raises ValueError if the maze cannot be read."""


class Display(Protocol):
    """A panel that takes a window of pixels, a band of rows at a time."""

    width: int
    height: int
    colour: bool
    bright: int

    def window(self, x: int, y: int, width: int, height: int, /) -> None: ...

    def write(self, band: bytearray | memoryview, /) -> None: ...
