"""Turns keys and clicks into presses that last long enough for the game to see."""

from collections import deque
from collections.abc import Hashable

from pocketmaze_sim.handheld import TAP_MS, Handheld

_SHORTEST_FRAMES = 2


class Fingers:
    """A key can go down and up between two frames, so changes queue, and each gets its time."""

    def __init__(self, handheld: Handheld) -> None:
        self.pressed: set[str] = set()
        self._handheld = handheld
        self._holders: dict[Hashable, str] = {}
        self._queue: deque[tuple[str, bool]] = deque()
        self._frame = 0
        self._free_at: dict[str, tuple[int, int]] = {}  # when each may next change: frame, time

    def put(self, finger: Hashable, button: str) -> None:
        if button not in self._holders.values():
            self._queue.append((button, True))
        self._holders[finger] = button

    def lift(self, finger: Hashable) -> None:
        button = self._holders.pop(finger, None)
        if button is not None and button not in self._holders.values():
            self._queue.append((button, False))

    def before_frame(self) -> None:
        """Apply, in order, the changes whose turn has come."""
        self._frame += 1
        now_ms = self._handheld.now_ms
        while self._queue:
            button, down = self._queue[0]
            free_frame, free_ms = self._free_at.get(button, (0, 0))
            if self._frame < free_frame or now_ms < free_ms:
                return
            self._queue.popleft()
            self._free_at[button] = (self._frame + _SHORTEST_FRAMES, now_ms + TAP_MS)
            if down:
                self._handheld.press(button)
                self.pressed.add(button)
            else:
                self._handheld.release(button)
                self.pressed.remove(button)
