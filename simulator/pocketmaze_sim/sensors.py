"""Models of what a player steers with, at its pins or its bus. Nothing here allocates in play."""

from pocketmaze.compat import TYPE_CHECKING
from pocketmaze_sim.panels import PanelError

if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile

DIRECTIONS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


class Leaning:
    """`right` and `down` are how far the player leans it, in hundredths of a firm lean."""

    def __init__(self, profile: "Profile") -> None:
        self._axes = profile["axes"].split()
        self.right = self.down = 0

    def steer(self, direction: str, is_on: bool) -> None:
        across, along = DIRECTIONS[direction]
        if across and (is_on or self.right * across > 0):
            self.right = 100 * across * is_on
        if along and (is_on or self.down * along > 0):
            self.down = 100 * along * is_on

    def along(self, axis: str) -> int:
        """Return the lean on one of the part's own axes, as the board file says it is mounted."""
        is_right = self._axes[0].endswith(axis)
        lean = self.right if is_right else self.down
        return -lean if self._axes[not is_right].startswith("-") else lean


class Stick(Leaning):
    """Like a real one, it does not rest in the very middle."""

    def __init__(self, profile: "Profile") -> None:
        super().__init__(profile)
        self._pins = profile["stick"] or {}
        self.rest_x, self.rest_y = 31000, 35500

    def level_on(self, gpio: int) -> int:
        if gpio == self._pins["x"]:
            return self.rest_x + 290 * self.along("x")
        return self.rest_y + 290 * self.along("y") if gpio == self._pins["y"] else 0


class Mpu6050(Leaning):
    """It starts asleep, when every reading is zero. A firm lean is 25 degrees."""

    _ACCEL_CONFIG, _ACCEL_XOUT_H, _PWR_MGMT_1, _WHO_AM_I = 0x1C, 0x3B, 0x6B, 0x75
    _SLEEP = 0x40
    _FIRM = 69  # counts to a hundredth, at 16,384 to a g

    def __init__(self, profile: "Profile") -> None:
        super().__init__(profile)
        self.address = 0x68
        self.rest_right = self.rest_down = 0  # how the player holds it
        self._registers = bytearray(128)
        self._registers[self._PWR_MGMT_1] = self._SLEEP
        self._registers[self._WHO_AM_I] = 0x68
        self._pointer = 0

    def write(self, data: bytes) -> None:
        self._pointer = data[0]
        for at in range(1, len(data)):
            self._registers[self._pointer] = data[at]
            self._pointer += 1

    def read_into(self, buffer: bytearray) -> None:
        registers = self._registers
        if not registers[self._PWR_MGMT_1] & self._SLEEP:
            # The axis that points up reads positive, and y points away from the player.
            self._set(0, -(self.along("x") + self.rest_right) * self._FIRM)
            self._set(1, (self.along("y") + self.rest_down) * self._FIRM)
            self._set(2, 16384)
        for at in range(len(buffer)):
            buffer[at] = registers[self._pointer]
            self._pointer += 1

    def _set(self, axis: int, counts: int) -> None:
        counts >>= self._registers[self._ACCEL_CONFIG] >> 3 & 3
        self._registers[self._ACCEL_XOUT_H + 2 * axis] = counts >> 8 & 0xFF
        self._registers[self._ACCEL_XOUT_H + 2 * axis + 1] = counts & 0xFF


class Xpt2046:
    """A finger on a resistive panel. Its readings do not start at 0, or follow the screen."""

    MAX_SPI_HZ = 2_000_000
    SWIPE_US = 10_000  # from first being measured to having moved
    _START, _CHANNEL, _EIGHT_BITS = 0x80, 0x70, 0x08  # of a control byte
    _X = 0x50

    def __init__(self, profile: "Profile") -> None:
        self._width, self._height = profile["width"], profile["height"]
        self.is_swapped, self.is_mirrored = True, False
        self.is_touched = False
        self.x = self.y = 0
        self._swipe = 0, 0
        self._swipe_at_us: int | None = None
        self._irq_is_on = True

    @property
    def pulls_irq_low(self) -> bool:
        return self.is_touched and self._irq_is_on

    def touch(self, x: int, y: int) -> None:
        self.is_touched = True
        self.x, self.y, self._swipe = x, y, (0, 0)

    def swipe(self, direction: str) -> None:
        self.touch(self._width // 2, self._height // 2)
        self._swipe, self._swipe_at_us = DIRECTIONS[direction], None

    def exchange(self, command: bytes, reply: bytearray, hz: int, now_us: int) -> None:
        control = command[0]
        if hz > self.MAX_SPI_HZ or not control & self._START or control & self._EIGHT_BITS:
            raise PanelError(f"XPT2046: control byte {control:02X} at {hz} Hz is not modelled")
        self._irq_is_on = not control & 1
        if self._swipe_at_us is None:
            self._swipe_at_us = now_us + self.SWIPE_US
        moved = 36 * (now_us >= self._swipe_at_us)
        across = 260 + (self.x + moved * self._swipe[0]) * 3500 // self._width
        down = 330 + (self.y + moved * self._swipe[1]) * 3400 // self._height
        across = 4095 - across if self.is_mirrored else across
        is_across = (control & self._CHANNEL == self._X) != self.is_swapped
        reading = (across if is_across else down) * self.is_touched
        reply[0], reply[1], reply[2] = 0, reading >> 5, reading << 3 & 0xFF
