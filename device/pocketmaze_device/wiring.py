"""Open the pins and buses that a profile names."""

import machine
from machine import Pin

from pocketmaze.compat import Slices, const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Bus, Profile

_OLED_OFF = const(0xAE)


def fitted_revision(profile: "Profile") -> "Profile":
    """Return the profile of the revision that the board's strap pins say it is."""
    fitted = profile
    for gpio in profile["straps"]:
        if not Pin(gpio, Pin.IN, Pin.PULL_UP).value():
            Pin(gpio, Pin.IN)  # a pull-up on a grounded pin drains the battery
            fitted = profile["strapped"] or profile
    return fitted


def open_panel(profile: "Profile") -> "tuple[Bus, Pin | None, Pin | None]":
    """Return the panel's bus, its reset pin and its backlight pin."""
    # An rp2 SPI bus takes over a MISO pin, often the one wired to DC: every other pin comes after.
    bus: Bus | None = None
    if profile["bus"] == "spi":
        from pocketmaze_device.displays.spi import open_spi

        bus = open_spi(profile)
    backlight = _output(profile["backlight"], 1 - profile["backlight_on"])
    reset = _output(profile["rst"], 1)
    for gpio in profile["held_high"]:
        _output(gpio, 1)
    # An I2C panel can answer only now that it is out of reset.
    return bus or _open_i2c(profile), reset, backlight


def open_buttons(profile: "Profile") -> "dict[str, Pin]":
    """Return each button's pin, which reads 0 while it is pressed. Open the display first."""
    chip = profile["chip"]
    buttons = {}
    for name, gpio in profile["buttons"].items():
        # These pins have no pull-up of their own, and an ESP8266 refuses the request.
        plain = (chip == "esp32" and gpio >= 34) or (chip == "esp8266" and gpio == 16)
        buttons[name] = Pin(gpio, Pin.IN) if plain else Pin(gpio, Pin.IN, Pin.PULL_UP)
    return buttons


def _output(gpio: "int | None", level: int) -> "Pin | None":
    return None if gpio is None else Pin(gpio, Pin.OUT, value=level)


def _open_i2c(profile: "Profile") -> "Bus":
    from pocketmaze_device.displays.i2c import I2cBus

    bus_id, baudrate = profile["bus_id"], profile["baudrate"]
    sda, scl = Pin(profile["sda"]), Pin(profile["scl"])
    if bus_id is None:
        i2c: machine.I2C = machine.SoftI2C(scl=scl, sda=sda, freq=baudrate)
    else:
        i2c = machine.I2C(bus_id, scl=scl, sda=sda, freq=baudrate)
    for address in (0x3C, 0x3D):
        bus = I2cBus(i2c, address, profile["width"], Slices()[1:])
        try:
            bus.command(bytes((_OLED_OFF,)))
        except OSError:
            continue
        return bus
    raise OSError(
        "no display answers on {} (SDA on pin {}, SCL on pin {}) at address 0x3C or 0x3D:"
        " check those two wires, power and ground".format(
            "software I2C" if bus_id is None else "I2C" + str(bus_id),
            profile["sda"],
            profile["scl"],
        )
    )
