"""The microcontroller behind `machine` and `utime`: its clock and the state of its pins.

Nothing that runs once a frame allocates, so board code can be run under `heap_lock()`.
"""

import errno

from pocketmaze.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

INPUT, OUTPUT, PULSED, BUS = range(4)  # what a pin is doing

_GPIO_COUNT = {
    "rp2": 30, "rp2350": 48, "esp32": 40, "esp32s2": 47, "esp32s3": 49, "esp32c3": 22,
    "esp8266": 17, None: 64,
}  # fmt: skip
_WITHOUT_PULL_UP = {"esp32": range(34, 40), "esp8266": range(16, 17)}


class Chip:
    """A chip with nothing wired to it. A circuit overrides the methods that do nothing."""

    current: "Chip"  # the one that `utime` and newly made `machine` objects belong to

    def __init__(self, family: str | None) -> None:
        self.family = "rp2" if family == "rp2350" else family
        self.now_us = 0
        self.wire_time = True
        self.core_hz = 125_000_000
        self.peripheral_hz = 48_000_000
        count = _GPIO_COUNT[family]
        self.functions = bytearray(count)
        self.levels = bytearray(count)
        self.pulled_up = bytearray(count)
        self.grounded = bytearray(count)
        self.has_resistor = bytearray(count)
        self.raised = bytearray(count)  # tied to the supply
        self.on_edge: dict[int, Callable[[], None]] = {}  # by twice the pin, plus its new level

    def tie(self, gpio: int, level: int, is_closed: bool) -> None:
        """Work a switch from a pin to that level, and run its interrupt handler on an edge."""
        before = self.read(gpio)
        (self.raised if level else self.grounded)[gpio] = is_closed
        handler = self.on_edge.get(2 * gpio + 1 - before)
        if handler and self.read(gpio) != before:
            handler()

    def has_pull_up(self, gpio: int) -> bool:
        return gpio not in _WITHOUT_PULL_UP.get(self.family or "", ())

    def drives(self, gpio: int, level: int) -> bool:
        return self.functions[gpio] == OUTPUT and self.levels[gpio] == level

    def read(self, gpio: int) -> int:
        """The level on a pin. A floating one reads low, so a forgotten pull-up shows."""
        if self.functions[gpio] == OUTPUT:
            return self.levels[gpio]
        if self.grounded[gpio]:
            return 0
        return self.raised[gpio] | self.pulled_up[gpio] | self.has_resistor[gpio]

    def spend_bits(self, bits: int, hz: int) -> None:
        if self.wire_time:
            self.now_us += (bits * 1_000_000 + hz - 1) // hz

    def pin_changed(self, gpio: int) -> None:
        """A pin's function or level was set."""

    def pulse_changed(self, gpio: int, hz: int) -> None:
        """A pin now carries a square wave, or none if `hz` is 0."""

    def spi_write(self, sck: int, mosi: int, hz: int, mode: int, data: bytes) -> None:
        """Bytes leave on an SPI bus."""

    def i2c_answers(self, sda: int, scl: int, address: int) -> bool:  # noqa: ARG002
        return False

    def i2c_write(self, address: int, parts: "tuple[bytes, ...] | list[bytes]") -> None:
        """One transfer leaves for the address that answered."""

    def i2c_read(self, address: int, buffer: bytearray) -> None:
        """One transfer comes from it."""

    def spi_exchange(
        self, pins: tuple[int, int, int], hz: int, data: bytes, reply: bytearray
    ) -> None:
        """Bytes leave and come back, on these pins: SCK, MOSI and MISO."""

    def analog_level(self, gpio: int) -> int:  # noqa: ARG002
        return 0


def no_reply(family: str | None) -> OSError:
    return OSError(errno.EIO if family == "rp2" else errno.ENODEV)


Chip.current = Chip(None)
