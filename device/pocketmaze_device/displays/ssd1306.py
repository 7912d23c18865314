"""The SSD1306 OLED controller, which fills a window by itself."""

from pocketmaze.compat import const
from pocketmaze_device.displays.panel import Panel

# The SH1106 has these too.
_START_LINE = const(0x40)
_CONTRAST = const(0x81)
_PLAIN_COLUMNS = const(0xA0)
_MIRROR_COLUMNS = const(0xA1)
_SHOW_RAM = const(0xA4)
_NOT_INVERTED = const(0xA6)
_LAST_ROW = const(0xA8)
_OFF = const(0xAE)
_ON = const(0xAF)
_PLAIN_ROWS = const(0xC0)
_MIRROR_ROWS = const(0xC8)
_ROW_OFFSET = const(0xD3)
_ROW_WIRING = const(0xDA)
_ALTERNATE = const(0x12)
_NOTHING = const(0xE3)

_ADDRESSING = const(0x20)
_HORIZONTAL = const(0x00)
_SET_COLUMNS = const(0x21)
_SET_PAGES = const(0x22)
_STOP_SCROLLING = const(0x2E)
_CHARGE_PUMP = const(0x8D)
_PUMP_ON = const(0x14)
_CLOCK = const(0xD5)
_PRECHARGE = const(0xD9)
_VCOMH = const(0xDB)


class Ssd1306(Panel):
    colour = False
    bright = 1
    address = bytearray((_SET_COLUMNS, 0, 0, _SET_PAGES, 0, 0))  # each takes a first and a last
    own_settings = bytes((
        _STOP_SCROLLING,
        _ADDRESSING, _HORIZONTAL,
        _CLOCK, 0x80,
        _PRECHARGE, 0xF1,
        _VCOMH, 0x30,
        _CHARGE_PUMP, _PUMP_ON,
    ))  # fmt: skip

    def init(self) -> None:
        """With no reset line the registers keep what the last program left, so all are set."""
        is_turned = self.profile["rotation"] == 180
        columns, rows = (
            (_PLAIN_COLUMNS, _PLAIN_ROWS) if is_turned else (_MIRROR_COLUMNS, _MIRROR_ROWS)
        )
        shared_settings = bytes((
            _NOTHING, _NOTHING,  # taken as arguments, if a fault cut a command short
            _OFF, _START_LINE, columns, rows, _SHOW_RAM, _NOT_INVERTED,
            _LAST_ROW, self.height - 1,
            _ROW_OFFSET, 0,
            _ROW_WIRING, _ALTERNATE,
            _CONTRAST, self.profile["contrast"],
        ))  # fmt: skip
        self.bus.command(shared_settings + self.own_settings + b"".join(self.profile["tuning"]))

    def window(self, x: int, y: int, width: int, height: int) -> None:
        address = self.address
        address[1] = x = x + self.x
        address[2] = x + width - 1
        address[4] = y >> 3
        address[5] = (y + height - 1) >> 3
        self.bus.command(address)

    def write(self, band: "bytearray | memoryview") -> None:
        self.bus.data(band)

    def wake(self) -> None:
        self.bus.command(bytes((_ON,)))

    def sleep(self) -> None:
        self.bus.command(bytes((_OFF,)))
