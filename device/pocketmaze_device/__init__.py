"""The part of Pocket Maze that runs on a board: pins, displays, saves and the main loop."""

import gc
import sys

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile

_SMALL_HEAP = const(150 * 1024)
_MOST_GARBAGE = const(12 * 1024)


def plays_small_game(profile: "Profile") -> bool:
    """An ESP8266 has a quarter of the memory that the full game needs."""
    return profile["chip"] == "esp8266"


def has_small_heap() -> bool:
    return sys.implementation.name == "micropython" and gc.mem_free() < _SMALL_HEAP


def tidy_heap(keep_tidy: bool) -> None:
    """Collect garbage now and, with `keep_tidy`, after every few kilobytes from now on.

    Garbage pushes what lasts, such as code, up the heap. Scattered there, it leaves no room for a
    band of pixels or a large maze.
    """
    if sys.implementation.name == "micropython":
        gc.collect()
        gc.threshold(_MOST_GARBAGE if keep_tidy else -1)
