"""The part of Pocket Maze that runs on a board: pins, displays, saves and the main loop."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile


def plays_small_game(profile: "Profile") -> bool:
    """An ESP8266 has a quarter of the memory that the full game needs."""
    return profile["chip"] == "esp8266"
