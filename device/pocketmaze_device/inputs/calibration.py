"""Learn, from three touches, where each of a touch panel's readings is on the screen."""

import struct

from pocketmaze.compat import const
from pocketmaze.game import tunes
from pocketmaze.game.scenes import Page
from pocketmaze.view.names import CREAM, GOLD
from pocketmaze.view.page_view import PageView

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.protocols import View, Views
    from pocketmaze_device.inputs.touch import Touch

# In eighths of the screen. The last only checks what the others gave.
TARGETS = ((1, 1), (7, 1), (1, 7), (6, 6))
_FILE = "<6H"  # the readings at the first three
_SHORTEST_SPAN = const(1000)  # of 4096, between two targets
_TOLERANCE = const(16)  # the last touch may miss by this part of the screen's width


class Calibration:
    """A panel may be mounted any way round, so either of its axes may be the screen's x."""

    def __init__(self, readings: tuple[int, ...]) -> None:
        self.readings = readings
        x, y, right_x, right_y, low_x, low_y = readings
        self.is_swapped = abs(right_y - y) > abs(right_x - x)
        self.left, self.top = (y, x) if self.is_swapped else (x, y)
        self.across = right_y - y if self.is_swapped else right_x - x
        self.down = low_x - x if self.is_swapped else low_y - y
        if min(abs(self.across), abs(self.down)) < _SHORTEST_SPAN:
            raise ValueError("those touches were not on the targets")

    def x_of(self, raw_x: int, raw_y: int, width: int) -> int:
        reading = (raw_y if self.is_swapped else raw_x) - self.left
        return (width + 6 * width * reading // self.across) // 8

    def y_of(self, raw_x: int, raw_y: int, height: int) -> int:
        reading = (raw_x if self.is_swapped else raw_y) - self.top
        return (height + 6 * height * reading // self.down) // 8


def load(path: "str | None") -> "Calibration | None":
    try:
        with open(path or "", "rb") as file:
            packed = file.read(struct.calcsize(_FILE) + 1)
        if len(packed) == struct.calcsize(_FILE):
            return Calibration(struct.unpack(_FILE, packed))
    except (OSError, ValueError):
        pass
    return None


class Calibrating(Page):
    """It takes each touch from `Touch`, and starts again if the last shows that one was astray."""

    def __init__(self, game: "Game", touch: "Touch") -> None:
        super().__init__(game)
        self.touch = touch
        self.readings: tuple[int, ...] = ()
        self.lines = ("TOUCH THE CROSS",)

    def view(self, views: "Views") -> "View":  # noqa: ARG002
        return _Target(self.touch.canvas, self)

    def act(self, action: int) -> None:
        """Only touches count."""

    def take(self, raw_x: int, raw_y: int) -> None:
        self.game.tune = tunes.CLICK
        self.beat += 1
        if len(self.readings) < 6:
            self.readings += (raw_x, raw_y)
            return
        try:
            calibration = Calibration(self.readings)
            miss = abs(calibration.x_of(raw_x, raw_y, 800) - 100 * TARGETS[-1][0])
            miss = max(miss, abs(calibration.y_of(raw_x, raw_y, 800) - 100 * TARGETS[-1][1]))
            if miss * _TOLERANCE > 800:
                raise ValueError
        except ValueError:
            self.readings = ()
            self.lines = ("MISSED. ONCE MORE",)
            return
        self.touch.calibration = calibration
        self.back()
        if self.touch.path:
            self._save(self.touch.path)

    def _save(self, path: str) -> None:
        try:
            with open(path, "wb") as file:
                file.write(struct.pack(_FILE, *self.readings))
        except OSError:
            self.game.tell("NOT SAVED", "THE DISK IS FULL, SO THIS WILL BE ASKED AGAIN.")


class _Target(PageView):
    page: Calibrating

    def heading(self, row: int, gap: int, roomy: bool) -> int:  # noqa: ARG002
        return 0

    def arrange(self, y: int, row: int, roomy: bool) -> None:  # noqa: ARG002
        canvas = self.canvas
        across, down = TARGETS[len(self.page.readings) // 2]
        x, y, arm = canvas.width * across // 8, canvas.height * down // 8, canvas.size // 2
        self.box(x - arm, y - 1, 2 * arm, 2, GOLD)
        self.box(x - 1, y - arm, 2, 2 * arm, GOLD)
        self.centre(self.page.lines[0], (canvas.height - row) // 2, CREAM, canvas.scale)
