"""A test card, for confirming a board's wiring: its edges, named colours, and each button."""

import sys

from utime import sleep_ms

from pocketmaze.compat import const
from pocketmaze.view.canvas import Canvas
from pocketmaze.view.names import CREAM, FLOOR, GOLD
from pocketmaze_device import has_sensor
from pocketmaze_device.displays import open_display
from pocketmaze_device.wiring import open_buttons

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile

# Pure colours, with the high byte first as the panel takes them.
_SWATCHES = ((b"RED", 0x00F8), (b"GREEN", 0xE007), (b"BLUE", 0x1F00))
_SPARE_INK = 14


class Card:
    """A line on each edge pixel, and every button's name, lit while it is down; and a
    sensor's readings.
    """

    def __init__(self, profile: "Profile") -> None:
        display = open_display(profile)
        self.pins = open_buttons(profile)
        self.canvas = Canvas(display, frugal=True)
        self.sensor = None
        self.reading = ""
        if has_sensor(profile):
            from pocketmaze_device.inputs import open_sensor

            self.sensor = open_sensor(profile, None, self.canvas)
            self.pins.update(self.sensor.switches())
        self.down: list[str] = []
        self.refresh(True)
        display.wake()

    def refresh(self, everything: bool) -> bool:
        down = [name for name in self.pins if not self.pins[name].value()]
        for name in down:
            if name not in self.down:
                sys.stdout.write(f"pressed: {name}\n")  # the installer silences `print`
        reading = self.sensor.describe() if self.sensor else ""
        if everything or down != self.down or reading != self.reading:
            self.down, self.reading = down, reading
            self.canvas.repaint(self, 0, 0, self.canvas.width, self.canvas.height)
        return False

    def paint(self) -> None:
        canvas = self.canvas
        scale = canvas.scale
        pitch = canvas.pitch * scale
        row = (canvas.letter + 3) * scale
        canvas.box(0, 0, canvas.width, canvas.height, CREAM)
        canvas.box(1, 1, canvas.width - 2, canvas.height - 2, FLOOR)
        x = y = margin = 3 * scale
        canvas.text(b"^ TOP LEFT", x, y, CREAM, scale)
        y += row
        if canvas.display.colour:
            for word, colour in _SWATCHES:
                canvas.inks[_SPARE_INK] = colour
                canvas.text(word, x, y, _SPARE_INK, scale)
                canvas.box(x, y + row - scale, len(word) * pitch, row - 2 * scale, _SPARE_INK)
                x += (len(word) + 1) * pitch
            x = margin
            y += 2 * row
        for name in sorted(self.pins, key=lambda name: (len(name), name)):
            if x + len(name) * pitch > canvas.width - margin:
                x = margin
                y += row
            pressed = name in self.down
            if pressed:
                canvas.box(x - scale, y - scale, len(name) * pitch + scale, row - scale, GOLD)
            canvas.text(name.encode(), x, y, FLOOR if pressed else CREAM, scale)
            x += (len(name) + 1) * pitch
        canvas.text(self.reading.encode(), margin, y + row, GOLD, scale)


def run(profile: "Profile") -> None:
    """Show the card until Ctrl-C."""
    card = Card(profile)
    while True:
        sleep_ms(20)
        card.refresh(False)
