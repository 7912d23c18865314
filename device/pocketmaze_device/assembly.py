"""Put the game together, on any display and any buttons."""

import os

from pocketmaze.compat import const
from pocketmaze.game.game import Game
from pocketmaze.game.progress import Progress
from pocketmaze.view.screens import Screens
from pocketmaze_device.buttons import Buttons
from pocketmaze_device.console import Console
from pocketmaze_device.saves import Store

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.controls import Controls
    from pocketmaze.game.puzzle import Puzzle
    from pocketmaze.protocols import Shelf
    from pocketmaze.view.canvas import Canvas
    from pocketmaze_device.heap import Heap
    from pocketmaze_device.protocols import Switch
    from pocketmaze_device.saves import Lock


def assemble(
    canvas: "Canvas",
    switches: "dict[str, Switch]",
    controls: "Controls",
    heap: "Heap",
    save_path: "str | None",
    maze_folder: "str | None",
    seed: "int | None" = None,
    lock: "Lock | None" = None,
) -> Console:
    """With no `save_path` nothing is kept, and with no `seed` free play differs at each start."""
    buttons = Buttons(switches, controls)
    canvas.pause = buttons.glance
    screens = Screens(canvas)
    progress = Progress()
    store = Store(save_path, progress, lock) if save_path else None
    if seed is None:
        seed = int.from_bytes(os.urandom(3), "little")
    open_shelf = (lambda: _open_shelf(maze_folder, lock)) if maze_folder else None
    game = Game(controls, progress, store, open_shelf, seed, screens.count_pages, _load_puzzle)
    return Console(game, screens, buttons, heap)


def _open_shelf(folder: str, lock: "Lock | None") -> "Shelf":
    from pocketmaze_device.shelf import Shelf

    return Shelf(folder, lock)


def _load_puzzle(level: int) -> "Puzzle":
    from pocketmaze_device.campaign import load_puzzle  # only now, so that the title is up sooner

    return load_puzzle(level)
