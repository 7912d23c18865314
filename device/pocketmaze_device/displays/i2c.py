"""An OLED's I2C: each transfer starts with a byte that tells commands from data."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from machine import I2C

_COMMANDS = const(0x00)
_DATA = const(0x40)


class I2cBus:
    """Sends at most `longest` bytes at a time. `tail` is the slice `1:`.

    On rp2 `writevto` and `writeto_mem` allocate, and so does writing a slice out. Assigning
    through a kept slice resizes one buffer in place instead: it never gives back its room.
    """

    overlaps = False

    def __init__(self, i2c: "I2C", address: int, longest: int, tail: slice) -> None:
        self.i2c = i2c
        self.address = address
        self.buffer = bytearray(1 + longest)
        self.tail = tail

    def command(self, command: "bytes | bytearray") -> None:
        self.data(command, _COMMANDS)

    def data(self, data: "bytes | bytearray | memoryview", control: int = _DATA) -> None:
        buffer = self.buffer
        buffer[0] = control
        buffer[self.tail] = data
        self.i2c.writeto(self.address, buffer)

    def stream(self, pixels: "bytearray | memoryview") -> None:
        self.data(pixels)

    def finish(self) -> None:
        pass
