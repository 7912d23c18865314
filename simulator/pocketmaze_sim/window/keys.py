"""Which keys work which buttons."""

from collections.abc import Collection

import pygame

from pocketmaze.game.controls import TWO_BUTTONS, Controls

SCREENSHOT_KEY = pygame.K_p
QUIT_KEY = pygame.K_ESCAPE

# The first two keys of a button are shown beside it.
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


def keys_for(buttons: Collection[str]) -> dict[str, tuple[int, ...]]:
    """Each button's keys. With two buttons A turns and B goes, so the arrows steer as in a tank."""
    if Controls(buttons).scheme != TWO_BUTTONS:
        return {name: _KEYS[name] for name in buttons}
    go = (pygame.K_RETURN, *_KEYS["up"], pygame.K_x, pygame.K_SPACE, pygame.K_KP_ENTER)
    if "c" in buttons:
        return {"a": (*_KEYS["right"], *_KEYS["down"], pygame.K_z), "b": go, "c": _KEYS["left"]}
    return {
        "a": (pygame.K_z, *_KEYS["right"], *_KEYS["left"], *_KEYS["down"]),
        "b": go,
    }


def describe(*keys: int) -> str:
    names = (_NAMES.get(key) or pygame.key.name(key).title() for key in keys[:2])
    return " / ".join(dict.fromkeys(names))
