"""What every driver has: a size, a bus, and perhaps two more pins."""

from utime import sleep_ms

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from machine import Pin

    from pocketmaze_device.protocols import Bus, Profile


class Panel:
    def __init__(
        self, profile: "Profile", bus: "Bus", rst: "Pin | None", light: "Pin | None"
    ) -> None:
        self.profile = profile
        self.width = profile["width"]
        self.height = profile["height"]
        self.x = profile["x_offset"]
        self.bus = bus
        self.overlaps = bus.overlaps
        self.rst = rst
        self.backlight = light
        self.on = profile["backlight_on"]

    def finish(self) -> None:
        self.bus.finish()

    def light(self, on: bool) -> None:
        if self.backlight:
            self.backlight(on == self.on)

    def reset(self) -> None:
        """Start a reset. Other work can be done while the controller comes out of it."""
        self.finish()
        self.light(False)
        if self.rst:
            for level in (0, 1):
                self.rst(level)
                sleep_ms(2)  # some firmware sleeps up to a millisecond short

    def init(self) -> None:
        """Set up a controller after `reset`, once it is ready.

        It is left dark. The board's own tuning comes last, so that it can change any setting.
        """
        raise NotImplementedError
