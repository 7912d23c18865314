"""The ST7789 and ST7735S colour controllers. Their RAM can be written while they sleep."""

from struct import pack_into

from utime import sleep_ms, ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze_device.displays.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import Pin

    from pocketmaze_device.protocols import Bus, Profile

_SOFTWARE_RESET = const(0x01)
_SLEEP_IN = const(0x10)
_SLEEP_OUT = const(0x11)
_DISPLAY_OFF = const(0x28)
_DISPLAY_ON = const(0x29)

# The datasheets' times, and two more milliseconds, since clocks and sleeps round down.
_BETWEEN_SLEEP_CHANGES_MS = const(122)  # a reset is one of those
_ST7789_BUSY_MS = const(7)  # after a sleep change; an ST7735S is busy for the whole gap


class Driver(Panel):
    colour = True
    bright = 1

    def __init__(
        self, profile: "Profile", start: bytes, bus: "Bus", rst: "Pin | None", light: "Pin | None"
    ) -> None:
        super().__init__(profile, start, bus, rst, light)
        self.y = profile["y_offset"]
        quick = profile["controller"] == "st7789"
        self.busy = _ST7789_BUSY_MS if quick else _BETWEEN_SLEEP_CHANGES_MS
        self.span = bytearray(4)

    def init(self) -> None:
        bus, script = self.bus, self.start
        if not self.rst:
            bus.command(bytes((_SOFTWARE_RESET,)))
        # A panel that was awake, as after a soft reset, takes this long to come out of reset.
        sleep_ms(_BETWEEN_SLEEP_CHANGES_MS)
        self.changed: int | None = None  # when it last entered or left sleep
        while script:
            end = 1 + script[0]
            bus.command(script[1:2])
            if end > 2:
                bus.data(script[2:end])
            script = script[end:]

    def window(self, x: int, y: int, width: int, height: int) -> None:
        self.extent(b"\x2a", x + self.x, width)  # column address set
        self.extent(b"\x2b", y + self.y, height)  # row address set
        self.bus.command(b"\x2c")  # memory write

    def extent(self, command: bytes, first: int, count: int) -> None:
        bus, span = self.bus, self.span
        pack_into(">HH", span, 0, first, first + count - 1)
        bus.command(command)
        bus.data(span)

    def write(self, band: "bytearray | memoryview") -> None:
        self.bus.data(band)

    def wake(self) -> None:
        self.change(_SLEEP_OUT)
        self.bus.command(bytes((_DISPLAY_ON,)))
        self.light(True)

    def sleep(self) -> None:
        self.light(False)
        self.bus.command(bytes((_DISPLAY_OFF,)))
        self.change(_SLEEP_IN)

    def change(self, command: int) -> None:
        """Enter or leave sleep, waiting only for as much of the gap as has not yet passed."""
        if self.changed is not None:
            passed = ticks_diff(ticks_ms(), self.changed)  # negative after days: ticks wrap
            if 0 <= passed < _BETWEEN_SLEEP_CHANGES_MS:
                sleep_ms(_BETWEEN_SLEEP_CHANGES_MS - passed)
        self.bus.command(bytes((command,)))
        self.changed = ticks_ms()
        sleep_ms(self.busy)
