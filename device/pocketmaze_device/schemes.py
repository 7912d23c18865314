"""The three control schemes, chosen by which buttons a board has."""

from pocketmaze.game.actions import BACK, CHOOSE, GO, HINT, MAP, OK, TURN
from pocketmaze_device.buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import Pin

_DIRECTIONS = ("up", "left", "down", "right")


def bind(pins: "dict[str, Pin]") -> Buttons:
    # "b" comes first, so that it counts as held when a direction goes down in the same poll.
    names = sorted(pins, key=lambda name: (name != "b", name))
    actions = {name: direction for direction, name in enumerate(_DIRECTIONS)}
    dual = shift = 0
    if "up" not in pins:
        actions = {"a": TURN, "b": GO}
        dual = 1 << names.index("a")
    elif "a" not in pins:
        dual = 0b1111
    else:
        actions.update({"a": OK, "b": BACK, "press": CHOOSE, "x": MAP, "y": HINT})
        shift = "b" in pins
    reads = [pins[name].value for name in names]
    return Buttons(reads, bytes(actions[name] for name in names), dual, int(shift))


def label(name: str, labels: dict[str, str]) -> str:
    """Return what to call a button on screen: what is printed beside it, or else an arrow."""
    return labels.get(
        name, "^<_>"[_DIRECTIONS.index(name)] if name in _DIRECTIONS else name
    ).upper()
