"""The SH1106: an SSD1306 with no window, which is told where each page starts."""

from pocketmaze.compat import const
from pocketmaze_device.displays.ssd1306 import Ssd1306

_COLUMN_LOW = const(0x00)
_COLUMN_HIGH = const(0x10)
_PAGE = const(0xB0)
_CONVERTER = const(0xAD)
_CONVERTER_ON = const(0x8B)


class Sh1106(Ssd1306):
    own_settings = bytes((_CONVERTER, _CONVERTER_ON))
    address = bytearray(3)

    def window(self, x: int, y: int, width: int, height: int) -> None:  # noqa: ARG002
        address = self.address
        x += self.x
        address[0] = _PAGE | y >> 3
        address[1] = _COLUMN_LOW | x & 0x0F
        address[2] = _COLUMN_HIGH | x >> 4

    def write(self, band: "bytearray | memoryview") -> None:
        self.bus.command(self.address)
        self.address[0] += 1
        self.bus.data(band)
