"""What a board is running, and whether the game can run on it."""

from typing import NamedTuple

from pocketmaze_device.protocols import Profile
from pocketmaze_flash import hardware, on_board
from pocketmaze_flash.build import Target
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.link import Link
from pocketmaze_flash.ports import NO_MICROPYTHON_FIX

_NEEDED_MODULES = ("framebuf", "hashlib", "binascii")


class Firmware(NamedTuple):
    version: str
    chip: str
    target: Target
    free_heap: int

    def check_fits(self, profile: Profile) -> None:
        """Refuse a profile whose pin numbers are those of another chip."""
        if not hardware.runs_on(profile["chip"], self.chip):
            raise FlashError(
                f"{profile['name']} is wired for an {profile['chip']} chip, but this board is"
                f" {self.chip}. Choose another --board; `pocketmaze boards` lists them"
            )


def examine(link: Link) -> Firmware:
    """Return the board's firmware, or refuse one that cannot run the game."""
    name, numbers, mpy, platform, machine, free_heap = link.call(on_board.describe_firmware)
    version = ".".join(map(str, numbers))
    if name != "micropython":
        raise FlashError(f"the board runs {name} {version}: {NO_MICROPYTHON_FIX}")
    # The number cannot be trusted: a Thumby's 1.19.1 calls itself 1.18.
    if not mpy:
        raise FlashError(f"the board's MicroPython, {version}, is too old: {NO_MICROPYTHON_FIX}")
    for module in _NEEDED_MODULES:
        if not link.call(on_board.has_module, module):
            raise FlashError(
                f"this build of MicroPython has no {module} module: {NO_MICROPYTHON_FIX}"
                " (on an ESP8266, a build for 1 MB of flash or more)"
            )
    return Firmware(
        version, hardware.chip_named(platform, machine), Target.of_firmware(mpy), free_heap
    )
