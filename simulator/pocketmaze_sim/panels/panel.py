"""What every controller model has: a reset line, a backlight, a byte stream and a glass."""

BLACK = b"\x00\x00\x00"
WHITE = b"\xff\xff\xff"


class PanelError(Exception):
    """The driver broke the datasheet. Not an OSError, so board code cannot take it for a fault."""


class Panel:
    """A controller and its glass. Times are microseconds on any clock that does not wrap.

    `changes` goes up whenever the glass may look different. `is_forgiving` passes what real glass
    does and the datasheet does not: a short reset pulse, an early command, and a fast clock.
    """

    NAME: str
    MAX_SPI_HZ: int
    RESET_PULSE_US: float
    is_forgiving = False
    BRIGHT = WHITE
    DARK = BLACK

    def __init__(self, width: int, height: int, ram_bytes: int) -> None:
        self.width, self.height = width, height
        self.ram = bytearray(ram_bytes)
        self.changes = 0
        self._backlight = True
        self._reset_fell_at: float | None = None
        self._pulse_too_short = False
        self.power_on()

    def power_on(self) -> None:
        """Forget everything, as after a loss of power: RAM holds garbage."""
        self.ram[:] = _garbage(len(self.ram))
        self._reset_registers()
        self.changes += 1

    def set_reset(self, level: int, now_us: float) -> None:
        if not level and self._reset_fell_at is None:
            self._reset_fell_at = now_us
            self._reset_registers()
            self.changes += 1
        elif level and self._reset_fell_at is not None:
            pulse, self._reset_fell_at = now_us - self._reset_fell_at, None
            # Setting the pin up often makes a glitch, which is harmless if a true pulse follows.
            self._pulse_too_short = pulse < self.RESET_PULSE_US
            self._reset_released(now_us)

    def set_backlight(self, on: bool) -> None:
        self.changes += on != self._backlight
        self._backlight = on

    def receive(self, is_data: bool, payload: bytes, now_us: float) -> None:
        """Take bytes sent with the DC line high (`is_data`) or low."""
        if self._reset_fell_at is not None:
            raise self._error("bytes were sent while reset was held low")
        if self._pulse_too_short and not self.is_forgiving:
            raise self._error(f"the reset pulse was shorter than {self.RESET_PULSE_US} us")
        self.changes += 1
        if is_data:
            self._data(payload)
        else:
            for byte in payload:
                self._command(byte, now_us)

    def receive_i2c(self, payload: bytes, now_us: float) -> None:  # noqa: ARG002
        """Take one I2C transfer, without its address."""
        raise self._error("it has no I2C interface")

    @property
    def lit(self) -> bool:
        """Whether the glass shows the RAM."""
        raise NotImplementedError

    def glass(self) -> bytes:
        """What a person sees: three bytes (red, green, blue) a pixel, row by row."""
        raise NotImplementedError

    def _reset_registers(self) -> None:
        raise NotImplementedError

    def _reset_released(self, now_us: float) -> None:
        """Start whatever follows a reset pulse."""

    def _command(self, byte: int, now_us: float) -> None:
        raise NotImplementedError

    def _data(self, payload: bytes) -> None:
        raise NotImplementedError

    def _error(self, problem: str) -> PanelError:
        return PanelError(f"{self.NAME}: {problem}")

    def _page_row(self, columns: bytes | bytearray, bit: int, set_is_bright: bool) -> bytes:
        """One row of glass from a page of monochrome RAM."""
        shades = (self.DARK, self.BRIGHT) if set_is_bright else (self.BRIGHT, self.DARK)
        return b"".join([shades[column >> bit & 1] for column in columns])


def _garbage(length: int) -> bytes:
    """Noise, the same on every run and interpreter. Its period is prime, so rows differ."""
    noise, state = bytearray(1021), 1
    for index in range(len(noise)):
        state = state * 75 % 65537
        noise[index] = state >> 4 & 0xFF
    return (bytes(noise) * (length // len(noise) + 1))[:length]
