import itertools

from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import TAP_MS, Handheld
from pocketmaze_sim.window.fingers import Fingers


class Hands:
    def __init__(self):
        self.handheld = Handheld(load_profile("palm"))
        self.fingers = Fingers(self.handheld)

    def watch(self, frame_ms):
        """What the game would see down, as runs of (buttons, frames)."""
        seen = []
        for _ in range(30):
            self.fingers.before_frame()
            grounded = self.handheld.circuit.grounded
            pins = self.handheld.profile["buttons"]
            seen.append(" ".join(name for name in pins if grounded[pins[name]]))
            self.handheld.advance(frame_ms)
        return [(down, len(list(run))) for down, run in itertools.groupby(seen)]


def test_taps_within_one_frame_are_all_seen_in_order():
    hands = Hands()
    for button in ("a", "a", "up"):
        hands.fingers.put("key", button)
        hands.fingers.lift("key")
    assert hands.watch(TAP_MS // 4) == [("a", 4), ("", 4), ("a", 4), ("up", 4), ("", 14)]


def test_a_tap_spans_two_frames_however_slow_they_are():
    hands = Hands()
    hands.fingers.put("key", "a")
    hands.fingers.lift("key")
    assert hands.watch(500)[0] == ("a", 2)


def test_a_button_stays_down_until_its_last_key_is_lifted():
    hands = Hands()
    hands.fingers.put("w", "up")
    hands.fingers.put("arrow", "up")
    hands.fingers.lift("w")
    assert hands.watch(16) == [("up", 30)]
    hands.fingers.lift("arrow")
    assert hands.watch(16) == [("", 30)]
