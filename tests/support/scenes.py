"""Find every screen of the game, so that a test of them all cannot overlook a new one."""

import importlib

from pocketmaze.game.scenes import Scene
from pocketmaze_flash import manifest

_BASES = {"Page", "Result", "Trail"}  # only their subclasses are ever shown


def modules_of(profile):
    """Return the names of the modules that a board is given, and that run without it."""
    return [
        path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for path in manifest.game(profile)
        if path.endswith(".py") and not path.endswith(("profile.py", "dma.py"))
    ]


def scenes_of(profile):
    """Return the names of the scenes that a board can show."""
    modules = modules_of(profile)
    for module in modules:
        importlib.import_module(module)
    kinds = Scene.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.__name__ for kind in kinds if kind.__module__ in modules} - _BASES
