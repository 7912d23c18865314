"""Colour controllers, which all have the same core commands."""

import struct

from pocketmaze_sim.panels.panel import BLACK, Panel

_SWRESET, _SLPIN, _SLPOUT = 0x01, 0x10, 0x11
_INVOFF, _INVON, _DISPOFF, _DISPON = 0x20, 0x21, 0x28, 0x29
_CASET, _RASET, _RAMWR, _MADCTL, _COLMOD = 0x2A, 0x2B, 0x2C, 0x36, 0x3A
_SCROLL_START, _LCMCTRL, _DISPLAY_FUNCTION = 0x37, 0xC0, 0xB6

# MADCTL bits.
_MIRROR_ROWS, _MIRROR_COLUMNS, _EXCHANGE, _BGR = 0x80, 0x40, 0x20, 0x08

# The most parameters that each command takes. Those not named above change nothing that a model
# can show: no operation, normal mode, gamma curve, tearing signal, idle mode off.
_CORE_COMMANDS = {
    _SWRESET: 0, _SLPIN: 0, _SLPOUT: 0, _INVOFF: 0, _INVON: 0, _DISPOFF: 0, _DISPON: 0,
    _CASET: 4, _RASET: 4, _RAMWR: 0, _MADCTL: 1, _COLMOD: 1,
    _SCROLL_START: 2, 0x00: 0, 0x13: 0, 0x26: 1, 0x34: 0, 0x35: 1, 0x38: 0,
}  # fmt: skip
_NOT_MODELLED = (0x12, 0x30, 0x33, 0x39, 0x3C)  # partial, scroll, idle, continued write

_BYTES_PER_PIXEL = {0x05: 2, 0x06: 3}  # by the low bits of COLMOD
_SLEEP_CHANGE_US = 120_000
_AFTER_RESET_US = 5_000


class Mounting:
    """How a glass sits on its controller.

    It is upright under the mirror and exchange bits of `madctl`, and then starts at address
    (`left`, `top`). It shows true colours when inversion and the BGR bit are as given.
    """

    def __init__(self, madctl: int, left: int, top: int, inverted: bool) -> None:
        self.madctl, self.left, self.top, self.inverted = madctl, left, top, inverted


