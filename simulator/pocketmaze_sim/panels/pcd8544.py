"""The PCD8544, the Nokia 5110's controller."""

from pocketmaze_sim.panels.panel import Panel

_COLUMNS = 84
_PAGES = 6

# Function set (20 to 27).
_POWER_DOWN = 0x04
_VERTICAL = 0x02
_EXTENDED = 0x01

# Display control.
_BLANK, _ALL_DARK, _NORMAL, _INVERSE = 0x08, 0x09, 0x0C, 0x0D

# The drive voltage is 3.06 + 0.06 × Vop. The datasheet allows 6 to 8.5 V; modules in use are
# legible from about 5.
_VISIBLE_VOP = 32
_MAX_VOP = 90


class Pcd8544(Panel):
    NAME = "PCD8544"
    MAX_SPI_HZ = 4_000_000
    RESET_PULSE_US = 0.1
    BRIGHT = b"\xc7\xe0\xb8"
    DARK = b"\x20\x2c\x24"

    def __init__(self, width: int, height: int) -> None:
        if width > _COLUMNS or height > _PAGES * 8:
            raise self._error(f"it drives at most {_COLUMNS}x{_PAGES * 8} pixels")
        super().__init__(width, height, _COLUMNS * _PAGES)

    def power_on(self) -> None:
        super().power_on()
        self._was_reset = False

    def _reset_registers(self) -> None:
        self._function = _POWER_DOWN
        self._display = _BLANK
        self._column = self._page = self._vop = 0

    def _reset_released(self, now_us: float) -> None:  # noqa: ARG002
        self._was_reset = True

    def receive(self, is_data: bool, payload: bytes, now_us: float) -> None:
        if not self._was_reset:
            raise self._error("it needs a reset pulse after power-on")
        super().receive(is_data, payload, now_us)

    def _command(self, byte: int, now_us: float) -> None:  # noqa: ARG002
        if byte & 0xF8 == 0x20:
            self._function = byte
        elif byte == 0x00:  # no operation
            pass
        elif self._function & _EXTENDED:
            self._extended_command(byte)
        elif byte in (_BLANK, _ALL_DARK, _NORMAL, _INVERSE):
            self._display = byte
        elif 0x40 <= byte < 0x40 + _PAGES:
            self._page = byte - 0x40
        elif 0x80 <= byte < 0x80 + _COLUMNS:
            self._column = byte - 0x80
        else:
            raise self._error(f"unknown command {byte:02X} in the basic set")

    def _extended_command(self, byte: int) -> None:
        if byte >= 0x80:
            if byte - 0x80 > _MAX_VOP:
                raise self._error(f"Vop {byte - 0x80} drives the glass above 8.5 V")
            self._vop = byte - 0x80
        elif not (0x04 <= byte <= 0x07 or 0x10 <= byte <= 0x17):  # temperature slope, bias
            raise self._error(f"unknown command {byte:02X} in the extended set")

    def _data(self, payload: bytes) -> None:
        for byte in payload:
            self.ram[self._page * _COLUMNS + self._column] = byte
            if self._function & _VERTICAL:
                self._page = (self._page + 1) % _PAGES
                self._column = (self._column + (self._page == 0)) % _COLUMNS
            else:
                self._column = (self._column + 1) % _COLUMNS
                self._page = (self._page + (self._column == 0)) % _PAGES

    @property
    def lit(self) -> bool:
        driven = not self._function & _POWER_DOWN and self._vop >= _VISIBLE_VOP
        return driven and self._display != _BLANK

    def glass(self) -> bytes:
        """The glass reflects: it can be read with no backlight, and is bright when off."""
        if not self.lit or self._display == _ALL_DARK:
            return (self.DARK if self.lit else self.BRIGHT) * (self.width * self.height)
        rows = []
        for y in range(self.height):
            start = y // 8 * _COLUMNS
            columns = self.ram[start : start + self.width]
            rows.append(self._page_row(columns, y % 8, self._display == _INVERSE))
        return b"".join(rows)
