"""Display drivers. `protocols.Display` says what each of them does."""

from pocketmaze.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from pocketmaze_device.protocols import Display, Profile

# The module here that drives each controller. Its class is called Driver.
DRIVERS = {
    "st7789": "tft",
    "st7735s": "tft",
    "ssd1306": "oled",
    "sh1106": "oled",
    "pcd8544": "pcd8544",
}


def open_display(profile: "Profile") -> "Display":
    """Return the board's display, set up and dark. Only its own driver and bus are imported."""
    from pocketmaze_device import wiring

    profile = wiring.fitted_revision(profile)
    module = __import__(__name__ + "." + DRIVERS[profile["controller"]], None, None, ("Driver",))
    display: Display = module.Driver(profile, *wiring.open_panel(profile))
    display.reset()
    return display
