"""Turn a board's name, or a user's own board file, into a checked Profile."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import cast

import pocketmaze_device
from pocketmaze.game.controls import Controls
from pocketmaze_device import control_names
from pocketmaze_device.protocols import Profile
from pocketmaze_flash import hardware
from pocketmaze_flash.board_file import Fields, check_field, did_you_mean, read_fields
from pocketmaze_flash.rotation import EXCHANGE_AXES, turned_buttons, turned_panel

_BOARDS = Path(pocketmaze_device.__file__).parent / "boards"

_REQUIRED = ("CHIP", "CONTROLLER", "WIDTH", "HEIGHT", "BUS", "BUTTONS")
_BUS_PINS = {"spi": ("SCK", "MOSI", "DC", "CS"), "i2c": ("SDA", "SCL")}
_OUTPUTS = (*_BUS_PINS["spi"], *_BUS_PINS["i2c"], "RST", "BACKLIGHT", "BUZZER")
_SENSORS = ("STICK", "TILT", "TOUCH")
_DEFAULTS: Fields = {
    **dict.fromkeys((*_OUTPUTS, "LAUNCHER", "STRAPPED", *_SENSORS)),
    **dict.fromkeys(("HELD_HIGH", "STRAPS", "TUNING"), ()),
    "Y_OFFSET": 0,
    "MADCTL": 0,
    "INVERT": False,
    "BACKLIGHT_ON": 1,
    "ROTATION": 0,
    "ACTIVE_HIGH": False,
    "AXES": "x y",
}
# What a base says of one screen, bus or set of buttons does not hold for another.
_DEPENDENTS = {
    "CONTROLLER": ("X_OFFSET", "Y_OFFSET", "MADCTL", "INVERT", "CONTRAST", "TUNING", "BAUDRATE"),
    "CHIP": ("BAUDRATE",),
    "BUS": (*_BUS_PINS["spi"], *_BUS_PINS["i2c"], "BAUDRATE"),
    "BUTTONS": ("LABELS", "ACTIVE_HIGH"),
}

_SMALLEST_WIDTH, _SMALLEST_HEIGHT = 72, 40
_LONGEST_LABEL = 4


def board_names() -> list[str]:
    return sorted(path.stem for path in _BOARDS.glob("*.py"))


def load_profile(name_or_path: str) -> Profile:
    """Return one of our boards, or the one in a file; a ValueError names any mistake."""
    path = Path(name_or_path)
    if name_or_path in board_names():
        path = _BOARDS / f"{name_or_path}.py"
    elif path.suffix != ".py":
        raise ValueError(f"{_no_such_board(name_or_path)}, or a .py file of your own")
    try:
        return _profile(path.stem, {"TITLE": path.name, **_resolve(path)})
    except ValueError as error:
        raise ValueError(f"{name_or_path}: {error}") from None


def _no_such_board(name: str) -> str:
    names = board_names()
    return f"there is no board {name!r}{did_you_mean(name, names)}: choose {', '.join(names)}"


def _resolve(path: Path) -> Fields:
    """Return the file's fields, laid over those of its base."""
    fields = read_fields(path)
    if "BASE" not in fields:
        return fields
    base = fields.pop("BASE")
    if base not in board_names():
        raise ValueError(f"BASE: {_no_such_board(base)}")
    inherited = _resolve(_BOARDS / f"{base}.py")
    del inherited["TITLE"]
    inherited |= turned_buttons(inherited, fields.get("ROTATION", 0))
    return _overlay(inherited, fields)


def _overlay(base: Fields, changes: Fields) -> Fields:
    changed = [name for name, value in changes.items() if base.get(name) != value]
    outdated = {dependent for name in changed for dependent in _DEPENDENTS.get(name, ())}
    return {name: value for name, value in base.items() if name not in outdated} | changes


def _profile(name: str, given: Fields) -> Profile:
    _require(given, _REQUIRED)
    _check_choice(given, "CHIP", hardware.CHIPS)
    _check_choice(given, "CONTROLLER", hardware.CONTROLLERS)
    controller = hardware.CONTROLLERS[given["CONTROLLER"]]
    _check_choice(given, "BUS", controller.baudrates, f" for a {given['CONTROLLER']}")
    fields = {
        **_DEFAULTS,
        "LABELS": {},
        "BAUDRATE": controller.baudrates[given["BUS"]],
        "CONTRAST": controller.contrast,
        # Mono glass is bonded to the middle of the controller's columns.
        "X_OFFSET": 0 if controller.colour else max(0, controller.columns - given["WIDTH"]) // 2,
        **given,
    }
    _check_choice(fields, "LAUNCHER", ("thumby", None))
    _check_choice(fields, "BACKLIGHT_ON", (0, 1))
    _check_panel(fields, controller)
    fields |= turned_panel(fields)
    _check_panel(fields, controller)
    _check_sensors(fields)
    _check_buttons(fields)
    _check_bus(fields, controller, has_no_cs="CS" in given and controller.colour)
    _check_pins(fields)
    profile = {field.lower(): value for field, value in fields.items()} | {
        "name": name,
        "bus_id": _bus_id(fields),
        "tilt": _tilt_wiring(fields),
        "tuning": tuple(map(bytes.fromhex, fields["TUNING"])),
        "held_high": tuple(fields["HELD_HIGH"]),
        "straps": tuple(fields["STRAPS"]),
        "strapped": _strapped_revision(name, given),
    }
    return cast(Profile, profile)