class Tft(Panel):
    """RAM is kept as big-endian RGB565, turned as the glass is, so upright writes are slices."""

    RESET_PULSE_US = 10
    COMMANDS: dict[int, int]
    SETTLE_US: int  # after a software reset, or entering or leaving sleep

    def __init__(
        self, width: int, height: int, mounting: Mounting, columns: int, rows: int
    ) -> None:
        self._mounting, self._columns, self._rows = mounting, columns, rows
        self._stride, lines = (rows, columns) if mounting.madctl & _EXCHANGE else (columns, rows)
        if mounting.left + width > self._stride or mounting.top + height > lines:
            raise self._error(f"{width}x{height} pixels at that offset do not fit its RAM")
        super().__init__(width, height, columns * rows * 2)

    def power_on(self) -> None:
        super().power_on()
        self._busy_until: float = 0
        self._sleep_locked_until: float = 0

    def _reset_registers(self) -> None:
        self._madctl = 0
        self._pixel_bytes = 3
        self._software_reset()

    def _software_reset(self) -> None:
        self._awake = self._on = self._inverted = False
        self._window = {_CASET: (0, self._columns - 1), _RASET: (0, self._rows - 1)}
        self._current: int | None = None
        self._received = b""  # parameters so far, or the start of a pixel

    def _reset_released(self, now_us: float) -> None:
        self._busy_until = now_us + _AFTER_RESET_US
        self._sleep_locked_until = now_us + _SLEEP_CHANGE_US

    def _command(self, byte: int, now_us: float) -> None:
        if byte in _NOT_MODELLED:
            raise self._error(f"command {byte:02X} is not modelled")
        if byte not in self.COMMANDS:
            raise self._error(f"unknown command {byte:02X}")
        changes_sleep = byte == (_SLPIN if self._awake else _SLPOUT)
        ready_at = max(self._busy_until, self._sleep_locked_until if changes_sleep else 0)
        if now_us < ready_at and not self.is_forgiving:
            raise self._error(f"command {byte:02X} came {(ready_at - now_us) / 1000} ms too soon")
        self._current, self._received = byte, b""
        if changes_sleep or byte == _SWRESET:
            self._busy_until = now_us + self.SETTLE_US
            self._sleep_locked_until = now_us + _SLEEP_CHANGE_US
        if changes_sleep:
            self._awake = not self._awake
        elif byte == _SWRESET:
            self._software_reset()
        elif byte in (_INVOFF, _INVON):
            self._inverted = byte == _INVON
        elif byte in (_DISPOFF, _DISPON):
            self._on = byte == _DISPON
        elif byte == _RAMWR:
            self._start_writing()

    def _data(self, payload: bytes) -> None:
        command, received = self._current, self._received + payload
        if command is None:
            raise self._error("data came before any command")
        if command == _RAMWR:
            whole = len(received) - len(received) % self._pixel_bytes
            pixels, self._received = received[:whole], received[whole:]
            self._store(pixels if self._pixel_bytes == 2 else _from_18_bits(pixels))
            return
        self._received = received
        if received == b"\x00" and not self.COMMANDS[command]:
            return  # padding, which drivers in wide use send after a command that takes nothing
        if len(received) > self.COMMANDS[command]:
            raise self._error(f"too many parameters for command {command:02X}")
        if len(received) == self.COMMANDS[command]:
            self._set_register(command, received)

    def _set_register(self, command: int, parameters: bytes) -> None:
        if command in (_CASET, _RASET):
            self._window[command] = struct.unpack(">HH", parameters)
        elif command == _MADCTL:
            self._madctl = parameters[0]
        elif command == _SCROLL_START and any(parameters):
            raise self._error("scrolling is not modelled")
        elif command == _COLMOD:
            if parameters[0] & 0x07 not in _BYTES_PER_PIXEL:
                raise self._error(f"pixel format {parameters[0]:02X} is not modelled")
            self._pixel_bytes = _BYTES_PER_PIXEL[parameters[0] & 0x07]

    def _effective_madctl(self) -> int:
        return self._madctl

    def _start_writing(self) -> None:
        (left, right), (top, bottom) = self._window[_CASET], self._window[_RASET]
        madctl = self._effective_madctl()
        last_column, last_row = (bottom, right) if madctl & _EXCHANGE else (right, bottom)
        if left > right or top > bottom or last_column >= self._columns or last_row >= self._rows:
            raise self._error(f"the window ({left}, {top}) to ({right}, {bottom}) is not in RAM")
        self._origin = self._locate(left, top, madctl)
        self._x_step = self._locate(left + 1, top, madctl) - self._origin
        self._y_step = self._locate(left, top + 1, madctl) - self._origin
        self._line_bytes, self._line_count = (right - left + 1) * 2, bottom - top + 1
        self._written = 0

    def _locate(self, x: int, y: int, madctl: int) -> int:
        """Where in `ram` an address lands: exchange first, then mirror."""
        column, row = (y, x) if madctl & _EXCHANGE else (x, y)
        differences = madctl ^ self._mounting.madctl
        if differences & _MIRROR_COLUMNS:
            column = self._columns - 1 - column
        if differences & _MIRROR_ROWS:
            row = self._rows - 1 - row
        across, down = (row, column) if self._mounting.madctl & _EXCHANGE else (column, row)
        return (down * self._stride + across) * 2

    def _store(self, pixels: bytes) -> None:
        start = 0
        while start < len(pixels):
            line, within = divmod(self._written + start, self._line_bytes)
            # A turned or mirrored line is scattered over RAM, so it goes a pixel at a time.
            run = min(self._line_bytes - within, len(pixels) - start) if self._x_step == 2 else 2
            at = self._origin + line % self._line_count * self._y_step + within // 2 * self._x_step
            self.ram[at : at + run] = pixels[start : start + run]
            start += run
        self._written += start

    def _shows_negative(self) -> bool:
        return self._inverted != self._mounting.inverted

    @property
    def lit(self) -> bool:
        return self._awake and self._on and self._backlight

    def glass(self) -> bytes:
        if not self.lit:
            return BLACK * (self.width * self.height)
        ram, pitch = bytes(self.ram), self._stride * 2
        first = self._mounting.top * pitch + self._mounting.left * 2
        starts = range(first, first + self.height * pitch, pitch)
        lines = [ram[start : start + self.width * 2] for start in starts]
        # A picture has few distinct lines and fewer colours: convert each only once.
        distinct = {line: struct.unpack(f">{self.width}H", line) for line in set(lines)}
        values: set[int] = set()
        for pixels in distinct.values():
            values.update(pixels)
        flip = 0xFFFF if self._shows_negative() else 0
        swap = bool((self._effective_madctl() ^ self._mounting.madctl) & _BGR)
        rgb = {value: _to_rgb(value ^ flip, swap) for value in values}
        shown = {line: b"".join([rgb[value] for value in distinct[line]]) for line in distinct}
        return b"".join([shown[line] for line in lines])


