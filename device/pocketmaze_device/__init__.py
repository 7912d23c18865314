"""The part of Pocket Maze that runs on a board: pins, displays, saves and the main loop."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile

# The game prints one of these once it has tried its first picture, for the installer to hear.
RUNNING = "Pocket Maze is running."
STOPPED = "Pocket Maze could not start."

ROUND_SIDE = const(168)  # the largest square in a round glass 240 pixels across


def plays_small_game(profile: "Profile") -> bool:
    """An ESP8266 has a quarter of the memory that the full game needs."""
    return profile["chip"] == "esp8266"


def has_sensor(profile: "Profile") -> bool:
    return bool(profile["stick"] or profile["tilt"] or profile["touch"])


def control_names(profile: "Profile") -> list[str]:
    """Return the buttons, and the directions that a stick, tilting or touch stands in for."""
    names = list(profile["buttons"])
    if profile["touch"] and "a" not in names:
        names.append("a")
    return ["up", "down", "left", "right"] + names if has_sensor(profile) else names


def picture_size(profile: "Profile") -> tuple[int, int]:
    if profile["controller"] == "gc9a01":
        return ROUND_SIDE, ROUND_SIDE
    return profile["width"], profile["height"]
