"""Start the small game, on a board with too little memory for the full one. It keeps no save."""

import os

from framebuf import MONO_VLSB, FrameBuffer
from utime import sleep_ms

from pocketmaze.compat import const
from pocketmaze_device import RUNNING
from pocketmaze_device.displays import open_display
from pocketmaze_device.small_game import SmallGame
from pocketmaze_device.wiring import open_buttons

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.protocols import Display
    from pocketmaze_device.protocols import Profile


class MonoScreen:
    """A whole frame, as the usual drivers keep one."""

    def __init__(self, display: "Display") -> None:
        self.display = display
        self.width = width = display.width
        self.height = display.height
        buffer = memoryview(bytearray(width * self.height // 8))
        self.pages = [buffer[start : start + width] for start in range(0, len(buffer), width)]
        self.fill_rect = FrameBuffer(buffer, width, self.height, MONO_VLSB).fill_rect

    def show(self) -> None:
        self.display.window(0, 0, self.width, self.height)
        for page in self.pages:
            self.display.write(page)


class ColourScreen:
    """There is no room for a frame, so each rectangle goes straight to the panel."""

    def __init__(self, display: "Display") -> None:
        self.display = display
        self.width = display.width
        self.height = display.height

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            row = bytearray(colour.to_bytes(2, "big") * width)
            self.display.window(x, y, width, height)
            for _ in range(height):
                self.display.write(row)

    def show(self) -> None:
        pass


def start(profile: "Profile", seed: "int | None" = None) -> SmallGame:
    display = open_display(profile)
    screen = ColourScreen(display) if display.colour else MonoScreen(display)
    if seed is None:
        seed = int.from_bytes(os.urandom(3), "little")
    game = SmallGame(screen, open_buttons(profile), seed)
    display.wake()
    return game


def run(profile: "Profile") -> None:
    """Play until Ctrl-C."""
    game = start(profile)
    print(RUNNING)
    while True:
        sleep_ms(game.step())
