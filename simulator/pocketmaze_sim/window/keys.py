"""Which keys work which buttons, and what to call them."""

from collections.abc import Collection

import pygame

from pocketmaze.game.controls import BACK, OK, TWO_BUTTONS, Controls

SCREENSHOT_KEY = pygame.K_p
QUIT_KEY = pygame.K_ESCAPE

# The first two keys of a button are shown beside it, and prompts name the first.
_KEYS = {
    "up": (pygame.K_UP, pygame.K_w),
    "down": (pygame.K_DOWN, pygame.K_s),
    "left": (pygame.K_LEFT, pygame.K_a),
    "right": (pygame.K_RIGHT, pygame.K_d),
    "a": (pygame.K_RETURN, pygame.K_z, pygame.K_SPACE, pygame.K_KP_ENTER),
    "b": (pygame.K_x, pygame.K_BACKSPACE),
    "x": (pygame.K_c,),
    "y": (pygame.K_v,),
    "press": (pygame.K_LSHIFT, pygame.K_RSHIFT),
}
_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_BACKSPACE: "Bksp",
    pygame.K_LSHIFT: "Shift",
    pygame.K_RSHIFT: "Shift",
    pygame.K_ESCAPE: "Esc",
}
_ARROWS = {pygame.K_UP: "^", pygame.K_LEFT: "<", pygame.K_DOWN: "_", pygame.K_RIGHT: ">"}

# The keys that type, in the top row and on the keypad.
LETTERS = {
    getattr(pygame, f"K_{place}{digit}"): digit for place in ("", "KP") for digit in "0123456789"
} | {pygame.K_MINUS: "-", pygame.K_KP_MINUS: "-"}

# Where no button has these keys, they still choose and go back.
SPARE_KEYS = {pygame.K_RETURN: OK, pygame.K_KP_ENTER: OK, pygame.K_BACKSPACE: BACK}


def keys_for(buttons: Collection[str]) -> dict[str, tuple[int, ...]]:
    """Each button's keys. With two buttons A turns and B goes, so the arrows steer as in a tank."""
    if Controls(buttons).scheme != TWO_BUTTONS:
        return {name: _KEYS[name] for name in buttons}
    turn = (pygame.K_z, *_KEYS["right"], *_KEYS["down"])
    go = (pygame.K_x, *_KEYS["up"], pygame.K_RETURN, pygame.K_SPACE, pygame.K_KP_ENTER)
    if "c" in buttons:
        return {"a": turn, "b": go, "c": _KEYS["left"]}
    return {"a": turn + _KEYS["left"], "b": go}


def key_labels(buttons: Collection[str]) -> dict[str, str]:
    """What prompts call each button, for a player at the keyboard."""
    return {
        name: _ARROWS.get(keys[0]) or describe(keys[0]).upper()
        for name, keys in keys_for(buttons).items()
    }


def describe(*keys: int) -> str:
    names = (_NAMES.get(key) or pygame.key.name(key).title() for key in keys[:2])
    return " / ".join(dict.fromkeys(names))
