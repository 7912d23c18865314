"""Turn the two readings of a stick or a tilt sensor into one direction at a time."""

from utime import ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze.maze import DOWN, LEFT, RIGHT, UP
from pocketmaze_device.inputs import Sensor

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Switch

CENTRED = const(-1)
_FRESH_MS = const(8)


class Lean(Sensor):
    """A direction begins past `threshold` from the centre. So that it cannot flicker, it lasts
    until the lean is back within half of that, or is half as much again along the other axis.
    """

    threshold = 0

    def __init__(self, axes: str) -> None:
        right, down = axes.split()
        self.is_swapped = right.endswith("y")
        self.right_sign = -1 if right.startswith("-") else 1
        self.down_sign = -1 if down.startswith("-") else 1
        self.x = self.y = self.centre_x = self.centre_y = 0
        self.direction = CENTRED
        self.read_at = ticks_ms()

    def measure(self) -> None:
        """Set `x` and `y`."""
        raise NotImplementedError

    def centre(self) -> None:
        self.measure()
        self.centre_x, self.centre_y = self.x, self.y
        self.direction = CENTRED

    def switches(self) -> "dict[str, Switch]":
        names = ("up", "left", "down", "right")
        return {name: _Direction(self, direction) for direction, name in enumerate(names)}

    def describe(self) -> str:
        return f"X {self.x >> 8} Y {self.y >> 8}"

    def read(self) -> int:
        now = ticks_ms()
        if not 0 <= ticks_diff(now, self.read_at) < _FRESH_MS:
            self.read_at = now
            self.measure()
            x, y = self.x - self.centre_x, self.y - self.centre_y
            if self.is_swapped:
                x, y = y, x
            self._choose(x * self.right_sign, y * self.down_sign)
        return self.direction

    def _choose(self, right: int, down: int) -> None:
        if self.direction != CENTRED:
            along = right if self.direction & 1 else down
            along = along if self.direction & 2 else -along
            across = abs(down if self.direction & 1 else right)
            if 2 * along > self.threshold and 2 * across < 3 * along:
                return
        if abs(right) < self.threshold and abs(down) < self.threshold:
            self.direction = CENTRED
        elif abs(right) > abs(down):
            self.direction = RIGHT if right > 0 else LEFT
        else:
            self.direction = DOWN if down > 0 else UP


class _Direction:
    def __init__(self, lean: Lean, direction: int) -> None:
        self.lean = lean
        self.direction = direction

    def value(self) -> int:
        return self.lean.read() != self.direction