def _to_rgb(value: int, swap_red_and_blue: bool) -> bytes:
    red, green, blue = value >> 11, value >> 5 & 0x3F, value & 0x1F
    if swap_red_and_blue:
        red, blue = blue, red
    return bytes((red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2))


def _from_18_bits(pixels: bytes) -> bytes:
    values = [
        pixels[at] >> 3 << 11 | pixels[at + 1] >> 2 << 5 | pixels[at + 2] >> 3
        for at in range(0, len(pixels), 3)
    ]
    return b"".join([struct.pack(">H", value) for value in values])


class St7789(Tft):
    NAME = "ST7789"
    MAX_SPI_HZ = 62_500_000
    SETTLE_US = 5_000
    # Porches, voltages and gamma. B6 and D6 are not in the datasheet, but st7789py sends the one
    # and Pimoroni's firmware the other.
    COMMANDS = _CORE_COMMANDS | {
        0xB0: 2, 0xB1: 3, 0xB2: 5, 0xB3: 3, 0xB5: 1, 0xB6: 2, 0xB7: 1, 0xB8: 4, 0xBA: 1, 0xBB: 1,
        _LCMCTRL: 1, 0xC2: 2, 0xC3: 1, 0xC4: 1, 0xC5: 1, 0xC6: 1, 0xD0: 2, 0xD2: 1, 0xD6: 1,
        0xE0: 14, 0xE1: 14, 0xE8: 1, 0xE9: 3,
    }  # fmt: skip

    # Each LCMCTRL bit that differs from its default inverts a MADCTL bit, or the inversion.
    _LCMCTRL_DEFAULT = 0x2C
    _LCMCTRL_INVERTS = ((0x40, _MIRROR_ROWS), (0x20, _BGR), (0x08, _MIRROR_COLUMNS), (2, _EXCHANGE))
    _LCMCTRL_NEGATIVE = 0x10

    def _software_reset(self) -> None:
        super()._software_reset()
        self._lcmctrl_changes = 0

    def _set_register(self, command: int, parameters: bytes) -> None:
        if command == _LCMCTRL:
            self._lcmctrl_changes = parameters[0] ^ self._LCMCTRL_DEFAULT
        else:
            super()._set_register(command, parameters)

    def _effective_madctl(self) -> int:
        changes = self._lcmctrl_changes
        return self._madctl ^ sum(bit for cause, bit in self._LCMCTRL_INVERTS if changes & cause)

    def _shows_negative(self) -> bool:
        return super()._shows_negative() != bool(self._lcmctrl_changes & self._LCMCTRL_NEGATIVE)


