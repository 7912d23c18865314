"""Work out what a board file's ROTATION does to its other fields."""

from pocketmaze_flash.board_file import Fields
from pocketmaze_flash.hardware import CONTROLLERS

# Bits of MADCTL.
_MIRROR_ROWS, _MIRROR_COLUMNS, EXCHANGE_AXES = 0x80, 0x40, 0x20
_CLOCKWISE = ("up", "right", "down", "left")


def turned_panel(fields: Fields) -> Fields:
    """Return the fields that turn the picture clockwise on its glass."""
    rotation, name = fields["ROTATION"], fields["CONTROLLER"]
    controller = CONTROLLERS[name]
    allowed = (0, 90, 180, 270) if controller.colour else (0,) if name == "pcd8544" else (0, 180)
    if rotation not in allowed:
        raise ValueError(f"ROTATION must be {' or '.join(map(str, allowed))} on a {name}")
    width, height, madctl = fields["WIDTH"], fields["HEIGHT"], fields["MADCTL"]
    x, y = fields["X_OFFSET"], fields["Y_OFFSET"]
    if not controller.colour:
        return {"X_OFFSET": controller.columns - width - x} if rotation else {}
    across, down = controller.columns, controller.rows
    if name == "st7735s" and width == height:  # modules strap it for the size of their glass
        down = across
    if madctl & EXCHANGE_AXES:
        across, down = down, across
    if name == "st7735s" and not (x or y):
        across, down = width, height
    for _ in range(rotation // 90):
        madctl ^= EXCHANGE_AXES | (_MIRROR_ROWS if madctl & EXCHANGE_AXES else _MIRROR_COLUMNS)
        x, y = y, across - x - width
        width, height, across, down = height, width, down, across
    return {"WIDTH": width, "HEIGHT": height, "MADCTL": madctl, "X_OFFSET": x, "Y_OFFSET": y}


def turned_buttons(fields: Fields, rotation: int) -> Fields:
    """Return a board's own buttons as they lie once the picture is turned."""

    def turn(name: str) -> str:
        if name not in _CLOCKWISE:
            return name
        return _CLOCKWISE[(_CLOCKWISE.index(name) - rotation // 90) % 4]

    return {
        field: {turn(name): value for name, value in fields[field].items()}
        for field in ("BUTTONS", "LABELS")
        if field in fields
    }
