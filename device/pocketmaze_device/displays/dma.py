"""SPI on an RP2040 or RP2350 whose firmware has `rp2.DMA`: pixels leave while more are painted.

Addresses and request numbers are those of pico-sdk's hardware_regs for each chip.
"""

import sys

from machine import mem32
from rp2 import DMA

from pocketmaze.compat import const
from pocketmaze_device.displays.spi import SpiBus

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from machine import SPI, Pin

    from pocketmaze_device.displays.spi import Select

# For SPI0 and SPI1: where the registers start, and the number of the request to send.
_RP2040 = ((0x4003C000, 16), (0x40040000, 18))
_RP2350 = ((0x40080000, 24), (0x40088000, 26))
_DATA = const(0x08)
_STATUS = const(0x0C)
_BUSY = const(0x10)
_RECEIVED = const(0x04)
_CLEAR_INTERRUPT = const(0x20)
_OVERRUN = const(0x01)


class DmaBus(SpiBus):
    overlaps = True

    def __init__(self, bus_id: int, spi: "SPI", dc: "Pin", cs: "Select") -> None:
        super().__init__(spi, dc, cs)
        base, request = (_RP2350 if "RP2350" in sys.implementation._machine else _RP2040)[bus_id]
        # Worked out once, since a number this large takes heap.
        self.data_register = base + _DATA
        self.status_register = base + _STATUS
        self.clear_register = base + _CLEAR_INTERRUPT
        self.channel = channel = DMA()
        control = channel.pack_ctrl(size=0, inc_write=False, treq_sel=request)
        channel.config(write=self.data_register, ctrl=control)
        self.active = channel.active
        self.sending: object = None  # held, so that the collector cannot free it in mid-flight

    def stream(self, pixels: "bytearray | memoryview") -> None:
        channel = self.channel
        active = self.active
        self.sending = pixels
        self.cs(0)
        # A count takes effect at the next start, so it can be set while the bus is still busy.
        channel.count = len(pixels)  # type: ignore[attr-defined]
        while active():
            pass
        channel.read = pixels  # type: ignore[attr-defined]
        active(1)

    def finish(self) -> None:
        if self.sending is None:
            return
        # A channel that has finished has only filled the bus's queue.
        while self.channel.active() or mem32[self.status_register] & _BUSY:
            pass
        self.cs(1)
        # Nothing took the bytes that came in meanwhile, and the firmware would mistake them.
        while mem32[self.status_register] & _RECEIVED:
            mem32[self.data_register]
        mem32[self.clear_register] = _OVERRUN
        self.sending = None
