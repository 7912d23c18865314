"""Start again after a full heap, with a note that leads straight back to where the player was.

A board has no room for the code of every screen at once, and code is never unloaded.
"""

import os

import machine

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile


def leave_note(path: str, labels: list[str]) -> bool:
    """Write down the menu items to choose again, and return whether that worked."""
    try:
        with open(path, "w") as file:
            file.write("\n".join(labels))
    except (OSError, MemoryError):
        return False
    return True


def take_note(path: str) -> "list[str] | None":
    try:
        with open(path) as file:
            labels = file.read().split("\n")
        os.remove(path)
    except OSError:
        return None
    return labels


def reset(profile: "Profile") -> None:
    if profile["launcher"] == "thumby":
        from pocketmaze_device.thumby import start_again

        start_again()
    machine.soft_reset()
