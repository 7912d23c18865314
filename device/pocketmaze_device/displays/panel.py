"""What every driver has: a size, a bus, a start-up script, and perhaps two more pins."""

from utime import sleep_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import Pin

    from pocketmaze_device.protocols import Bus, Profile


class Panel:
    """Keeps what it needs of the profile, so that the rest can be freed."""

    def __init__(
        self, profile: "Profile", start: bytes, bus: "Bus", rst: "Pin | None", light: "Pin | None"
    ) -> None:
        self.width = profile["width"]
        self.height = profile["height"]
        self.x = profile["x_offset"]
        self.start = start
        self.bus = bus
        self.rst = rst
        self.backlight = light
        self.on = profile["backlight_on"]

    def light(self, on: bool) -> None:
        if self.backlight:
            self.backlight(on == self.on)

    def reset(self) -> None:
        self.light(False)
        if self.rst:
            for level in (0, 1):
                self.rst(level)
                sleep_ms(2)  # some firmware sleeps up to a millisecond short
        self.init()

    def init(self) -> None:
        """Set up a controller whose reset line, if it has one, has just been pulsed."""
        self.bus.command(self.start)
