"""The part of MicroPython's `machine` that a display, the controls and a buzzer need.

Where firmware versions differ, this is the least forgiving of them.
"""

from pocketmaze.compat import TYPE_CHECKING
from pocketmaze_sim.standins.chip import BUS, INPUT, OUTPUT, PULSED, Chip, no_reply

if TYPE_CHECKING:
    from collections.abc import Callable

# A bus takes over its MISO pin whether or not anything is read. On rp2, SPI0's is GP4 in 1.19
# and GP16 later, and `miso=None` is ignored before 1.25.
_DEFAULT_MISO = {("rp2", 0): (4, 16), ("rp2", 1): (8,), ("esp32", 1): (12,), ("esp32", 2): (19,)}
_ESP8266_SCK, _ESP8266_MOSI = 14, 13  # fixed
_BITS_PER_I2C_BYTE = 9  # with the acknowledge
_PIN_WRITE_US = 1


def freq(core_hz: int | None = None, peripheral_hz: int | None = None) -> int:
    chip = Chip.current
    chip.core_hz = core_hz or chip.core_hz
    chip.peripheral_hz = peripheral_hz or chip.peripheral_hz
    return chip.core_hz


class Pin:
    IN = INPUT
    OUT = OUTPUT
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(
        self,
        gpio: int,
        mode: int | None = None,
        pull: int | None = None,
        *,
        value: int | None = None,
    ) -> None:
        self.chip = Chip.current
        if not 0 <= gpio < len(self.chip.functions):
            raise ValueError("invalid pin")
        self.gpio = gpio
        if mode is not None:
            self.init(mode, pull, value=value)

    def init(self, mode: int, pull: int | None = None, *, value: int | None = None) -> None:
        chip, gpio = self.chip, self.gpio
        if not chip.has_pull_up(gpio):
            if chip.family == "esp8266" and pull is not None:
                raise ValueError("Pin(16) doesn't support pull")
            if chip.family == "esp32" and mode == OUTPUT:
                raise ValueError("pin can only be input")
        if chip.family == "esp8266" and pull == Pin.PULL_DOWN:
            raise AttributeError("PULL_DOWN")
        chip.pulled_up[gpio] = pull == Pin.PULL_UP and chip.has_pull_up(gpio)
        if value is not None:
            chip.levels[gpio] = 1 if value else 0
        self.claim(mode)

    def irq(self, handler: "Callable[[Pin], None]", trigger: int) -> None:
        self.chip.on_edge[2 * self.gpio + (trigger == Pin.IRQ_RISING)] = lambda: handler(self)

    def claim(self, function: int) -> None:
        self.chip.functions[self.gpio] = function
        self.chip.pin_changed(self.gpio)

    def value(self, level: int | None = None) -> int | None:
        chip = self.chip
        if level is None:
            return chip.read(self.gpio)
        if chip.wire_time:
            chip.now_us += _PIN_WRITE_US
        chip.levels[self.gpio] = 1 if level else 0
        chip.pin_changed(self.gpio)
        return None

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)


class PWM:
    """Takes no `freq` or `duty_u16` when made, as rp2's does not in 1.19."""

    def __init__(self, pin: Pin) -> None:
        self._pin = pin
        self._hz = 1000
        pin.claim(PULSED)
        self.duty_u16(0)

    def freq(self, hz: int) -> None:
        if hz < 8:
            raise ValueError("freq too small")
        self._hz = hz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty: int = duty
        chip, gpio = self._pin.chip, self._pin.gpio
        chip.levels[gpio] = duty > 0
        chip.pin_changed(gpio)
        chip.pulse_changed(gpio, self._hz if 0 < duty < 0xFFFF else 0)

    def deinit(self) -> None:
        self.duty_u16(0)


