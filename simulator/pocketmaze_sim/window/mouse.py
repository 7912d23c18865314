"""The mouse on the screen: a finger on a touch panel, or a lean toward it from the middle."""

import pygame

from pocketmaze_sim.handheld import TAP_MS, Handheld


class Mouse:
    def __init__(self, handheld: Handheld, screen: pygame.Rect) -> None:
        self._circuit, self._panel, self._screen = handheld.circuit, handheld.panel, screen
        self._handheld = handheld
        self._is_down = False
        self._lift_at_ms: int | None = None  # a click can begin and end between two frames

    def put(self, position: tuple[int, int]) -> None:
        self._is_down, self._lift_at_ms = True, self._handheld.now_ms + TAP_MS
        self.move(position)

    def move(self, position: tuple[int, int]) -> None:
        if not self._is_down:
            return
        screen, touch = self._screen, self._circuit.touch
        across = min(max((position[0] - screen.left) / screen.width, 0), 1)
        down = min(max((position[1] - screen.top) / screen.height, 0), 1)
        if touch:
            touch.touch(int(across * self._panel.width), int(down * self._panel.height))
        elif leaning := self._circuit.stick or self._circuit.tilt:
            leaning.right, leaning.down = int(200 * across) - 100, int(200 * down) - 100

    def lift(self) -> None:
        self._is_down = False

    def before_frame(self) -> None:
        if self._is_down or self._lift_at_ms is None or self._handheld.now_ms < self._lift_at_ms:
            return
        self._lift_at_ms = None
        if self._circuit.touch:
            self._circuit.touch.is_touched = False
        elif leaning := self._circuit.stick or self._circuit.tilt:
            leaning.right = leaning.down = 0
