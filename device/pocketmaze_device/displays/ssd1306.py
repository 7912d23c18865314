"""The SSD1306 OLED controller, which fills a window by itself."""

from pocketmaze_device.displays.panel import Panel


class Driver(Panel):
    colour = False
    bright = 1
    address = bytearray(b"\x21\0\0\x22\0\0")  # first and last column, first and last page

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
        self.bus.command(b"\xaf")  # display on

    def sleep(self) -> None:
        self.bus.command(b"\xae")  # display off
