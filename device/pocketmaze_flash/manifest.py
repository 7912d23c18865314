"""Which files go to a board. Each function returns their sources, by their paths there."""

from collections.abc import Iterable
from pathlib import Path

import pocketmaze
import pocketmaze_device
from pocketmaze.view.names import art_for
from pocketmaze_device import picture_size, plays_small_game
from pocketmaze_device.protocols import Profile
from pocketmaze_flash.hardware import CONTROLLERS

_PACKAGES = {
    package.__name__: Path(package.__path__[0]) for package in (pocketmaze, pocketmaze_device)
}

_GRID = ("__init__", "compat", "generators", "maze", "search*", "solver")
_GENERATORS = ("rng", "rng_kernel", "styles/__init__", "styles/cells*")
_RENDERER = ("view/__init__", "view/block", "view/draw")
_CANVAS = ("view/__init__", "view/names", "view/canvas", "view/stamp_kernel")
_VIEWS = ("atlas", "block", "draw", "looks", "screens", "status_line", "*_view")
_VIEW_KERNELS = ("looks_kernel", "map_kernel", "ray_kernel")
_WIRING = ("__init__", "wiring", "displays/__init__", "displays/panel")
_CONSOLE = (
    "assembly", "buttons", "campaign", "console", "crash", "heap", "preload", "saves", "shelf",
)  # fmt: skip
_LEVELS = "pocketmaze_device/campaign.levels"


def library() -> dict[str, str]:
    """The library and its renderer, for a user's own programs: what package.json gives to mip."""
    files = _read("pocketmaze", ("*", "styles/*", "text/*", *_RENDERER))
    del files["pocketmaze/protocols.py"]  # only the type checker reads it
    return files


def game(profile: Profile) -> dict[str, str]:
    if plays_small_game(profile):
        least = (*_GRID, *_GENERATORS, "styles/winding*", "view/__init__", "view/block")
        return _files(profile, least, ("small_main", "small_game"))
    kind = "colour" if CONTROLLERS[profile["controller"]].colour else "mono"
    own = ("main", "restart", "speaker", *(("thumby",) if profile["launcher"] == "thumby" else ()))
    return _files(profile, _game_modules(kind, _art(profile)), (*_CONSOLE, *own)) | _levels()


def for_embedding() -> dict[str, str]:
    """The game for any screen, with no driver."""
    library = (*_game_modules("colour", "view/art_*"), "view/mono_*")
    device = ("__init__", "embed", *_CONSOLE)
    return _read("pocketmaze", library) | _read("pocketmaze_device", device) | _levels()


def test_card(profile: Profile) -> dict[str, str]:
    library: tuple[str, ...] = (*_GRID, *_CANVAS, _art(profile))
    if profile["tilt"] or profile["touch"]:  # each has a scene of its own
        library += ("game/__init__", "game/controls", "game/progress", "game/tunes")
        library += ("game/scenes/__init__", "view/page_view")
    return _files(profile, library, ("testcard",))


def _game_modules(kind: str, art: str) -> tuple[str, ...]:
    views = (*_VIEWS, *_VIEW_KERNELS, f"{kind}_*", f"art_textures_{kind}")
    return (
        *_GRID, *_GENERATORS, "styles/*", "codes", "digging", "extras", "loops*", "tutorial",
        "game/**/*", *_CANVAS, art, *(f"view/{name}" for name in views),
    )  # fmt: skip


def _levels() -> dict[str, str]:
    return {_LEVELS: (_PACKAGES["pocketmaze_device"].parent / _LEVELS).read_text(encoding="ascii")}


def _inputs(profile: Profile) -> list[str]:
    names = ["active_high"] if profile["active_high"] else []
    names += ["stick", "lean"] if profile["stick"] else []
    names += ["tilt", "lean"] if profile["tilt"] else []
    names += ["touch", "gestures", "xpt2046", "calibration"] if profile["touch"] else []
    return [f"inputs/{name}" for name in ["__init__"] * bool(names) + names]


def _art(profile: Profile) -> str:
    colour = CONTROLLERS[profile["controller"]].colour
    return "view/" + art_for(*picture_size(profile), colour)


def _files(profile: Profile, library: Iterable[str], device: Iterable[str]) -> dict[str, str]:
    """Add the board's own wiring, driver and bus, and its profile as one more module."""
    displays = {
        f"displays/{name}"
        for revision in (profile, profile["strapped"] or profile)
        for name in (*CONTROLLERS[revision["controller"]].drivers, revision["bus"])
    }
    if (profile["chip"] or "").startswith("rp2") and "displays/tft" in displays:
        displays.add("displays/dma")
    files = _read("pocketmaze", library) | _read(
        "pocketmaze_device", [*_WIRING, *displays, *_inputs(profile), *device]
    )
    return dict(sorted(files.items())) | {
        "pocketmaze_device/profile.py": f"PROFILE = {profile!a}\n"
    }


def _read(package: str, patterns: Iterable[str]) -> dict[str, str]:
    folder = _PACKAGES[package]
    return {
        path.relative_to(folder.parent).as_posix(): path.read_text(encoding="utf-8-sig")
        for pattern in patterns
        for path in folder.glob(pattern + ".py")
    }
