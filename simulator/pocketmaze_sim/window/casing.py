"""The handheld's body: where the screen and buttons go, and how they look."""

from collections.abc import Collection

import pygame

from pocketmaze.game.controls import D_PAD, FOUR_BUTTONS, TWO_BUTTONS, Controls
from pocketmaze_device import control_names
from pocketmaze_device.protocols import Profile
from pocketmaze_sim.window.keys import QUIT_KEY, SCREENSHOT_KEY, describe, keys_for

_DESK = "#17191f"
_BODY = "#e9e2d0"
_BODY_EDGE = "#b9b09a"
_BEZEL = "#2b2e38"
_PRINT = "#5d5748"
_CAP_PRINT = "#f6f2e8"
_CAP = "#3a3e4b"
_ACTION_CAP = "#c2483c"
_PRESSED_CAP = "#e0a030"

_MARGIN = 12  # desk around the body
_BEZEL_WIDTH = 18
_HEADER = 58
_FOOTER = 52
_WING = 204  # body beside the screen, under a group of buttons
_BARE_WING = 34
_SHORTEST_WING = 260
_CAP_SIZE = 50
_LARGEST_SCREEN = (680, 540)
_SMOOTHING = 3  # shapes are drawn this much larger, then shrunk

# Each button's wing (-1 left, 1 right), and its place from the middle of that wing.
_DPAD_LAYOUT = {
    "up": (-1, 0, -56),
    "down": (-1, 0, 56),
    "left": (-1, -56, 0),
    "right": (-1, 56, 0),
    "press": (-1, 0, 0),
    "a": (1, 40, 24),
    "b": (1, -40, 60),
    "x": (1, 40, -72),
    "y": (1, -40, -36),
}
_FOUR_BUTTON_LAYOUT = {
    "up": (-1, 0, -64),
    "left": (-1, 0, 52),
    "right": (1, 0, -64),
    "down": (1, 0, 52),
}
_TWO_BUTTON_LAYOUT = {"a": (1, 0, -64), "b": (1, 0, 52), "c": (-1, 0, -64)}
_LAYOUTS = {D_PAD: _DPAD_LAYOUT, FOUR_BUTTONS: _FOUR_BUTTON_LAYOUT, TWO_BUTTONS: _TWO_BUTTON_LAYOUT}
_ARROW_ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}


