"""The SSD1306 and SH1106 OLED controllers.

The SSD1306 fills a window by itself. The SH1106 has none, and is told where each page starts.
"""

from pocketmaze.compat import const
from pocketmaze_device.displays.panel import Panel

_COLUMN_LOW = const(0x00)  # SH1106
_COLUMN_HIGH = const(0x10)  # SH1106
_ADDRESSING = const(0x20)  # SSD1306
_COLUMNS = const(0x21)  # SSD1306
_PAGES = const(0x22)  # SSD1306
_STOP_SCROLLING = const(0x2E)  # SSD1306
_START_LINE = const(0x40)
_CONTRAST = const(0x81)
_CHARGE_PUMP = const(0x8D)  # SSD1306
_MIRROR_COLUMNS = const(0xA1)
_SHOW_RAM = const(0xA4)
_NOT_INVERTED = const(0xA6)
_LAST_ROW = const(0xA8)
_CONVERTER = const(0xAD)  # SH1106
_OFF = const(0xAE)
_ON = const(0xAF)
_PAGE = const(0xB0)  # SH1106
_MIRROR_ROWS = const(0xC8)
_ROW_OFFSET = const(0xD3)
_CLOCK = const(0xD5)
_PRECHARGE = const(0xD9)
_ROW_WIRING = const(0xDA)
_VCOMH = const(0xDB)
_NOTHING = const(0xE3)

_HORIZONTAL = const(0x00)
_PUMP_ON = const(0x14)
_CONVERTER_ON = const(0x8B)
_ROWS_ALTERNATE = const(0x12)


class Driver(Panel):
    colour = False
    bright = 1

    def reset(self) -> None:
        profile, command = self.profile, self.bus.command
        self.offset = profile["x_offset"]
        self.paged = profile["controller"] == "sh1106"
        self.address = bytearray(3 if self.paged else (_COLUMNS, 0, 0, _PAGES, 0, 0))
        self.pulse()
        # With no reset line the registers keep what the last program left, so all are set.
        # fmt: off
        command(bytes((
            _NOTHING, _NOTHING,  # taken as arguments if a fault cut a command short
            _OFF, _START_LINE, _MIRROR_COLUMNS, _MIRROR_ROWS, _SHOW_RAM, _NOT_INVERTED,
            _LAST_ROW, self.height - 1,
            _ROW_OFFSET, 0,
            _ROW_WIRING, _ROWS_ALTERNATE,
            _CONTRAST, profile["contrast"],
        )))
        command(bytes((_CONVERTER, _CONVERTER_ON) if self.paged else (
            _STOP_SCROLLING,
            _ADDRESSING, _HORIZONTAL,
            _CLOCK, 0x80,
            _PRECHARGE, 0xF1,
            _VCOMH, 0x30,
            _CHARGE_PUMP, _PUMP_ON,
        )))
        # fmt: on
        self.run(profile["tuning"], command)

    def window(self, x: int, y: int, width: int, height: int) -> None:
        address = self.address
        x += self.offset
        if self.paged:
            address[0] = _PAGE | y >> 3
            address[1] = _COLUMN_LOW | x & 0x0F
            address[2] = _COLUMN_HIGH | x >> 4
        else:
            address[1] = x
            address[2] = x + width - 1
            address[4] = y >> 3
            address[5] = (y + height - 1) >> 3
            self.bus.command(address)

    def write(self, band: "bytearray | memoryview") -> None:
        if self.paged:
            self.bus.command(self.address)
            self.address[0] += 1
        self.bus.data(band)

    def wake(self) -> None:
        self.bus.command(bytes((_ON,)))

    def sleep(self) -> None:
        self.bus.command(bytes((_OFF,)))
