"""Sends each event of the keyboard, the mouse and the gamepads on to the board."""

import pygame

from pocketmaze.game.scenes import Page
from pocketmaze.maze import DOWN, UP
from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.window.casing import Casing
from pocketmaze_sim.window.fingers import Fingers
from pocketmaze_sim.window.gamepads import Gamepads, pad_labels
from pocketmaze_sim.window.keys import LETTERS, SPARE_KEYS, key_labels, keys_for
from pocketmaze_sim.window.mouse import Mouse


class Inputs:
    """The game's prompts name whatever was used last, and at first the keys."""

    def __init__(self, handheld: Handheld, casing: Casing) -> None:
        self._handheld, self._casing = handheld, casing
        names = handheld.control_names
        self._buttons = {key: name for name, keys in keys_for(names).items() for key in keys}
        self.fingers = Fingers(handheld)
        self._mouse = Mouse(handheld, casing.screen)
        self._gamepads = Gamepads(names, self.fingers)
        handheld.name_buttons(key_labels(names))

    def handle(self, event: pygame.event.Event) -> None:
        console = self._handheld.console
        if event.type == pygame.KEYDOWN:
            self._press_key(event.key)
        elif event.type == pygame.KEYUP:
            self.fingers.lift(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)
        elif event.type == pygame.MOUSEMOTION:
            self._mouse.move(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.fingers.lift("mouse")
            self._mouse.lift()
        elif event.type == pygame.MOUSEWHEEL:
            if event.y and console and isinstance(console.game.scene, Page):
                self.fingers.give(UP if event.y > 0 else DOWN)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._leave()
        elif self._gamepads.handle(event):
            self._handheld.name_buttons(pad_labels(self._handheld.control_names))

    def before_frame(self) -> None:
        self.fingers.before_frame()
        self._mouse.before_frame()

    def _press_key(self, key: int) -> None:
        if key in self._buttons:
            self.fingers.put(key, self._buttons[key])
        elif key in LETTERS:
            self.fingers.give(LETTERS[key])
        elif key in SPARE_KEYS:
            self.fingers.give(SPARE_KEYS[key])
        else:
            return
        self._handheld.name_buttons(key_labels(self._handheld.control_names))

    def _click(self, position: tuple[int, int]) -> None:
        if button := self._casing.button_at(position):
            self.fingers.put("mouse", button)
            self._handheld.name_buttons({})
        elif self._casing.screen.collidepoint(position):
            self._mouse.put(position)
            if self._handheld.circuit.touch:
                self._handheld.name_buttons({})

    def _leave(self) -> None:
        """The player has gone to another window: let go of everything, pause and save."""
        self.fingers.let_go()
        self._mouse.let_go()
        console = self._handheld.console
        if console and not console.halted:
            console.buttons.spend()  # some act when they are let go
            console.buttons.waiting = 0
            console.suspend()
