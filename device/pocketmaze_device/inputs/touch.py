"""A touch screen: read it, calibrate it, and hand what the finger does to `Gestures`."""

from utime import ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze.game.controls import Controls
from pocketmaze.game.scenes import Item
from pocketmaze_device.inputs import Sensor, calibration
from pocketmaze_device.inputs.calibration import Calibrating
from pocketmaze_device.inputs.gestures import Gestures
from pocketmaze_device.inputs.xpt2046 import Xpt2046

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.view.canvas import Canvas
    from pocketmaze_device.console import Console

_LIFTED_MS = const(30)  # a finger often loses touch for a moment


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


class Touch(Sensor):
    """`path` is where the calibration is kept."""

    def __init__(self, pins: dict[str, int], path: "str | None", canvas: "Canvas") -> None:
        self.canvas = canvas
        self.panel = Xpt2046(pins)
        self.path = path
        self.calibration = calibration.load(path)
        self.gestures: Gestures | None = None
        self.is_down = False
        self.seen_at = 0
        self.scene: object = None  # the one that the finger landed in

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
        gestures = self.gestures = self.gestures or Gestures(console)
        panel, known = self.panel, self.calibration
        scene, now = console.game.scene, ticks_ms()
        is_calibrating = isinstance(scene, Calibrating) and not console.halted
        if panel.is_touched and panel.measure():
            if not self.is_down:
                self.scene = scene if console.lit else None
            self.is_down, self.seen_at = True, now
            console.buttons.touched = True
            if not is_calibrating:
                x = known.x_of(panel.x, panel.y, self.canvas.width) if known else 0
                y = known.y_of(panel.x, panel.y, self.canvas.height) if known else 0
                gestures.touch(x, y)
        elif self.is_down and ticks_diff(now, self.seen_at) >= _LIFTED_MS and not panel.is_touched:
            self.is_down = False
            gestures.lift()
            if isinstance(scene, Calibrating) and is_calibrating and scene is self.scene:
                scene.take(panel.x, panel.y)
            self.scene = None
