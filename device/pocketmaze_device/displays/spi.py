"""Four-wire SPI: the DC pin tells commands from data, and rests at data."""

import machine
from machine import Pin

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from machine import SPI

    from pocketmaze_device.protocols import Bus, Profile

_RP2_SPI_CAP = const(24_000_000)


class SpiBus:
    overlaps = False

    def __init__(self, spi: "SPI", dc: "Pin", cs: "Pin") -> None:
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
    bus_id, baudrate = profile["bus_id"] or 0, profile["baudrate"]
    if profile["chip"] == "rp2" and baudrate > _RP2_SPI_CAP:
        # From 1.24 the peripheral clock starts at 48 MHz, which holds SPI to half of that.
        try:
            machine.freq(machine.freq(), machine.freq())
        except TypeError:
            pass  # older firmware has no second argument, and no need of it
    if profile["chip"] == "esp8266":
        spi = machine.SPI(bus_id, baudrate=baudrate)  # its pins are fixed, and cannot be named
    else:
        sck, mosi = Pin(profile["sck"]), Pin(profile["mosi"])
        spi = machine.SPI(bus_id, baudrate=baudrate, sck=sck, mosi=mosi, miso=None)
    dc, cs = Pin(profile["dc"], Pin.OUT, value=1), Pin(profile["cs"], Pin.OUT, value=1)
    if profile["chip"] == "rp2" and profile["controller"] in ("st7789", "st7735s"):
        try:
            from pocketmaze_device.displays.dma import DmaBus

            return DmaBus(bus_id, spi, dc, cs)
        except (ImportError, OSError):
            pass  # older firmware has no DMA, and another program may hold every channel
    return SpiBus(spi, dc, cs)