class Casing:
    """Lays a board out to fit `desktop`. `screen` is a whole-number multiple of the panel."""

    def __init__(self, profile: Profile, desktop: tuple[int, int]) -> None:
        self._profile = profile
        self._keys = keys_for(control_names(profile))
        self._layout = layout = _LAYOUTS[Controls(self._keys).scheme]
        wing = _WING if layout is _DPAD_LAYOUT else _WING * 2 // 3
        left_wing = _BARE_WING if len(self._keys) == 2 else wing
        around_x = 2 * (_MARGIN + _BEZEL_WIDTH) + left_wing + wing
        around_y = 2 * (_MARGIN + _BEZEL_WIDTH) + _HEADER + _FOOTER
        # A tenth of the desktop's height is left for the title bar and the task bar.
        room_x = min(_LARGEST_SCREEN[0], desktop[0] - around_x)
        room_y = min(_LARGEST_SCREEN[1], desktop[1] * 9 // 10 - around_y)
        scale = max(1, min(room_x // profile["width"], room_y // profile["height"]))

        self.screen = pygame.Rect(0, 0, profile["width"] * scale, profile["height"] * scale)
        height = max(self.screen.height, _SHORTEST_WING)
        self.size = (self.screen.width + around_x, height + around_y)
        self.screen.left = _MARGIN + left_wing + _BEZEL_WIDTH
        self.screen.top = _MARGIN + _HEADER + _BEZEL_WIDTH + (height - self.screen.height) // 2
        self.buttons = {}
        for name in self._keys:
            side, x, y = layout[name]
            reach = self.screen.width // 2 + _BEZEL_WIDTH + wing // 2
            self.buttons[name] = pygame.Rect(0, 0, _CAP_SIZE, _CAP_SIZE)
            self.buttons[name].center = (
                self.screen.centerx + side * reach + x,
                self.screen.centery + y,
            )
        self._fonts = {size: pygame.font.Font(None, size) for size in (18, 21, 28, 34)}
        self._body = self._draw_body()

    def button_at(self, position: tuple[int, int]) -> str | None:
        return next(
            (name for name, cap in self.buttons.items() if cap.collidepoint(position)), None
        )

    def draw(self, target: pygame.Surface, pressed: Collection[str], notice: str) -> None:
        """Draw all but the screen. A `notice` takes the place of the line of other keys."""
        target.blit(self._body, (0, 0))
        for name, cap in self.buttons.items():
            self._draw_button(target, name, cap, name in pressed)
        footer = notice or f"{describe(SCREENSHOT_KEY)}: screenshot      {describe(QUIT_KEY)}: quit"
        middle = (self.screen.centerx, self.size[1] - _MARGIN - _FOOTER // 2 - 2)
        self._write(target, footer, 21, _PRINT, middle)

    def _draw_body(self) -> pygame.Surface:
        surface = pygame.Surface(self.size)
        surface.fill(_DESK)
        body = surface.get_rect().inflate(-2 * _MARGIN, -2 * _MARGIN)
        _draw_rounded(surface, _BODY_EDGE, body, 56)
        _draw_rounded(surface, _BODY, body.inflate(0, -6).move(0, -3), 56)
        _draw_rounded(surface, _BEZEL, self.screen.inflate(2 * _BEZEL_WIDTH, 2 * _BEZEL_WIDTH), 16)
        self._write(surface, "POCKET MAZE", 34, _BEZEL, (self.screen.centerx, _MARGIN + 33))
        return surface

    def _draw_button(self, target: pygame.Surface, name: str, cap: pygame.Rect, down: bool) -> None:
        on_dpad = self._layout is _DPAD_LAYOUT and self._layout[name][0] < 0
        radius = 10 if on_dpad and name != "press" else _CAP_SIZE // 2
        colour = _PRESSED_CAP if down else _CAP if on_dpad else _ACTION_CAP
        face = cap.move(0, 3 if down else 0)
        _draw_rounded(target, _BODY_EDGE, cap.move(0, 3), radius)
        _draw_rounded(target, colour, face, radius)
        keys = self._keys[name]
        if not on_dpad:
            label = self._profile["labels"].get(name, name.upper())
            self._write(target, label, 28 if len(label) < 4 else 18, _CAP_PRINT, face.center)
            self._write(target, describe(*keys), 21, _PRINT, cap.move(0, 16).midbottom)
        elif name == "press":
            self._write(target, describe(*keys), 18, _CAP_PRINT, face.center)
        else:
            _draw_arrow(target, face.move(0, -9).center, _ARROW_ANGLES[name])
            self._write(target, describe(keys[1]), 21, _CAP_PRINT, face.move(0, 13).center)

    def _write(
        self, target: pygame.Surface, text: str, size: int, colour: str, middle: tuple[int, int]
    ) -> None:
        image = self._fonts[size].render(text, True, colour)
        target.blit(image, image.get_rect(center=middle))


def _draw_rounded(target: pygame.Surface, colour: str, area: pygame.Rect, radius: int) -> None:
    large = _clear_canvas(area, colour)
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=radius * _SMOOTHING)
    target.blit(pygame.transform.smoothscale(large, area.size), area)


def _draw_arrow(target: pygame.Surface, middle: tuple[int, int], angle: int) -> None:
    area = pygame.Rect(middle, (0, 0)).inflate(24, 24)
    large = _clear_canvas(area, _CAP_PRINT)
    corners = [
        pygame.Vector2(corner).rotate(angle) * _SMOOTHING + large.get_rect().center
        for corner in ((7, 0), (-5, -8), (-5, 8))
    ]
    pygame.draw.polygon(large, _CAP_PRINT, corners)
    target.blit(pygame.transform.smoothscale(large, area.size), area)


def _clear_canvas(area: pygame.Rect, colour: str) -> pygame.Surface:
    """Transparent but of the shape's own colour, so that shrinking leaves no dark fringe."""
    canvas = pygame.Surface((area.width * _SMOOTHING, area.height * _SMOOTHING), pygame.SRCALPHA)
    canvas.fill(colour + "00")
    return canvas
