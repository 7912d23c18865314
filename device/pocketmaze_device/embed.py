"""Run the game inside a program of your own, on your display and your buttons.

docs/embedding.md has examples.
"""

from framebuf import MONO_VLSB, RGB565, FrameBuffer
from utime import ticks_ms

from pocketmaze.compat import const
from pocketmaze.game.controls import Controls
from pocketmaze.view import Slices
from pocketmaze.view.canvas import Canvas
from pocketmaze_device.assembly import assemble
from pocketmaze_device.heap import Heap

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Container
    from typing import Any

    from pocketmaze_device.protocols import Switch

    Write = Callable[[int, int, int, int, bytearray | memoryview], object]

_HOME = __file__.rpartition("/pocketmaze_device/")[0].rpartition(".")[0]  # less ".code"
_SMALLEST = (72, 40)


def play(
    display: "Any",
    pressed: "Callable[[], Container[str]]",
    buttons: "Collection[str]" = ("up", "down", "left", "right", "a", "b"),
    write: "Write | None" = None,
    folder: str = _HOME,
) -> None:
    """Play until the player chooses QUIT, then save and return.

    `display` has `width` and `height`. It is a FrameBuffer with `show`, unless you give
    `write(x, y, width, height, pixels)`, which takes RGB565 with the high byte first. `pressed`
    returns the names of those `buttons` that are down. The save is kept in `folder`.
    """
    screen = _Windowed(display, write) if write else _Framed(display)
    if screen.width < _SMALLEST[0] or screen.height < _SMALLEST[1]:
        raise ValueError("the game needs at least 72x40 pixels")
    controls, heap, reader = Controls(buttons), Heap(screen.colour), _Reader(pressed)
    switches: dict[str, Switch] = {name: _Button(reader, name) for name in buttons}
    canvas = Canvas(screen, heap.is_small)
    console = assemble(canvas, switches, controls, heap, folder + "/save", folder + "/mazes")
    console.game.can_quit = True
    try:
        while not console.game.has_quit:
            wait_ms = console.guarded_step()
            screen.finish()
            console.rest(wait_ms)
    finally:
        heap.tidy(True)  # and leave the collector as it was
        console.close()


class _Reader:
    """It asks once for all the buttons."""

    def __init__(self, pressed: "Callable[[], Container[str]]") -> None:
        self.ask = pressed
        self.down: Container[str] = ()
        self.asked_at = -1

    def is_down(self, name: str) -> bool:
        if ticks_ms() != self.asked_at:
            self.down = self.ask()
            self.asked_at = ticks_ms()
        return name in self.down


class _Button:
    def __init__(self, reader: _Reader, name: str) -> None:
        self.reader = reader
        self.name = name

    def value(self) -> int:
        return not self.reader.is_down(self.name)


class _Windowed:
    """A display that its owner has already set up, as the game's `Display`."""

    colour = True
    overlaps = False
    bright = 1

    def __init__(self, display: "Any", write: "Write") -> None:
        self.display = display
        self.width: int = display.width
        self.height: int = display.height
        self.send = write
        self.x = self.y = self.span = 0

    def window(self, x: int, y: int, width: int, height: int) -> None:  # noqa: ARG002
        self.x, self.y, self.span = x, y, width

    def write(self, band: "bytearray | memoryview") -> None:
        rows = len(band) // (2 * self.span) if self.colour else 8
        self.send(self.x, self.y, self.span, rows, band)
        self.y += rows

    def reset(self) -> None:
        pass

    def init(self) -> None:
        pass

    def finish(self) -> None:
        pass

    def wake(self) -> None:
        if hasattr(self.display, "poweron"):
            self.display.poweron()

    def sleep(self) -> None:
        if hasattr(self.display, "poweroff"):
            self.display.poweroff()


class _Framed(_Windowed):
    """A FrameBuffer. Each band is copied into it, and it is shown once in a frame that changed."""

    def __init__(self, display: "Any") -> None:
        if not (hasattr(display, "blit") and hasattr(display, "show")):
            raise ValueError("the display is not a FrameBuffer with show(), so give write= as well")
        super().__init__(display, self._blit)
        display.pixel(0, 0, 0xFFFF)
        brightest = display.pixel(0, 0)
        if brightest not in (1, 0xFFFF):
            raise ValueError("the display's FrameBuffer must be mono or RGB565")
        self.colour = brightest > 1
        if not self.colour:
            self.height &= ~7
        self.bands: dict[int, tuple[bytearray, FrameBuffer]] = {}  # by size
        self.whole = Slices()[:]
        self.has_changed = False
        display.fill(0)

    def _blit(
        self, x: int, y: int, width: int, rows: int, pixels: "bytearray | memoryview"
    ) -> None:
        size = width << 8 | rows
        if size not in self.bands:
            copy = bytearray(len(pixels))
            self.bands[size] = (
                copy,
                FrameBuffer(copy, width, rows, RGB565 if self.colour else MONO_VLSB),
            )
        copy, frame = self.bands[size]
        copy[self.whole] = pixels
        self.display.blit(frame, x, y)
        self.has_changed = True

    def finish(self) -> None:
        if self.has_changed:
            self.has_changed = False
            self.display.show()
