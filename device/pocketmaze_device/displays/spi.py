"""Four-wire SPI: the DC pin tells commands from data, and rests at data."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from machine import SPI, Pin


class SpiBus:
    overlaps = False

    def __init__(self, spi: "SPI", dc: "Pin", cs: "Pin") -> None:
        self.spi = spi
        self.dc = dc
        self.cs = cs

    def command(self, command: "bytes | bytearray") -> None:
        self.finish()
        dc, cs = self.dc, self.cs
        dc(0)
        cs(0)
        self.spi.write(command)
        cs(1)
        dc(1)

    def data(self, data: "bytes | bytearray | memoryview") -> None:
        cs = self.cs
        cs(0)
        self.spi.write(data)
        cs(1)

    def stream(self, pixels: "bytearray | memoryview") -> None:
        self.data(pixels)

    def finish(self) -> None:
        pass
