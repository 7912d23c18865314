"""The mouse on the screen: a finger, or in play on a stick or tilt board a lean toward it."""

from collections import deque

import pygame

from pocketmaze.game.scenes.play import Play
from pocketmaze_sim.handheld import TAP_MS, Handheld

_Place = tuple[int, int]


class Mouse:
    """A click can begin and end between two frames, so its path queues, and it gets its time.

    A touch board reads the finger through its own panel. The others are handed the gestures.
    """

    def __init__(self, handheld: Handheld, screen: pygame.Rect) -> None:
        from pocketmaze_device.inputs.gestures import Gestures  # it needs the stand-ins

        self._handheld, self._screen = handheld, screen
        console, circuit = handheld.console, handheld.circuit
        self._leaning = circuit.stick or circuit.tilt
        self._gestures = Gestures(console) if console and not circuit.touch else None
        if console and console.shown is console.game.title:
            console.game.title.show()  # a script has shown it, without what needs a pointer
        self._path: deque[_Place | None] = deque()  # None is a lift
        self._is_held = False
        self._place: _Place | None = None  # where the board takes it to be
        self._is_leaning = False
        self._free_at_ms = 0  # when it may next go down or up

    def put(self, position: _Place) -> None:
        self._is_held = True
        self._path.append(position)

    def move(self, position: _Place) -> None:
        if self._is_held:
            self._path.append(position)

    def lift(self) -> None:
        if self._is_held:
            self._is_held = False
            self._path.append(None)

    def let_go(self) -> None:
        """Lift, without that counting as a click."""
        self._is_held = False
        self._path = deque([None] if self._place else [])
        if self._gestures:
            self._gestures.is_spent = True

    def before_frame(self) -> None:
        now_ms = self._handheld.now_ms
        if self._place and not self._path:
            self._point(self._place)
        while self._path:
            place = self._path[0]
            is_change = not (place and self._place)
            if is_change and now_ms < self._free_at_ms:
                return
            self._path.popleft()
            if place:
                self._point(place)
            else:
                self._leave()
            if is_change:  # which a frame must see before anything else happens
                self._free_at_ms = now_ms + TAP_MS
                return

    def _point(self, place: _Place) -> None:
        console, panel, screen = self._handheld.console, self._handheld.panel, self._screen
        is_new, self._place = not self._place, place
        if is_new:
            self._is_leaning = not console or isinstance(console.game.scene, Play)
        x = (place[0] - screen.left) * panel.width // screen.width
        y = (place[1] - screen.top) * panel.height // screen.height
        if touch := self._handheld.circuit.touch:
            touch.touch(_within(x, panel.width), _within(y, panel.height))
        elif self._leaning and self._is_leaning:
            self._leaning.right = 200 * _within(x, panel.width) // panel.width - 100
            self._leaning.down = 200 * _within(y, panel.height) // panel.height - 100
        elif console and self._gestures:
            # On a round glass the picture is a square in the middle.
            canvas = console.screens.canvas
            x, y = x - (panel.width - canvas.width) // 2, y - (panel.height - canvas.height) // 2
            if is_new or console.game.scene.is_drawn_on:  # a swipe may run off a small screen
                x, y = _within(x, canvas.width), _within(y, canvas.height)
            self._gestures.touch(x, y)

    def _leave(self) -> None:
        self._place = None
        if touch := self._handheld.circuit.touch:
            touch.is_touched = False
        elif self._leaning and self._is_leaning:
            self._leaning.right = self._leaning.down = 0
        elif self._gestures:
            self._gestures.lift()


def _within(pixel: int, length: int) -> int:
    return min(max(pixel, 0), length - 1)