def _strapped_revision(name: str, given: Fields) -> Profile | None:
    changes = given.get("STRAPPED")
    if bool(changes) != bool(given.get("STRAPS")):
        raise ValueError("STRAPS and STRAPPED go together: give both or neither")
    if not changes:
        return None
    try:
        for field, value in changes.items():
            check_field(field, value)
        return _profile(name, _overlay(given, {**changes, "STRAPS": (), "STRAPPED": None}))
    except ValueError as error:
        raise ValueError(f"STRAPPED: {error}") from None


def _bus_id(fields: Fields) -> int | None:
    if fields["BUS"] == "spi":
        return hardware.spi_id(fields["CHIP"], fields["SCK"], fields["MOSI"])
    return hardware.i2c_id(fields["CHIP"], fields["SDA"], fields["SCL"])


def _tilt_wiring(fields: Fields) -> dict[str, int | None] | None:
    pins = fields["TILT"]
    if not pins:
        return None
    bus_id = hardware.i2c_id(fields["CHIP"], pins["sda"], pins["scl"])
    is_taken = fields["BUS"] == "i2c" and bus_id == _bus_id(fields) and not _shares_i2c(fields)
    return {**pins, "bus_id": None if is_taken else bus_id}


def _shares_i2c(fields: Fields) -> bool:
    return bool(fields["TILT"] == {"sda": fields["SDA"], "scl": fields["SCL"]})


def _require(fields: Fields, names: Collection[str]) -> None:
    if missing := [name for name in names if name not in fields]:
        raise ValueError(
            f"{', '.join(missing)} must be given, or taken from a board with a line such as"
            ' BASE = "pico-ssd1306"'
        )


def _check_choice(fields: Fields, name: str, choices: Collection[object], why: str = "") -> None:
    if fields[name] not in choices:
        allowed = " or ".join(map(repr, choices))
        raise ValueError(f"{name} must be {allowed}{why}, not {fields[name]!r}")


def _check_panel(fields: Fields, controller: hardware.Controller) -> None:
    name, width, height = fields["CONTROLLER"], fields["WIDTH"], fields["HEIGHT"]
    if width < _SMALLEST_WIDTH or height < _SMALLEST_HEIGHT:
        raise ValueError(
            f"the game needs at least {_SMALLEST_WIDTH}x{_SMALLEST_HEIGHT} pixels,"
            f" not {width}x{height}"
        )
    for field in ("CONTRAST",) if controller.colour else ("Y_OFFSET", "MADCTL", "INVERT"):
        if fields[field]:
            raise ValueError(f"{field} does not apply to a {name}")
    if name == "gc9a01" and (width, height) != (240, 240):
        raise ValueError(f"a gc9a01's round glass is 240x240, not {width}x{height}")
    if not controller.colour and height % 8:
        raise ValueError(f"HEIGHT must be a multiple of 8 on a {name}, not {height}")
    for field, most in (("MADCTL", 0xFF), ("CONTRAST", controller.top_contrast)):
        if fields[field] > most:
            raise ValueError(f"{field} must be at most {most} on a {name}, not {fields[field]}")
    columns, rows = fields["X_OFFSET"] + width, fields["Y_OFFSET"] + height
    if fields["MADCTL"] & EXCHANGE_AXES:
        columns, rows = rows, columns
    if columns > controller.columns or rows > controller.rows:
        raise ValueError(
            f"{width}x{height} pixels at offset {fields['X_OFFSET']}, {fields['Y_OFFSET']} do not"
            f" fit a {name}, which has {controller.columns} columns and {controller.rows} rows"
        )


def _check_sensors(fields: Fields) -> None:
    sensors = [name for name in _SENSORS if fields[name]]
    if len(sensors) > 1:
        raise ValueError(f"{' and '.join(sensors)} both give the directions: set one to None")
    if sensors and fields["CHIP"] == "esp8266":
        raise ValueError(f"an esp8266 plays the small game, which has no {sensors[0]}")
    if sensors and (directions := set(fields["BUTTONS"]) & {"up", "down", "left", "right"}):
        raise ValueError(
            f"{sensors[0]} gives the directions, so take {min(directions)} out of BUTTONS"
        )
    if sorted(axis.removeprefix("-") for axis in fields["AXES"].split()) != ["x", "y"]:
        raise ValueError('AXES names the axes that point right and down, as in "x y" or "-y x"')
    for name, pin in (fields["STICK"] or {}).items():
        if pin not in (analog := hardware.CHIPS[fields["CHIP"]].analog):
            pins = ", ".join(map(str, analog))
            raise ValueError(f"STICK {name} is on pin {pin}, but the analog pins are {pins}")


