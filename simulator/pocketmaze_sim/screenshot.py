"""A panel's glass as a pygame surface, and as a PNG of its true size."""

import io
import itertools
from pathlib import Path

import pygame

from pocketmaze_sim.panels import Panel


def glass_surface(panel: Panel) -> pygame.Surface:
    return pygame.image.frombuffer(panel.glass(), (panel.width, panel.height), "RGB")


def save_screenshot(panel: Panel, path: Path, *, replace: bool = True) -> None:
    png = io.BytesIO()
    pygame.image.save(glass_surface(panel), png, "png")
    try:
        with path.open("wb" if replace else "xb") as file:
            file.write(png.getvalue())
    except OSError as error:
        raise type(error)(f"{path} cannot be written: {error.strerror}") from None


def save_numbered_screenshot(panel: Panel) -> Path:
    """Save in the current folder, under the first number that is free."""
    numbers = itertools.count(1)
    while True:
        path = Path(f"pocketmaze-{next(numbers):03}.png")
        try:
            save_screenshot(panel, path, replace=False)
        except FileExistsError:
            continue
        return path
