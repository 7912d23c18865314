"""Open the pins and buses that a profile names."""

import machine
from machine import Pin
from utime import sleep_ms

from pocketmaze.compat import const
from pocketmaze.view import Slices

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Bus, Profile, Switch

_OLED_OFF = const(0xAE)
_RETRY_MS = const(20)
_TRIES = const(100)  # a module's own reset can last 170 ms from power-on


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
    return bus or _open_oled(profile), reset, backlight


def open_buttons(profile: "Profile") -> "dict[str, Switch]":
    """Return each button, which reads 0 while it is pressed. Open the display first."""
    chip = profile["chip"]
    buttons: dict[str, Switch] = {}
    for name, gpio in profile["buttons"].items():
        if profile["active_high"]:
            from pocketmaze_device.inputs.active_high import ActiveHigh

            # An ESP8266 has a pull-down on one pin, and cannot be asked for it.
            plain = chip == "esp8266" or (chip == "esp32" and gpio >= 34)
            buttons[name] = ActiveHigh(
                Pin(gpio, Pin.IN) if plain else Pin(gpio, Pin.IN, Pin.PULL_DOWN)
            )
        else:
            # These pins have no pull-up of their own, and an ESP8266 refuses the request.
            plain = (chip == "esp32" and gpio >= 34) or (chip == "esp8266" and gpio == 16)
            buttons[name] = Pin(gpio, Pin.IN) if plain else Pin(gpio, Pin.IN, Pin.PULL_UP)
    return buttons


def open_i2c(bus_id: "int | None", sda: "int | None", scl: "int | None", hz: int) -> "machine.I2C":
    if bus_id is None:
        return machine.SoftI2C(scl=Pin(scl), sda=Pin(sda), freq=hz)
    return machine.I2C(bus_id, scl=Pin(scl), sda=Pin(sda), freq=hz)


def find_on_i2c(i2c: "machine.I2C", address: int, greeting: bytes) -> int:
    """Return this address or the next, whichever answers within two seconds; or else 0."""
    for _ in range(_TRIES):
        for candidate in (address, address + 1):
            try:
                i2c.writeto(candidate, greeting)
            except OSError:
                continue
            return candidate
        sleep_ms(_RETRY_MS)
    return 0


def _output(gpio: "int | None", level: int) -> "Pin | None":
    return None if gpio is None else Pin(gpio, Pin.OUT, value=level)


def _open_oled(profile: "Profile") -> "Bus":
    from pocketmaze_device.displays.i2c import I2cBus

    bus_id = profile["bus_id"]
    i2c = open_i2c(bus_id, profile["sda"], profile["scl"], profile["baudrate"])
    address = find_on_i2c(i2c, 0x3C, bytes((0, _OLED_OFF)))
    if address:
        return I2cBus(i2c, address, profile["width"], Slices()[1:])
    raise OSError(
        "no display answers on {} (SDA on pin {}, SCL on pin {}) at address 0x3C or 0x3D:"
        " check those two wires, power and ground".format(
            "software I2C" if bus_id is None else "I2C" + str(bus_id),
            profile["sda"],
            profile["scl"],
        )
    )
