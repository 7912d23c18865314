"""Play by touch: a swipe is a direction, and what a tap means depends on what is under it."""

from utime import ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze.game.controls import BACK, CHOOSE, MENU, OK, Controls
from pocketmaze.game.progress import PUZZLE
from pocketmaze.game.scenes import Item, Page
from pocketmaze.maze import DOWN, LEFT, RIGHT, UP
from pocketmaze.view.page_view import PageView
from pocketmaze_device.inputs import Sensor, calibration
from pocketmaze_device.inputs.calibration import Calibrating
from pocketmaze_device.inputs.xpt2046 import Xpt2046

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.view.canvas import Canvas
    from pocketmaze_device.console import Console

_SWIPE = const(24)  # pixels
_HOLD_MS = const(600)
_LIFTED_MS = const(30)  # a finger often loses touch for a moment
_NOTHING = const(-1)
_UP_OR_DOWN = (UP, DOWN)


class TouchControls(Controls):
    """A d-pad and its A, under other names."""

    own_help = (
        "TAP BESIDE THE MOLE, OR SWIPE, TO RUN",
        "TAP THE TOP LINE TO PAUSE OR GO BACK",
        "DRAG UP AND DOWN A LONG MENU",
    )
    legend = "TAP IT, OR < BACK"
    move_tip = "SWIPE TO THE EXIT"
    pause_tip = "TAP HERE TO PAUSE"
    undo_tip = "TOUCH AND HOLD: UNDO"
    wait_tip = "TAP THE MOLE: WAIT"


def _direction(across: int, down: int) -> int:
    if abs(across) > abs(down):
        return RIGHT if across > 0 else LEFT
    return DOWN if down > 0 else UP


class Touch(Sensor):
    """A gesture runs from landing to lifting. `path` is where the calibration is kept."""

    def __init__(self, pins: dict[str, int], path: "str | None", canvas: "Canvas") -> None:
        self.canvas = canvas
        self.panel = Xpt2046(pins)
        self.path = path
        self.calibration = calibration.load(path)
        self.is_down = self.is_spent = False
        self.x = self.y = 0  # where the gesture began, or last swiped
        self.swiped = _NOTHING
        self.landed_at = self.seen_at = 0
        self.scene: object = None  # the one that it began in

    def greet(self, game: "Game") -> None:
        game.adjustment = Item("CALIBRATE", lambda: game.push(Calibrating(game, self)))
        if not self.calibration:
            game.adjustment.action()

    def describe(self) -> str:
        panel = self.panel
        if panel.is_touched and panel.measure():
            return f"TOUCH {panel.x >> 6} {panel.y >> 6}"
        return "TOUCH THE SCREEN"

    def update(self, console: "Console") -> None:
        now = ticks_ms()
        if self.panel.is_touched and self.panel.measure():
            self.seen_at = now
            console.buttons.touched = True
            self._follow(console, now)
        elif (
            self.is_down
            and ticks_diff(now, self.seen_at) >= _LIFTED_MS
            and not self.panel.is_touched
        ):
            self.is_down = False
            if not self.is_spent and console.game.scene is self.scene:
                self._tap(console)

    def _follow(self, console: "Console", now: int) -> None:
        scene, panel, known = console.game.scene, self.panel, self.calibration
        x = known.x_of(panel.x, panel.y, self.canvas.width) if known else 0
        y = known.y_of(panel.x, panel.y, self.canvas.height) if known else 0
        if not self.is_down:
            self.is_down = True
            self.is_spent = not console.lit  # at a dark screen it only wakes it
            self.x, self.y = x, y
            self.landed_at, self.swiped, self.scene = now, _NOTHING, scene if console.lit else None
        if scene is not self.scene or isinstance(scene, Calibrating):
            return
        if abs(x - self.x) >= _SWIPE or abs(y - self.y) >= _SWIPE:
            self._swipe(console, _direction(x - self.x, y - self.y))
            self.x, self.y = x, y
            return
        is_held = self.swiped == _NOTHING and ticks_diff(now, self.landed_at) >= _HOLD_MS
        if is_held and scene.paused and scene.mode == PUZZLE:
            self.landed_at, self.is_spent = now, True
            console.buttons.put(BACK)

    def _swipe(self, console: "Console", direction: int) -> None:
        """A long swipe is one run, but goes on through a menu, where straying chooses nothing."""
        if isinstance(console.game.scene, Page):
            counts = direction in _UP_OR_DOWN or self.swiped == _NOTHING
        else:
            counts = direction != self.swiped
        if counts:
            console.buttons.put(direction)
        self.swiped, self.is_spent = direction, True

    def _tap(self, console: "Console") -> None:
        scene, view, canvas = console.game.scene, console.view, self.canvas
        if isinstance(scene, Calibrating):
            scene.take(self.panel.x, self.panel.y)
        elif self.y < canvas.size + canvas.size // 2 and not console.halted:
            console.buttons.put(MENU)
        elif not isinstance(scene, Page) and not console.halted:
            # From inside there is no mole to be seen, so the middle of the picture stands for it.
            mole = getattr(view, "mole", None)
            across = self.x - (mole.x + canvas.size // 2 if mole else canvas.width // 2)
            down = self.y - (mole.y + canvas.size // 2 if mole else canvas.height // 2)
            if abs(across) > canvas.size // 2 or abs(down) > canvas.size // 2:
                console.buttons.put(_direction(across, down))
            elif scene.mode == PUZZLE:
                console.buttons.put(CHOOSE)
        elif isinstance(scene, Page) and isinstance(view, PageView) and scene.items:
            index = view.item_at(self.x, self.y)
            if index is not None:
                scene.cursor = index
                console.buttons.put(OK)
        else:
            console.buttons.put(OK)
