"""The SSD1306 and the SH1106, which share most commands but not their addressing."""

from pocketmaze_sim.panels.panel import Panel

_ROWS = 64
_PAGES = 8

# An I2C control byte: these two bits, and six zeros.
_SINGLE_BYTE = 0x80
_IS_DATA = 0x40

_ALTERNATE_COMS = 0x10
_SWAP_COM_HALVES = 0x20

_HORIZONTAL, _VERTICAL, _PAGE_MODE = range(3)

_SHARED_ARGUMENT_COUNTS = {0x81: 1, 0xA8: 1, 0xAD: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}


class Oled(Panel):
    """Modules mount the glass upright for A1 with C8; it then starts at column `left`."""

    COLUMNS: int
    ARGUMENT_COUNTS: dict[int, int]

    is_upside_down = False  # as the player holds it

    def __init__(self, width: int, height: int, left: int) -> None:
        if left + width > self.COLUMNS or height > _ROWS:
            raise self._error(f"it drives at most {self.COLUMNS}x{_ROWS} pixels")
        super().__init__(width, height, self.COLUMNS * _PAGES)
        self._left = left
        # Wide strips (128x32, 96x16) take all their rows from one side of the chip.
        wiring = 0 if width >= 4 * height else _ALTERNATE_COMS
        self._row_pads = [_pad(height - 1 - y, wiring) for y in range(height)]

    def _reset_registers(self) -> None:
        self._pending: list[int] = []
        self._on = self._pump = self._inverted = self._all_lit = False
        self._mirror_columns = self._mirror_rows = False
        self._column = self._page = self._start_line = self._row_offset = 0
        self._row_count = _ROWS
        self._com_wiring = _ALTERNATE_COMS

    def receive_i2c(self, payload: bytes, now_us: float) -> None:
        start = 0
        while start < len(payload):
            control = payload[start]
            if control & ~(_SINGLE_BYTE | _IS_DATA):
                raise self._error(f"{control:02X} is not an I2C control byte")
            end = start + 2 if control & _SINGLE_BYTE else len(payload)
            self.receive(bool(control & _IS_DATA), payload[start + 1 : end], now_us)
            start = end

    def _command(self, byte: int, now_us: float) -> None:  # noqa: ARG002
        self._pending.append(byte)
        if len(self._pending) > self.ARGUMENT_COUNTS.get(self._pending[0], 0):
            pending, self._pending = self._pending, []
            self._execute(pending[0], pending[1:])

    def _execute(self, command: int, arguments: list[int]) -> None:
        if command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif 0x40 <= command < 0x80:
            self._start_line = command - 0x40
        elif 0xB0 <= command < 0xB0 + _PAGES:
            self._page = command - 0xB0
        elif command in (0xA0, 0xA1):
            self._mirror_columns = command == 0xA1
        elif command in (0xA4, 0xA5):
            self._all_lit = command == 0xA5
        elif command in (0xA6, 0xA7):
            self._inverted = command == 0xA7
        elif command in (0xAE, 0xAF):
            self._on = command == 0xAF
        elif command in (0xC0, 0xC8):
            self._mirror_rows = command == 0xC8
        elif command == 0xA8:
            self._row_count = arguments[0] % _ROWS + 1
        elif command == 0xD3:
            self._row_offset = arguments[0] % _ROWS
        elif command == 0xDA:
            self._com_wiring = arguments[0]
        # The rest of those with arguments set voltages and timing, and E3 does nothing.
        elif not arguments and command != 0xE3:
            raise self._error(f"unknown command {command:02X}")

    def _data(self, payload: bytes) -> None:
        if self._pending:
            raise self._error(f"the arguments of {self._pending[0]:02X} must be sent as commands")
        for byte in payload:
            if self._column >= self.COLUMNS:
                raise self._error(f"column {self._column} is outside the RAM")
            # RAM is kept in the order of the glass. Mirroring acts as a byte is written.
            x = self._column if self._mirror_columns else self.COLUMNS - 1 - self._column
            self.ram[self._page * self.COLUMNS + x] = byte
            self._advance()

    def _advance(self) -> None:
        self._column += 1

    @property
    def lit(self) -> bool:
        return self._on and self._pump

    def glass(self) -> bytes:
        lines = {}  # the RAM line that drives each pad
        for row in range(self._row_count if self.lit else 0):
            offset = self._row_offset
            com = self._row_count - 1 - row + offset if self._mirror_rows else row - offset
            lines[_pad(com % _ROWS, self._com_wiring)] = (row + self._start_line) % _ROWS
        glass = b"".join([self._glass_row(lines.get(pad)) for pad in self._row_pads])
        if self.is_upside_down:
            return b"".join([glass[at - 3 : at] for at in range(len(glass), 0, -3)])
        return glass

    def _glass_row(self, line: int | None) -> bytes:
        if line is None:
            return self.DARK * self.width
        if self._all_lit:
            return self.BRIGHT * self.width
        start = line // 8 * self.COLUMNS + self._left
        return self._page_row(self.ram[start : start + self.width], line % 8, not self._inverted)


