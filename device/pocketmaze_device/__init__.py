"""The part of Pocket Maze that runs on a board: pins, displays, saves and the main loop."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile


def plays_small_game(profile: "Profile") -> bool:
    """An ESP8266 has a quarter of the memory that the full game needs."""
    return profile["chip"] == "esp8266"
