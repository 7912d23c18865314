"""The PCD8544, the Nokia 5110's controller. It has no window: each page is addressed."""

from pocketmaze.compat import const
from pocketmaze_device.displays.panel import Panel

_BLANK = const(0x08)
_SHOW_RAM = const(0x0C)
_PAGE = const(0x40)
_COLUMN = const(0x80)
_BASIC = const(0x20)
_EXTENDED = const(0x21)
_POWER_DOWN = const(0x24)

# In the extended set.
_TEMPERATURE_SLOPE_2 = const(0x06)
_BIAS_1_IN_7 = const(0x14)
_VOP = const(0x80)

_RAM_COLUMNS = const(84)
_RAM_PAGES = const(6)


class Pcd8544(Panel):
    colour = False
    bright = 0
    address = bytearray(2)

    def init(self) -> None:
        drive = _EXTENDED, _VOP | self.profile["contrast"], _TEMPERATURE_SLOPE_2, _BIAS_1_IN_7
        self.bus.command(bytes(drive) + b"".join(self.profile["tuning"]) + bytes((_BASIC, _BLANK)))

    def window(self, x: int, y: int, width: int, height: int) -> None:  # noqa: ARG002
        self.address[0] = _PAGE | y >> 3
        self.address[1] = _COLUMN | x + self.x

    def write(self, band: "bytearray | memoryview") -> None:
        self.bus.command(self.address)
        self.address[0] += 1
        self.bus.data(band)

    def wake(self) -> None:
        self.bus.command(bytes((_BASIC, _SHOW_RAM)))
        self.light(True)

    def sleep(self) -> None:
        self.light(False)
        self.bus.command(bytes((_BLANK,)))
        # The datasheet's power-down current holds only with the RAM zeroed. Addresses wrap, so
        # it does not matter where the zeros start.
        for _ in range(_RAM_PAGES):
            self.bus.data(bytes(_RAM_COLUMNS))
        self.bus.command(bytes((_POWER_DOWN,)))
