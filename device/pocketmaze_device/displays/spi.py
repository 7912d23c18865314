"""Four-wire SPI: the DC pin tells commands from data, and rests at data."""

import machine
from machine import Pin

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import SPI

    from pocketmaze_device.protocols import Bus, Profile

    Select = Callable[[int], object]

_RP2_SPI_CAP = const(24_000_000)
_NO_OPERATION = b"\0"
_MONO = ("ssd1306", "sh1106", "pcd8544")


class SpiBus:
    overlaps = False

    def __init__(self, spi: "SPI", dc: "Pin", cs: "Select") -> None:
        self.spi = spi
        self.dc = dc
        self.cs = cs

    def command(self, command: "bytes | bytearray") -> None:
        self.finish()
        dc, cs = self.dc, self.cs
        dc(0)
        cs(0)
        self.spi.write(command)
        cs(1)
        dc(1)

    def data(self, data: "bytes | bytearray | memoryview") -> None:
        cs = self.cs
        cs(0)
        self.spi.write(data)
        cs(1)

    def stream(self, pixels: "bytearray | memoryview") -> None:
        self.data(pixels)

    def finish(self) -> None:
        pass


def open_spi(profile: "Profile") -> "Bus":
    bus_id, baudrate, chip = profile["bus_id"] or 0, profile["baudrate"], profile["chip"] or ""
    if chip.startswith("rp2") and baudrate > _RP2_SPI_CAP:
        # From 1.24 the peripheral clock starts at 48 MHz, which holds SPI to half of that.
        try:
            machine.freq(machine.freq(), machine.freq())  # type: ignore[call-overload]
        except TypeError:
            pass  # older firmware has no second argument, and no need of it
    # A screen that is always selected keeps in step only if the clock rests high, as in mode 3.
    idle = int(profile["cs"] is None)
    if chip == "esp8266":  # its pins are fixed, and cannot be named
        spi = machine.SPI(bus_id, baudrate=baudrate, polarity=idle, phase=idle)
    else:
        sck, mosi = Pin(profile["sck"]), Pin(profile["mosi"])
        spi = machine.SPI(
            bus_id, baudrate=baudrate, polarity=idle, phase=idle, sck=sck, mosi=mosi, miso=None
        )
    dc = Pin(profile["dc"], Pin.OUT, value=1)
    cs: Select = _no_select if idle else Pin(profile["cs"], Pin.OUT, value=1)
    bus = SpiBus(spi, dc, cs)
    if idle:
        bus.command(_NO_OPERATION)  # so that the clock is at rest before the screen is reset
    if chip.startswith("rp2") and profile["controller"] not in _MONO:
        try:
            from pocketmaze_device.displays.dma import DmaBus

            return DmaBus(bus_id, spi, dc, cs)
        except (ImportError, OSError):
            pass  # older firmware has no DMA, and another program may hold every channel
    return bus


def _no_select(_: int) -> None:
    pass
