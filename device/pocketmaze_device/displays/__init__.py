"""Display drivers. `pocketmaze.protocols.Display` says what each of them does."""

from pocketmaze.compat import const
from pocketmaze_device import wiring

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.protocols import Display
    from pocketmaze_device.protocols import Profile


def open_display(profile: "Profile") -> "Display":
    """Return the board's display, set up and dark."""
    display = reset_display(profile)
    display.init()
    return display


def reset_display(profile: "Profile") -> "Display":
    """Return the board's display, which now needs its `init`. A board holds only its own driver."""
    profile = wiring.fitted_revision(profile)
    wires = wiring.open_panel(profile)
    display: Display
    if profile["controller"] == "ssd1306":
        from pocketmaze_device.displays.ssd1306 import Ssd1306

        display = Ssd1306(profile, *wires)
    elif profile["controller"] == "sh1106":
        from pocketmaze_device.displays.sh1106 import Sh1106

        display = Sh1106(profile, *wires)
    elif profile["controller"] == "pcd8544":
        from pocketmaze_device.displays.pcd8544 import Pcd8544

        display = Pcd8544(profile, *wires)
    elif profile["controller"] == "gc9a01":
        from pocketmaze_device.displays.gc9a01 import Gc9a01

        display = Gc9a01(profile, *wires)
    else:
        from pocketmaze_device.displays.tft import Tft

        display = Tft(profile, *wires)
    display.reset()
    return display
