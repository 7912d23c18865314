"""Strict models of the display controllers, written from their datasheets."""

from pocketmaze.compat import TYPE_CHECKING
from pocketmaze_sim.panels.oled import Sh1106, Ssd1306
from pocketmaze_sim.panels.panel import Panel, PanelError
from pocketmaze_sim.panels.pcd8544 import Pcd8544
from pocketmaze_sim.panels.tft import Mounting, St7735s, St7789

if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile

__all__ = ["Panel", "PanelError", "panel_for"]

# How the makers bond each glass. Kept apart from the board files, so that a mistake in one of
# those shows as a wrong picture.
_KNOWN_GLASS = {
    ("st7789", 240, 240): Mounting(madctl=0x60, left=0, top=0, inverted=True),
    ("st7789", 240, 135): Mounting(madctl=0x60, left=40, top=53, inverted=True),
    ("st7789", 320, 240): Mounting(madctl=0x60, left=0, top=0, inverted=True),
    ("st7735s", 128, 128): Mounting(madctl=0x68, left=1, top=2, inverted=False),
}
_KNOWN_FIRST_COLUMN = {("ssd1306", 128, 64): 0, ("ssd1306", 72, 40): 28, ("sh1106", 128, 64): 2}


def panel_for(profile: "Profile") -> Panel:
    """The board's panel, just powered on. A glass of unknown size sits where the profile says."""
    kind = controller, width, height = profile["controller"], profile["width"], profile["height"]
    if controller == "pcd8544":
        return Pcd8544(width, height)
    if controller in ("ssd1306", "sh1106"):
        left = _KNOWN_FIRST_COLUMN.get(kind, profile["x_offset"])
        return (Ssd1306 if controller == "ssd1306" else Sh1106)(width, height, left)
    mounting = _KNOWN_GLASS.get(kind) or Mounting(
        profile["madctl"], profile["x_offset"], profile["y_offset"], profile["invert"]
    )
    if controller == "st7789":
        return St7789(width, height, mounting, columns=240, rows=320)
    # Square modules strap the controller for 132 rows.
    return St7735s(width, height, mounting, columns=132, rows=132 if width == height else 162)
