"""Gamepads: the d-pad, the left stick and the face buttons of any pad that SDL knows."""

import contextlib
from collections.abc import Collection

import pygame
from pygame._sdl2 import controller

from pocketmaze.game.controls import BACK, HINT, MAP, MENU, OK, TWO_BUTTONS, Controls
from pocketmaze_sim.sensors import DIRECTIONS
from pocketmaze_sim.window.fingers import Fingers
from pocketmaze_sim.window.quiet import stderr_discarded

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "press",
    pygame.CONTROLLER_BUTTON_START: "start",
}
_SPARE = {"a": OK, "b": BACK, "x": MAP, "y": HINT, "start": MENU}  # if the board lacks the button
_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_FIRM_LEAN = 16_000  # of 32,767
_STICKINESS = 6_000  # a direction gets this head start while it lasts, so that it cannot flicker


def pad_labels(buttons: Collection[str]) -> dict[str, str]:
    """What prompts call each button, for a player with a gamepad."""
    return Controls(buttons).labels | {"c": "<", "press": "STICK"}


class Gamepads:
    """SDL announces each pad with an event, even one that was plugged in before the start."""

    def __init__(self, buttons: Collection[str], fingers: Fingers) -> None:
        self._fingers = fingers
        self._buttons = {name: name for name in buttons}  # the board's, by the pad's name for it
        if Controls(buttons).scheme == TWO_BUTTONS:  # as the arrow keys do
            left = "c" if "c" in buttons else "a"
            self._buttons |= {"up": "b", "right": "a", "down": "a", "left": left}
        self._open: list[controller.Controller] = []  # a pad reports only while it is open
        self._axes: dict[tuple[int, int], int] = {}  # by pad and axis
        self._leans: dict[int, str] = {}  # by pad
        with contextlib.suppress(pygame.error), stderr_discarded():  # the keys still work
            controller.init()

    def handle(self, event: pygame.event.Event) -> bool:
        """Take any event that is a gamepad's; return whether it was a press."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with contextlib.suppress(pygame.error):  # it may be gone again already
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._unplug(event.instance_id)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._fingers.lift((event.instance_id, event.button))
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            name = _BUTTONS[event.button]
            if name in self._buttons:
                self._fingers.put((event.instance_id, event.button), self._buttons[name])
            elif name in _SPARE:
                self._fingers.give(_SPARE[name])
            return True
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            self._axes[event.instance_id, event.axis] = event.value
            return self._lean(event.instance_id)
        return False

    def _lean(self, pad: int) -> bool:
        """Hold the one direction that the stick leans in; return whether that is a new press."""
        x, y = (self._axes.get((pad, axis), 0) for axis in _AXES)
        before = self._leans.get(pad, "")
        reach = {
            name: x * across + y * down + _STICKINESS * (name == before)
            for name, (across, down) in DIRECTIONS.items()
        }
        furthest = max(reach, key=reach.__getitem__)
        self._leans[pad] = now = furthest if reach[furthest] >= _FIRM_LEAN else ""
        if now == before:
            return False
        self._fingers.lift((pad, "stick"))
        if now:
            self._fingers.put((pad, "stick"), self._buttons[now])
        return bool(now)

    def _unplug(self, pad: int) -> None:
        for part in (*_BUTTONS, "stick"):
            self._fingers.lift((pad, part))
        self._open = [one for one in self._open if one.attached()]