class St7735s(Tft):
    NAME = "ST7735S"
    MAX_SPI_HZ = 15_000_000
    SETTLE_US = 120_000
    # Frame rates, voltages and gamma. F6 is not in the datasheet, but Waveshare's code sends it.
    COMMANDS = _CORE_COMMANDS | {
        0xB1: 3, 0xB2: 3, 0xB3: 6, 0xB4: 1, 0xB6: 2, 0xC0: 3, 0xC1: 1, 0xC2: 2, 0xC3: 2, 0xC4: 2,
        0xC5: 2, 0xC7: 1, 0xE0: 16, 0xE1: 16, 0xF0: 1, 0xF6: 1, 0xFC: 2,
    }  # fmt: skip


class _Scanning(Tft):
    """A controller whose display function command can reverse either scan, and so the picture."""

    _REVERSES = ((0x40, _MIRROR_ROWS), (0x20, _MIRROR_COLUMNS))  # bits of its second parameter

    def _software_reset(self) -> None:
        super()._software_reset()
        self._reversed = 0

    def _data(self, payload: bytes) -> None:
        super()._data(payload)
        if self._current == _DISPLAY_FUNCTION and len(self._received) > 1:
            self._reversed = sum(bit for cause, bit in self._REVERSES if self._received[1] & cause)

    def _effective_madctl(self) -> int:
        return self._madctl ^ self._reversed


class Ili9341(_Scanning):
    NAME = "ILI9341"
    MAX_SPI_HZ = 40_000_000  # as the makers of boards run it; the datasheet stops at 10 MHz
    SETTLE_US = 5_000
    # Frame rates, voltages, timing and gamma. EF is not in the datasheet, but Adafruit sends it.
    COMMANDS = _CORE_COMMANDS | {
        0xB1: 2, 0xB4: 1, _DISPLAY_FUNCTION: 4, 0xB7: 1, 0xC0: 1, 0xC1: 1, 0xC5: 2, 0xC7: 1,
        0xCB: 5, 0xCF: 3, 0xE0: 15, 0xE1: 15, 0xE8: 3, 0xEA: 2, 0xED: 4, 0xEF: 3, 0xF2: 1, 0xF6: 3,
        0xF7: 1,
    }  # fmt: skip


class Gc9a01(_Scanning):
    """Its glass is the circle that fits its RAM."""

    NAME = "GC9A01"
    MAX_SPI_HZ = 100_000_000
    SETTLE_US = 120_000
    # Most of these are not in the datasheet. Their lengths are those of the panel maker's start-up.
    COMMANDS = _CORE_COMMANDS | dict.fromkeys(range(132, 144), 1) | {
        0x62: 12, 0x63: 12, 0x64: 7, 0x66: 10, 0x67: 10, 0x70: 9, 0x74: 7, 0x90: 4, 0x98: 2,
        0xAE: 1, _DISPLAY_FUNCTION: 2, 0xBC: 1, 0xBD: 1, 0xBE: 1, 0xC3: 1, 0xC4: 1, 0xC9: 1,
        0xCD: 1, 0xDF: 3, 0xE1: 2, 0xE8: 1, 0xEB: 1, 0xED: 2, 0xEF: 0, 0xF0: 6, 0xF1: 6, 0xF2: 6,
        0xF3: 6, 0xFE: 0, 0xFF: 3,
    }  # fmt: skip

    def glass(self) -> bytes:
        square, side, rows = super().glass(), self.width, []
        for y in range(side):
            hidden = round((side - (side**2 - (2 * y + 1 - side) ** 2) ** 0.5) / 2)
            row = square[3 * (y * side + hidden) : 3 * ((y + 1) * side - hidden)]
            rows.append(BLACK * hidden + row + BLACK * hidden)
        return b"".join(rows)
