"""The commands that set each controller up. A driver keeps the bytes, and none of this code."""

from pocketmaze.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile

# ST7789 and ST7735S.
_INVERSION_OFF = const(0x20)  # the next command turns it on
_MEMORY_ACCESS = const(0x36)
_PIXEL_FORMAT = const(0x3A)
_RGB565 = const(0x55)

# Both OLEDs.
_START_LINE = const(0x40)
_CONTRAST = const(0x81)
_MIRROR_COLUMNS = const(0xA1)
_SHOW_RAM = const(0xA4)
_NOT_INVERTED = const(0xA6)
_LAST_ROW = const(0xA8)
_OFF = const(0xAE)
_MIRROR_ROWS = const(0xC8)
_ROW_OFFSET = const(0xD3)
_ROW_WIRING = const(0xDA)
_ALTERNATE = const(0x12)
_NOTHING = const(0xE3)

# SSD1306.
_ADDRESSING = const(0x20)
_HORIZONTAL = const(0x00)
_STOP_SCROLLING = const(0x2E)
_CHARGE_PUMP = const(0x8D)
_PUMP_ON = const(0x14)
_CLOCK = const(0xD5)
_PRECHARGE = const(0xD9)
_VCOMH = const(0xDB)

# SH1106.
_CONVERTER = const(0xAD)
_CONVERTER_ON = const(0x8B)

# PCD8544.
_TEMPERATURE_SLOPE_2 = const(0x06)
_BLANK = const(0x08)
_BIAS_1_IN_7 = const(0x14)
_BASIC_SET = const(0x20)
_EXTENDED_SET = const(0x21)
_VOP = const(0x80)


def script_for(profile: "Profile") -> bytes:
    """Return what to send after a reset. It leaves the panel dark, and ends with the tuning."""
    controller, tuning = profile["controller"], b"".join(profile["tuning"])
    if controller == "pcd8544":
        drive = _EXTENDED_SET, _VOP | profile["contrast"], _TEMPERATURE_SLOPE_2, _BIAS_1_IN_7
        return bytes(drive) + tuning + bytes((_BASIC_SET, _BLANK))
    if controller in ("ssd1306", "sh1106"):
        return _oled(profile) + tuning
    return _tft(profile)


def _oled(profile: "Profile") -> bytes:
    """With no reset line the registers keep what the last program left, so all are set."""
    # fmt: off
    return bytes((
        _NOTHING, _NOTHING,  # taken as arguments, if a fault cut a command short
        _OFF, _START_LINE, _MIRROR_COLUMNS, _MIRROR_ROWS, _SHOW_RAM, _NOT_INVERTED,
        _LAST_ROW, profile["height"] - 1,
        _ROW_OFFSET, 0,
        _ROW_WIRING, _ALTERNATE,
        _CONTRAST, profile["contrast"],
    )) + bytes((_CONVERTER, _CONVERTER_ON) if profile["controller"] == "sh1106" else (
        _STOP_SCROLLING,
        _ADDRESSING, _HORIZONTAL,
        _CLOCK, 0x80,
        _PRECHARGE, 0xF1,
        _VCOMH, 0x30,
        _CHARGE_PUMP, _PUMP_ON,
    ))
    # fmt: on


def _tft(profile: "Profile") -> bytes:
    """Here parameters travel as data, so each command is led by its length."""
    commands = (
        bytes((_PIXEL_FORMAT, _RGB565)),
        bytes((_MEMORY_ACCESS, profile["madctl"])),
        bytes((_INVERSION_OFF + profile["invert"],)),
    ) + profile["tuning"]
    return b"".join([bytes((len(command),)) + command for command in commands])
