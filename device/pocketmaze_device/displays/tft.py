"""The ST7789 and ST7735S colour controllers. Their RAM can be written while they sleep."""

from struct import pack_into

from utime import sleep_ms, ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze_device.displays.panel import Panel

_SOFTWARE_RESET = const(0x01)
_SLEEP_IN = const(0x10)
_SLEEP_OUT = const(0x11)
_INVERSION_OFF = const(0x20)  # the next command turns it on
_DISPLAY_OFF = const(0x28)
_DISPLAY_ON = const(0x29)
_MEMORY_ACCESS = const(0x36)
_PIXEL_FORMAT = const(0x3A)
_RGB565 = const(0x55)

# The datasheets' times, and two more milliseconds, since clocks and sleeps round down.
_BETWEEN_SLEEP_CHANGES_MS = const(122)  # a reset is one of those
_ST7789_BUSY_MS = const(7)  # after a sleep change; an ST7735S is busy for the whole gap


class Driver(Panel):
    colour = True
    bright = 1

    def reset(self) -> None:
        profile = self.profile
        self.x = profile["x_offset"]
        self.y = profile["y_offset"]
        self.span = bytearray(4)
        self.pulse()
        if not self.rst:
            self.send(bytes((_SOFTWARE_RESET,)))
        # A panel that was awake, as after a soft reset, takes this long to come out of reset.
        sleep_ms(_BETWEEN_SLEEP_CHANGES_MS)
        self.changed: int | None = None  # when it last entered or left sleep
        self.send(bytes((_PIXEL_FORMAT, _RGB565)))
        self.send(bytes((_MEMORY_ACCESS, profile["madctl"])))
        self.send(bytes((_INVERSION_OFF + profile["invert"],)))
        self.run(profile["tuning"], self.send)

    def send(self, command: bytes) -> None:
        """Send a command byte and its parameters, which travel as data."""
        self.bus.command(command[:1])
        if len(command) > 1:
            self.bus.data(command[1:])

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
        self.send(bytes((_DISPLAY_ON,)))
        self.light(True)

    def sleep(self) -> None:
        self.light(False)
        self.send(bytes((_DISPLAY_OFF,)))
        self.change(_SLEEP_IN)

    def change(self, command: int) -> None:
        """Enter or leave sleep, waiting only for as much of the gap as has not yet passed."""
        if self.changed is not None:
            passed = ticks_diff(ticks_ms(), self.changed)  # negative after days: ticks wrap
            if 0 <= passed < _BETWEEN_SLEEP_CHANGES_MS:
                sleep_ms(_BETWEEN_SLEEP_CHANGES_MS - passed)
        self.send(bytes((command,)))
        self.changed = ticks_ms()
        quick = self.profile["controller"] == "st7789"
        sleep_ms(_ST7789_BUSY_MS if quick else _BETWEEN_SLEEP_CHANGES_MS)
