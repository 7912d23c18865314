"""Strict models of the display controllers, written from their datasheets."""

from pocketmaze.compat import TYPE_CHECKING
from pocketmaze_sim.panels.oled import Sh1106, Ssd1306
from pocketmaze_sim.panels.panel import Panel, PanelError
from pocketmaze_sim.panels.pcd8544 import Pcd8544
from pocketmaze_sim.panels.tft import Gc9a01, Ili9341, Mounting, St7735s, St7789

if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile

__all__ = ["Panel", "PanelError", "panel_for"]

# How the makers bond each glass. Kept apart from the board files, so that a mistake in one of
# those shows as a wrong picture. Where boards hold a glass different ways up, each way is listed.
_KNOWN_GLASS = {
    ("st7789", 240, 240): (Mounting(0x60, 0, 0, inverted=True), Mounting(0, 0, 0, inverted=True)),
    ("st7789", 240, 135): (Mounting(0x60, left=40, top=53, inverted=True),),
    ("st7789", 320, 240): (Mounting(0x60, 0, 0, inverted=True),),
    ("st7735s", 128, 128): (Mounting(0x68, left=1, top=2, inverted=False),),
    ("ili9341", 320, 240): (Mounting(0x28, 0, 0, inverted=False),),
    ("gc9a01", 240, 240): (Mounting(0x48, 0, 0, inverted=True),),
}
_KNOWN_FIRST_COLUMN = {("ssd1306", 128, 64): 0, ("ssd1306", 72, 40): 28, ("sh1106", 128, 64): 2}
_TURNS = 0xE0  # the bits of MADCTL


def panel_for(profile: "Profile") -> Panel:
    """The board's panel, just powered on, and held so that the picture should be upright.

    A glass of unknown size sits where the profile says, and so does a colour one that it turns.
    """
    kind = controller, width, height = profile["controller"], profile["width"], profile["height"]
    if controller == "pcd8544":
        return Pcd8544(width, height)
    if controller in ("ssd1306", "sh1106"):
        left = _KNOWN_FIRST_COLUMN.get(kind, profile["x_offset"])
        oled = (Ssd1306 if controller == "ssd1306" else Sh1106)(width, height, left)
        oled.is_upside_down = profile["rotation"] == 180
        return oled
    madctl = profile["madctl"]
    mounting = Mounting(madctl, profile["x_offset"], profile["y_offset"], profile["invert"])
    if kind in _KNOWN_GLASS and not profile["rotation"]:
        ways = _KNOWN_GLASS[kind]
        mounting = ([way for way in ways if not (way.madctl ^ madctl) & _TURNS] or ways)[0]
    if controller == "st7735s":  # square modules strap the controller for 132 rows
        return St7735s(width, height, mounting, columns=132, rows=132 if width == height else 162)
    if controller == "gc9a01":
        return Gc9a01(width, height, mounting, columns=240, rows=240)
    model = St7789 if controller == "st7789" else Ili9341
    return model(width, height, mounting, columns=240, rows=320)