def _check_buttons(fields: Fields) -> None:
    names = set(fields["BUTTONS"])
    try:
        Controls(control_names(cast(Profile, {key.lower(): fields[key] for key in fields})))
    except ValueError as error:
        given = ", ".join(fields["BUTTONS"])
        raise ValueError(f"BUTTONS ({given}) fit no control scheme: {error}") from None
    for name, label in fields["LABELS"].items():
        if name not in names:
            raise ValueError(f"LABELS names {name!r}, which is not in BUTTONS")
        if not (label.isascii() and label.isalnum() and len(label) <= _LONGEST_LABEL):
            raise ValueError(f"a label is 1 to {_LONGEST_LABEL} letters or digits, not {label!r}")
    # The game's font has capitals only.
    fields["LABELS"] = {name: label.upper() for name, label in fields["LABELS"].items()}


def _check_bus(fields: Fields, controller: hardware.Controller, has_no_cs: bool) -> None:
    bus = fields["BUS"]
    for owner, names in _BUS_PINS.items():
        for name in names:
            if owner != bus and fields[name] is not None:
                raise ValueError(f"{name} is a pin of {owner}, but BUS is {bus!r}")
            if owner == bus and fields[name] is None and not (name == "CS" and has_no_cs):
                raise ValueError(f"{name} must be given when BUS is {bus!r}")
    if fields["CONTROLLER"] in ("ssd1306", "sh1106") and fields["BACKLIGHT"] is not None:
        raise ValueError("an OLED has no backlight: set BACKLIGHT = None")
    if fields["CONTROLLER"] == "pcd8544" and fields["RST"] is None:
        raise ValueError("RST must be given: a pcd8544 does not start without a reset pulse")
    if bus == "spi" and fields["CS"] is None and fields["RST"] is None:
        raise ValueError("RST must be given: with no CS, only a reset puts the screen in step")
    most, where = hardware.TOP_I2C_BAUDRATE, ""
    if bus == "spi":
        most = hardware.top_spi_baudrate(fields["CHIP"], fields["SCK"], fields["MOSI"])
        if most < controller.top_spi_baudrate:
            where = f" on these pins of an {fields['CHIP']}"
        most = min(most, controller.top_spi_baudrate)
    if not 10_000 <= fields["BAUDRATE"] <= most:
        raise ValueError(f"BAUDRATE must be from 10000 to {most}{where}, not {fields['BAUDRATE']}")


def _pin_uses(fields: Fields) -> Iterator[tuple[str, int, bool]]:
    """Yield each pin's use, its number, and whether it is driven."""
    yield from ((name, fields[name], True) for name in _OUTPUTS if fields[name] is not None)
    yield from (("HELD_HIGH", pin, True) for pin in fields["HELD_HIGH"])
    yield from (("STRAPS", pin, False) for pin in fields["STRAPS"])
    for sensor in _SENSORS:
        if not (sensor == "TILT" and _shares_i2c(fields)):
            for name, pin in (fields[sensor] or {}).items():
                yield f"{sensor} {name}", pin, name not in ("x", "y", "miso", "irq")
    yield from ((f"button {name}", pin, False) for name, pin in fields["BUTTONS"].items())


def _check_pins(fields: Fields) -> None:
    name = fields["CHIP"]
    chip = hardware.CHIPS[name]
    uses: dict[int, str] = {}
    for use, pin, driven in _pin_uses(fields):
        if pin not in chip.pins:
            free = ", ".join(map(str, chip.pins))
            raise ValueError(f"{use} is on pin {pin}, but the pins free on an {name} are {free}")
        if driven and pin in chip.input_only:
            raise ValueError(f"{use} is on pin {pin}, which on an {name} is an input only")
        if name == "esp8266" and pin == 16 and use in ("BUZZER", "SDA", "SCL"):
            raise ValueError(f"{use} is on pin 16, which on an esp8266 has no PWM or I2C")
        if pin in uses:
            raise ValueError(f"pin {pin} is used twice: for {uses[pin]} and for {use}")
        uses[pin] = use


def from_stored(stored: object) -> Profile | None:
    """Return the profile that a board holds, with the defaults of any field that it predates."""
    if not isinstance(stored, dict):
        return None
    profile = {field.lower(): value for field, value in _DEFAULTS.items()} | stored
    profile["strapped"] = profile["strapped"] and from_stored(profile["strapped"])
    return cast(Profile, profile) if profile.keys() == Profile.__required_keys__ else None
