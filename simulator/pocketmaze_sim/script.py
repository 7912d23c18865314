"""The language of `--keys`: button names, `hold:NAME`, `touch:X,Y` and `wait:MS`."""

import re
from collections.abc import Callable
from functools import partial

from pocketmaze_sim.handheld import Handheld

HOLD_MS = 1000
LONGEST_WAIT_MS = 3_600_000


def run_script(handheld: Handheld, script: str) -> None:
    """Do each word in turn, in simulated time. A bad word raises ValueError before any is done."""
    actions = [_action(handheld, word) for word in script.lower().split()]
    handheld.get_ready()
    for action in actions:
        action()


def _action(handheld: Handheld, word: str) -> Callable[[], None]:
    if word.startswith("wait:"):
        duration = word.removeprefix("wait:")
        if not re.fullmatch("[0-9]{1,7}", duration) or int(duration) > LONGEST_WAIT_MS:
            raise ValueError(f"{word!r}: a wait is 0 to {LONGEST_WAIT_MS} milliseconds")
        return partial(handheld.advance, int(duration))
    if word.startswith("touch:"):
        place = re.fullmatch("touch:([0-9]{1,3}),([0-9]{1,3})", word)
        if not (place and handheld.circuit.touch):
            raise ValueError(
                f"{word!r}: a board with a touch screen takes a pixel, as touch:160,120"
            )
        return partial(handheld.tap_screen, int(place[1]), int(place[2]))
    name, buttons = word.removeprefix("hold:"), handheld.control_names
    if name not in buttons:
        board = handheld.profile["name"]
        raise ValueError(f"{board} has no button {name!r}; it has {', '.join(buttons)}")
    return partial(handheld.tap, name) if name == word else partial(handheld.hold, name, HOLD_MS)
