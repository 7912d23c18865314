"""What the shared code expects to be handed. Types only: this module never goes to a board."""

from array import array
from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

from pocketmaze.game.progress import Paused
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.game.scenes import Page
from pocketmaze.game.scenes.editor import Editor
from pocketmaze.game.scenes.ending import Ending
from pocketmaze.game.scenes.museum import Exhibit
from pocketmaze.game.scenes.overview import Overview
from pocketmaze.game.scenes.play import Play
from pocketmaze.game.scenes.puzzle_play import PuzzlePlay
from pocketmaze.game.scenes.world_map import Trail
from pocketmaze.game.walk import Walk
from pocketmaze.maze import Maze

Colours: TypeAlias = Sequence[int]
Given: TypeAlias = Maze | Puzzle | tuple[int, int]  # to play; the last is a mode and a level
Watch: TypeAlias = Callable[[int], None] | None  # is told each block as it is dug


class Target(Protocol):
    """A FrameBuffer, or anything else that fills rectangles and clips them itself."""

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...


class View(Protocol):
    """Something on the screen."""

    def refresh(self, everything: bool) -> bool:
        """Have the canvas repaint what has changed, or everything. Return whether more waits."""

    def paint(self) -> None:
        """Paint the canvas's current band."""


class Painter(Protocol):
    """Paints first person on one kind of screen, from the runs that `ray_kernel` lists."""

    columns: int
    sky_rows: int
    textures: bytearray
    floors: bytes  # for each look, the paint of its floor
    runs: bytearray
    starts: "array[int]"

    def begin(self) -> None:
        """The runs have just been listed."""

    def paint(self) -> None:
        """Paint the canvas's current band."""


class Views(Protocol):
    """A view for each kind of scene."""

    def page(self, page: Page) -> View: ...

    def maze(self, play: Play) -> View: ...

    def puzzle(self, play: PuzzlePlay) -> View: ...

    def trail(self, trail: Trail) -> View: ...

    def ending(self, ending: Ending) -> View: ...

    def map(self, overview: Overview) -> View: ...

    def exhibit(self, exhibit: Exhibit) -> View: ...

    def editor(self, editor: Editor) -> View: ...


class Store(Protocol):
    """Where progress is kept. `player` counts from 1, and `is_shared` says that two have played.

    `ran_short` says that the last write failed for want of memory.
    """

    player: int
    is_shared: bool
    ran_short: bool

    def switch_to(self, player: int) -> None:
        """Save this player's progress, and put another's in its place; or raise SaveError."""

    def read(self) -> str:
        """Take the save into the progress. Return any trouble to tell the player of."""

    def write(self) -> None:
        """Add to the save whatever is new in the progress, or raise SaveError."""

    def load_walk(self, paused: Paused) -> Walk:
        """Raises SaveError."""


class Shelf(Protocol):
    """The player's own mazes."""

    def names(self) -> list[str]: ...

    def is_puzzle(self, name: str) -> bool: ...

    def drafts(self) -> list[str]: ...

    def load(self, name: str, is_draft: bool = False) -> Maze | Puzzle:
        """Raises ValueError if the maze cannot be read."""

    def keep(self, puzzle: Puzzle, replacing: bytes) -> None:
        """Store a draft, or a level that has been won in place of its draft; or raise SaveError.

        `replacing` is the draft's letters as they were last seen. The puzzle may be retitled.
        """

    def delete(self, name: str, is_draft: bool) -> None:
        """Raises SaveError."""


class Display(Protocol):
    """What the game needs of a screen. `window` and `write` allocate nothing, and work asleep."""

    width: int
    height: int
    colour: bool
    overlaps: bool  # `write` returns while its band is still being sent
    bright: int  # mono: the bit value that looks bright

    def reset(self) -> None:
        """Start a reset of the controller."""

    def init(self) -> None:
        """Set the controller up after a reset. It is left dark, and its RAM is not cleared."""

    def window(self, x: int, y: int, width: int, height: int) -> None:
        """Choose the rectangle that the next writes fill. Mono: y and height are multiples of 8."""

    def write(self, band: bytearray | memoryview) -> None:
        """Send the window's next rows: RGB565 with the high byte first, or one MONO_VLSB page.

        With `overlaps`, the band must be left alone until the next call has returned.
        """

    def finish(self) -> None:
        """Wait until all that was written has left."""

    def wake(self) -> None:
        """Light the panel."""

    def sleep(self) -> None:
        """Darken the panel and save power. The picture may be lost."""
