"""The ST7789, ST7735S and ILI9341 colour controllers. Their RAM can be written while they sleep."""

from struct import pack_into

from utime import sleep_ms, ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze_device.displays.panel import Panel

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from machine import Pin

    from pocketmaze_device.protocols import Bus, Profile

_SOFTWARE_RESET = const(0x01)
_SLEEP_IN = const(0x10)
_SLEEP_OUT = const(0x11)
_INVERSION_OFF = const(0x20)
_INVERSION_ON = const(0x21)
_DISPLAY_OFF = const(0x28)
_DISPLAY_ON = const(0x29)
_MEMORY_ACCESS = const(0x36)
_PIXEL_FORMAT = const(0x3A)
_RGB565 = const(0x55)

# Ready to send, since these go out in every frame.
_SET_COLUMNS = b"\x2a"
_SET_ROWS = b"\x2b"
_WRITE_MEMORY = b"\x2c"

# The datasheets' times, and two more milliseconds, since clocks and sleeps round down.
_BETWEEN_SLEEP_CHANGES_MS = const(122)  # a reset is one of those
_QUICK_BUSY_MS = const(7)  # after a sleep change; the other controllers are busy for the whole gap


class Tft(Panel):
    colour = True
    bright = 1
    own_settings: tuple[bytes, ...] = ()

    def __init__(
        self, profile: "Profile", bus: "Bus", rst: "Pin | None", light: "Pin | None"
    ) -> None:
        super().__init__(profile, bus, rst, light)
        self.y = profile["y_offset"]
        quick = profile["controller"] in ("st7789", "ili9341")
        self.busy = _QUICK_BUSY_MS if quick else _BETWEEN_SLEEP_CHANGES_MS
        self.span = bytearray(4)
        self.settling = False

    def reset(self) -> None:
        super().reset()
        if not self.rst:
            if self.settling:
                self.settle()
            self.bus.command(bytes((_SOFTWARE_RESET,)))
        self.changed = ticks_ms()  # when it last entered or left sleep

    def init(self) -> None:
        bus, profile = self.bus, self.profile
        # A panel that was awake, as after a soft reset, takes the whole gap to come out of reset.
        self.wait(_BETWEEN_SLEEP_CHANGES_MS)
        for command in (
            self.own_settings
            + (
                bytes((_PIXEL_FORMAT, _RGB565)),
                bytes((_MEMORY_ACCESS, profile["madctl"])),
                bytes((_INVERSION_ON if profile["invert"] else _INVERSION_OFF,)),
            )
            + profile["tuning"]
        ):
            bus.command(command[:1])
            if command[1:]:
                bus.data(command[1:])  # parameters travel as data
        self.change(_SLEEP_OUT)  # now, so that it settles while the first picture is got ready

    def window(self, x: int, y: int, width: int, height: int) -> None:
        if self.settling:
            self.settle()
        self.extent(_SET_COLUMNS, x + self.x, width)
        self.extent(_SET_ROWS, y + self.y, height)
        self.bus.command(_WRITE_MEMORY)

    def extent(self, command: bytes, first: int, count: int) -> None:
        bus, span = self.bus, self.span
        pack_into(">HH", span, 0, first, first + count - 1)
        bus.command(command)
        bus.data(span)

    def write(self, band: "bytearray | memoryview") -> None:
        self.bus.stream(band)

    def wake(self) -> None:
        if not self.awake:
            self.change(_SLEEP_OUT)
        self.settle()
        self.bus.command(bytes((_DISPLAY_ON,)))
        self.light(True)

    def sleep(self) -> None:
        self.light(False)
        self.settle()
        self.bus.command(bytes((_DISPLAY_OFF,)))
        self.change(_SLEEP_IN)

    def change(self, command: int) -> None:
        """Enter or leave sleep."""
        self.wait(_BETWEEN_SLEEP_CHANGES_MS)
        self.bus.command(bytes((command,)))
        self.changed = ticks_ms()
        self.awake = command == _SLEEP_OUT
        self.settling = True

    def settle(self) -> None:
        """Wait until it takes commands again."""
        self.wait(self.busy)
        self.settling = False

    def wait(self, ms: int) -> None:
        """Wait for as much of this time, from the last sleep change, as has not yet passed."""
        passed = ticks_diff(ticks_ms(), self.changed)  # negative after days: ticks wrap
        if 0 <= passed < ms:
            sleep_ms(ms - passed)