class SPI:
    def __init__(
        self,
        bus: int,
        baudrate: int = 1_000_000,
        *,
        polarity: int = 0,
        phase: int = 0,
        sck: Pin | None = None,
        mosi: Pin | None = None,
        miso: Pin | int | None = -1,
    ) -> None:
        self._chip = chip = Chip.current
        if chip.family == "esp8266":
            sck, mosi = Pin(_ESP8266_SCK), Pin(_ESP8266_MOSI)
        elif not (sck and mosi):
            raise ValueError("name the bus's pins: the defaults differ between firmware versions")
        self._sck, self._mosi = sck.gpio, mosi.gpio
        if chip.family == "rp2":
            for name, pin, place in (("SCK", sck, 2), ("MOSI", mosi, 3)):
                if pin.gpio % 4 != place or pin.gpio // 8 % 2 != bus:
                    raise ValueError(f"bad {name} pin")
        sck.claim(BUS)
        mosi.claim(BUS)
        if isinstance(miso, Pin):
            miso.claim(INPUT)
        elif miso is not None or chip.family == "rp2":
            for gpio in _DEFAULT_MISO.get((chip.family or "", bus), ()):
                Pin(gpio).claim(INPUT)
        self.init(baudrate, polarity=polarity, phase=phase)

    def init(self, baudrate: int, *, polarity: int = 0, phase: int = 0) -> None:
        self._hz = baudrate
        if self._chip.family == "rp2":
            # The clock is an even fraction of the peripheral clock, and never faster than asked.
            fastest = self._chip.peripheral_hz // 2
            self._hz = fastest // ((fastest + baudrate - 1) // baudrate)
        self._mode = polarity * 2 + phase

    def write(self, data: bytes) -> None:
        self._chip.spi_write(self._sck, self._mosi, self._hz, self._mode, data)
        self._chip.spend_bits(8 * len(data), self._hz)


class SoftSPI:
    def __init__(self, baudrate: int = 500_000, *, sck: Pin, mosi: Pin, miso: Pin) -> None:
        self._chip, self._hz = Chip.current, baudrate
        self._pins = sck.gpio, mosi.gpio, miso.gpio
        sck.init(OUTPUT)
        mosi.init(OUTPUT)
        miso.init(INPUT)

    def write_readinto(self, data: bytes, reply: bytearray) -> None:
        self._chip.spi_exchange(self._pins, self._hz, data, reply)
        self._chip.spend_bits(8 * len(data), self._hz)


class ADC:
    def __init__(self, pin: Pin) -> None:
        self._pin = pin

    def read_u16(self) -> int:
        return self._pin.chip.analog_level(self._pin.gpio)


class SoftI2C:
    def __init__(self, scl: Pin, sda: Pin, *, freq: int = 400_000) -> None:
        self._chip = Chip.current
        self._sda, self._scl, self._hz = sda.gpio, scl.gpio, freq
        self._only_part = [b""]  # kept, so that `writeto` allocates nothing
        sda.claim(BUS)
        scl.claim(BUS)

    def scan(self) -> list[int]:
        answers = self._chip.i2c_answers
        return [address for address in range(0x08, 0x78) if answers(self._sda, self._scl, address)]

    def writeto(self, address: int, data: bytes) -> int:
        self._only_part[0] = data
        return self.writevto(address, self._only_part)

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        if not self._chip.i2c_answers(self._sda, self._scl, address):
            raise no_reply(self._chip.family)
        self._chip.i2c_read(address, buffer)
        self._chip.spend_bits(_BITS_PER_I2C_BYTE * (1 + len(buffer)), self._hz)

    def writevto(self, address: int, parts: tuple[bytes, ...] | list[bytes]) -> int:
        chip = self._chip
        chip.spend_bits(_BITS_PER_I2C_BYTE, self._hz)
        if not chip.i2c_answers(self._sda, self._scl, address):
            raise no_reply(chip.family)
        chip.i2c_write(address, parts)
        length = 0
        for part in parts:
            length += len(part)
        chip.spend_bits(_BITS_PER_I2C_BYTE * length, self._hz)
        return length


class I2C(SoftI2C):
    def __init__(self, bus: int = -1, *, scl: Pin, sda: Pin, freq: int = 400_000) -> None:
        family = Chip.current.family
        if family == "esp8266" and bus != -1:
            raise ValueError(f"I2C({bus}) doesn't exist")
        if family == "rp2":
            for name, pin, place in (("SDA", sda, 0), ("SCL", scl, 1)):
                if pin.gpio % 2 != place or pin.gpio // 2 % 2 != bus:
                    raise ValueError(f"bad {name} pin")
        super().__init__(scl, sda, freq=freq)
