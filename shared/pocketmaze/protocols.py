"""What the shared code expects to be handed. Types only: this module never goes to a board."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

Colours: TypeAlias = Sequence[int]


class Target(Protocol):
    """A FrameBuffer, or anything else that fills rectangles and clips them itself."""

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...


class Display(Protocol):
    """A panel that takes a window of pixels, a band of rows at a time."""

    width: int
    height: int
    colour: bool
    bright: int

    def window(self, x: int, y: int, width: int, height: int, /) -> None: ...

    def write(self, band: bytearray | memoryview, /) -> None: ...
