"""The XPT2046, which measures where a resistive touch panel is pressed."""

from machine import Pin, SoftSPI

from pocketmaze.compat import const

_HERTZ = const(1_000_000)  # half of its limit
# Start, the channel, 12 bits, differential, and power down after, which keeps its IRQ pin working.
_READ_X = b"\xd0\0\0"
_READ_Y = b"\x90\0\0"
_AGREEMENT = const(60)  # of 4096: two readings further apart are of a finger landing or lifting


class Xpt2046:
    def __init__(self, pins: dict[str, int]) -> None:
        self.cs = Pin(pins["cs"], Pin.OUT, value=1)
        self.irq = Pin(pins["irq"], Pin.IN)  # the controller pulls it up, and a touch down
        self.spi = SoftSPI(
            baudrate=_HERTZ, sck=Pin(pins["sck"]), mosi=Pin(pins["mosi"]), miso=Pin(pins["miso"])
        )
        self.reply = bytearray(3)
        self.x = self.y = 0
        self._convert(_READ_X)  # in case another program left its IRQ pin switched off

    @property
    def is_touched(self) -> bool:
        return not self.irq.value()

    def measure(self) -> bool:
        """Set `x` and `y` and return True, if there is a steady touch."""
        x, y = self._convert(_READ_X), self._convert(_READ_Y)
        drift = abs(self._convert(_READ_X) - x) + abs(self._convert(_READ_Y) - y)
        if drift > _AGREEMENT or not self.is_touched:
            return False
        self.x, self.y = x, y
        return True

    def _convert(self, command: bytes) -> int:
        self.cs(0)
        self.spi.write_readinto(command, self.reply)
        self.cs(1)
        return (self.reply[1] << 8 | self.reply[2]) >> 3 & 0xFFF  # after a bit while it is busy
