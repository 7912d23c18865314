"""What every driver has: a bus, a reset line, a backlight and the board's own tuning."""

from utime import sleep_ms

from pocketmaze.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import Pin

    from pocketmaze_device.protocols import Bus, Profile


class Panel:
    def __init__(
        self, profile: "Profile", bus: "Bus", rst: "Pin | None", backlight: "Pin | None"
    ) -> None:
        self.profile = profile
        self.width = profile["width"]
        self.height = profile["height"]
        self.bus = bus
        self.rst = rst
        self.backlight = backlight

    def light(self, on: bool) -> None:
        if self.backlight:
            self.backlight(on == self.profile["backlight_on"])

    def pulse(self) -> None:
        """Put the backlight out, and pulse the reset line if there is one."""
        self.light(False)
        if self.rst:
            for level in (0, 1):
                self.rst(level)
                sleep_ms(2)  # some firmware sleeps up to a millisecond short

    def run(self, script: bytes, send: "Callable[[bytes], None]") -> None:
        """Send each command of a script, in which each is led by its length."""
        while script:
            end = 1 + script[0]
            send(script[1:end])
            script = script[end:]
