"""Obey the sound and brightness that the Thumby's own menu has set."""

import machine

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile

SETTINGS = "/thumby.cfg"  # names and values in turn, between commas
_CONTRASTS = {"0": 1, "1": 28, "2": 127}
_WATCHDOG_SCRATCH = const(0x4005800C)  # a register that outlasts a reset


def obey_settings(profile: "Profile") -> None:
    try:
        with open(SETTINGS) as file:
            words = [word.strip() for word in file.read().split(",")]
    except (OSError, ValueError):
        return
    settings = dict(zip(words, words[1:]))  # noqa: RUF007
    for revision in (profile, profile["strapped"] or profile):
        revision["contrast"] = _CONTRASTS.get(settings.get("brightness", ""), revision["contrast"])
    if settings.get("audioenabled") == "0":
        profile["buzzer"] = None


def start_again() -> None:
    """Reset, with the mark by which the Thumby's menu has its `main.py` run the last game."""
    machine.mem32[_WATCHDOG_SCRATCH] = 1
    machine.reset()
