"""Turns keys, clicks and gamepads into presses that last long enough for the game to see."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from pocketmaze_sim.handheld import TAP_MS, Handheld

_SHORTEST_FRAMES = 2


class _Change(NamedTuple):
    button: str
    is_down: bool


class Fingers:
    """A key can go down and up between two frames, so changes queue, and each gets its time."""

    def __init__(self, handheld: Handheld) -> None:
        self.pressed: set[str] = set()
        self._handheld = handheld
        self._holders: dict[Hashable, str] = {}
        self._queue: deque[_Change | int | str] = deque()  # changes, actions and letters
        self._frame = 0
        self._free_at: dict[str, tuple[int, int]] = {}  # when each may next change: frame, time

    def put(self, finger: Hashable, button: str) -> None:
        console = self._handheld.console
        is_swipe = self._handheld.circuit.touch and button not in self._handheld.profile["buttons"]
        if console and is_swipe and console.game.scene.is_drawn_on:  # where a swipe would draw
            self.give(console.game.controls.actions[button])
            return
        if button not in self._holders.values():
            self._queue.append(_Change(button, True))
        self._holders[finger] = button

    def lift(self, finger: Hashable) -> None:
        button = self._holders.pop(finger, None)
        if button is not None and button not in self._holders.values():
            self._queue.append(_Change(button, False))

    def give(self, action_or_letter: int | str) -> None:
        """Hand the game something that the board has no button for."""
        self._queue.append(action_or_letter)

    def let_go(self) -> None:
        """Release every button, and forget what has yet to happen."""
        self._holders.clear()
        self._queue = deque(_Change(button, False) for button in sorted(self.pressed))

    def before_frame(self) -> None:
        """Apply, in order, the changes whose turn has come."""
        self._frame += 1
        if self._queue and not isinstance(self._queue[0], _Change):
            self._hand_over(self._queue[0])  # a frame after any press, so as not to overtake it
            self._queue.popleft()
        now_ms = self._handheld.now_ms
        while self._queue and isinstance(change := self._queue[0], _Change):
            free_frame, free_ms = self._free_at.get(change.button, (0, 0))
            if self._frame < free_frame or now_ms < free_ms:
                return
            self._queue.popleft()
            self._free_at[change.button] = (self._frame + _SHORTEST_FRAMES, now_ms + TAP_MS)
            if change.is_down:
                self._handheld.press(change.button)
                self.pressed.add(change.button)
            else:
                self._handheld.release(change.button)
                self.pressed.remove(change.button)

    def _hand_over(self, given: int | str) -> None:
        console = self._handheld.console
        if not console:
            return
        console.buttons.touched = True
        if isinstance(given, int):
            console.buttons.put(given)
        elif console.lit:  # a dark screen is only woken
            console.game.scene.take_letter(given)
