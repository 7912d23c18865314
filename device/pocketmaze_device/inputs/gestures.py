"""What a finger or a mouse does: a swipe is a direction, and a tap depends on what is under it."""

from utime import ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze.game.controls import BACK, CHOOSE, MENU, OK
from pocketmaze.game.progress import PUZZLE
from pocketmaze.game.scenes import Page
from pocketmaze.maze import DOWN, LEFT, RIGHT, UP
from pocketmaze.view.page_view import PageView

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.editor import Editor
    from pocketmaze.view.editor_view import EditorView
    from pocketmaze_device.console import Console

_SWIPE = const(24)  # pixels
_HOLD_MS = const(600)
_NOTHING = const(-1)
_UP_OR_DOWN = (UP, DOWN)


def _direction(across: int, down: int) -> int:
    if abs(across) > abs(down):
        return RIGHT if across > 0 else LEFT
    return DOWN if down > 0 else UP


class Gestures:
    """Call `touch` in each frame while the screen is touched, and then `lift`."""

    def __init__(self, console: "Console") -> None:
        self.console = console
        console.game.has_pointer = True
        self.is_down = self.is_spent = False
        self.x = self.y = 0  # where the gesture began, or last swiped
        self.swiped = _NOTHING
        self.landed_at = 0
        self.scene: object = None  # the one that it began in

    def touch(self, x: int, y: int) -> None:
        console, now = self.console, ticks_ms()
        scene, is_new = console.game.scene, not self.is_down
        console.buttons.touched = True
        if is_new:
            self.is_down, self.is_spent = True, False
            self.x, self.y = x, y
            self.landed_at, self.swiped = now, _NOTHING
            self.scene = console.shown if console.lit else None  # a dark screen is only woken
        if scene is not self.scene:
            return
        if scene.is_drawn_on:
            self._draw(scene, console.view, x, y, is_new)  # type: ignore[arg-type]
        elif abs(x - self.x) >= _SWIPE or abs(y - self.y) >= _SWIPE:
            self._swipe(_direction(x - self.x, y - self.y))
            self.x, self.y = x, y
        elif self.swiped == _NOTHING and ticks_diff(now, self.landed_at) >= _HOLD_MS:  # noqa: SIM102
            if scene.paused and scene.mode == PUZZLE:
                self.landed_at, self.is_spent = now, True
                console.buttons.put(BACK)

    def lift(self) -> None:
        console, scene = self.console, self.console.game.scene
        was_down, self.is_down = self.is_down, False
        if was_down and console.halted:
            console.buttons.put(OK)
        elif was_down and scene is self.scene and scene.is_drawn_on:
            scene.lift()  # type: ignore[attr-defined]
        elif was_down and scene is self.scene and not self.is_spent:
            self._tap()
        self.scene = None  # or a maze that is over would stay in the heap

    def _draw(self, editor: "Editor", view: "EditorView", x: int, y: int, is_new: bool) -> None:
        if self.y >= view.top:
            editor.point_at(view.block_at(x, y))
        elif is_new:
            self.console.buttons.put(view.tool_at(x))

    def _swipe(self, direction: int) -> None:
        """A long swipe is one run, but goes on through a menu, where straying chooses nothing."""
        if isinstance(self.scene, Page):
            counts = direction in _UP_OR_DOWN or self.swiped == _NOTHING
        else:
            counts = direction != self.swiped
        if counts:
            self.console.buttons.put(direction)
        self.swiped, self.is_spent = direction, True

    def _tap(self) -> None:
        console = self.console
        scene, view, canvas = console.game.scene, console.view, console.screens.canvas
        index = view.item_at(self.x, self.y) if isinstance(view, PageView) else None
        if isinstance(scene, Page) and index is not None:
            scene.cursor = index
            console.buttons.put(OK)
        elif self.y < canvas.size + canvas.size // 2:
            console.buttons.put(MENU)
        elif not isinstance(scene, Page):
            # From inside there is no mole to be seen, so the middle of the picture stands for it.
            mole = getattr(view, "mole", None)
            across = self.x - (mole.x + canvas.size // 2 if mole else canvas.width // 2)
            down = self.y - (mole.y + canvas.size // 2 if mole else canvas.height // 2)
            if abs(across) > canvas.size // 2 or abs(down) > canvas.size // 2:
                console.buttons.put(_direction(across, down))
            elif scene.mode == PUZZLE:
                console.buttons.put(CHOOSE)
        elif not (scene.items and isinstance(view, PageView)):
            console.buttons.put(OK)
