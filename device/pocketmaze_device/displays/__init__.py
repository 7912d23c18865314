"""Display drivers. `pocketmaze.protocols.Display` says what each of them does."""

from pocketmaze.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from pocketmaze.protocols import Display
    from pocketmaze_device.protocols import Profile

# The module here that drives each controller. Its class is called Driver.
DRIVERS = {
    "st7789": "tft",
    "st7735s": "tft",
    "ssd1306": "ssd1306",
    "sh1106": "sh1106",
    "pcd8544": "pcd8544",
}


def open_display(profile: "Profile") -> "Display":
    """Return the board's display, set up and dark. Only its own driver and bus are imported."""
    from pocketmaze_device import wiring
    from pocketmaze_device.displays.start_up import script_for

    profile = wiring.fitted_revision(profile)
    name = "pocketmaze_device.displays." + DRIVERS[profile["controller"]]
    module = __import__(name, None, None, ("Driver",))
    display: Display = module.Driver(profile, script_for(profile), *wiring.open_panel(profile))
    display.reset()
    return display