def _pad(com: int, wiring: int) -> int:
    """The pad that carries a row signal, under a COM pin configuration (command DA)."""
    pad = com // 2 + com % 2 * 32 if wiring & _ALTERNATE_COMS else com
    return pad ^ 32 if wiring & _SWAP_COM_HALVES else pad


class Ssd1306(Oled):
    NAME = "SSD1306"
    MAX_SPI_HZ = 10_000_000
    RESET_PULSE_US = 3
    COLUMNS = 128
    ARGUMENT_COUNTS = _SHARED_ARGUMENT_COUNTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}

    def _reset_registers(self) -> None:
        super()._reset_registers()
        self._mode = _PAGE_MODE
        self._first_column, self._last_column = 0, self.COLUMNS - 1
        self._first_page, self._last_page = 0, _PAGES - 1

    def _execute(self, command: int, arguments: list[int]) -> None:
        paged = self._mode == _PAGE_MODE
        if command == 0x20:
            if arguments[0] > _PAGE_MODE:
                raise self._error(f"{arguments[0]:02X} is not an addressing mode")
            self._mode = arguments[0]
        elif command == 0x21:
            self._first_column, self._last_column = self._span(arguments, self.COLUMNS)
            self._column = self._column if paged else self._first_column
        elif command == 0x22:
            self._first_page, self._last_page = self._span(arguments, _PAGES)
            self._page = self._page if paged else self._first_page
        elif command == 0x8D:
            self._pump = bool(arguments[0] & 0x04)
        elif command in (0x26, 0x27, 0x29, 0x2A, 0x2F, 0xA3):
            raise self._error(f"scrolling (command {command:02X}) is not modelled")
        elif (command < 0x20 or 0xB0 <= command < 0xB0 + _PAGES) and not paged:
            raise self._error(f"command {command:02X} is for page addressing only")
        elif command != 0x2E:  # stop scrolling
            super()._execute(command, arguments)

    def _span(self, ends: list[int], limit: int) -> list[int]:
        if not ends[0] <= ends[1] < limit:
            raise self._error(f"the window {ends[0]} to {ends[1]} is not within 0 to {limit - 1}")
        return ends

    def _advance(self) -> None:
        if self._mode == _PAGE_MODE:
            self._column = (self._column + 1) % self.COLUMNS
            return
        column_ends, page_ends = self._column >= self._last_column, self._page >= self._last_page
        if self._mode == _HORIZONTAL or page_ends:
            self._column = self._first_column if column_ends else self._column + 1
        if self._mode == _VERTICAL or column_ends:
            self._page = self._first_page if page_ends else self._page + 1


class Sh1106(Oled):
    NAME = "SH1106"
    MAX_SPI_HZ = 4_000_000
    RESET_PULSE_US = 10
    COLUMNS = 132
    ARGUMENT_COUNTS = _SHARED_ARGUMENT_COUNTS

    def _reset_registers(self) -> None:
        super()._reset_registers()
        self._pump = True

    def _execute(self, command: int, arguments: list[int]) -> None:
        if command == 0xAD:
            if self._on:
                raise self._error("the converter (AD) may be set only while the display is off")
            self._pump = bool(arguments[0] & 0x01)
        elif not 0x30 <= command <= 0x33:  # pump voltage
            super()._execute(command, arguments)
