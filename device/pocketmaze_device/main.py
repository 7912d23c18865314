"""Start the game on a board."""

import os
import sys

from pocketmaze.compat import const
from pocketmaze_device.displays import reset_display
from pocketmaze_device.heap import Heap, forget_modules
from pocketmaze_device.wiring import open_buttons

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.puzzle import Puzzle
    from pocketmaze.maze import Maze
    from pocketmaze_device.console import Console
    from pocketmaze_device.protocols import Profile
    from pocketmaze_device.saves import Lock


def start(
    profile: "Profile",
    save_path: "str | None",
    maze_folder: "str | None" = None,
    maze: "Maze | Puzzle | None" = None,
    seed: "int | None" = None,
    lock: "Lock | None" = None,
) -> "Console":
    """Open the board's hardware. The console's first step loads the save, and plays any `maze`.

    With no `save_path` nothing is kept, and with no `seed` free play differs at each power-on.
    """
    display = reset_display(profile)
    heap = Heap(display.colour)
    # A colour panel takes 120 ms to come out of reset, and as long to wake, so load meanwhile.
    from pocketmaze.game.controls import Controls
    from pocketmaze.view.canvas import Canvas
    from pocketmaze_device.buttons import Buttons

    controls = Controls(profile["buttons"], profile["labels"])
    buttons = Buttons(open_buttons(profile), controls)
    canvas = Canvas(display, buttons.glance, heap.is_small)  # first, so its buffers lie low
    display.init()
    from pocketmaze.game.game import Game
    from pocketmaze.game.progress import Progress
    from pocketmaze.view.screens import Screens
    from pocketmaze_device.console import Console
    from pocketmaze_device.saves import Store, exists

    screens = Screens(canvas)
    speaker = shelf = None
    if profile["buzzer"] is not None:
        from pocketmaze_device.speaker import Speaker

        speaker = Speaker(profile["buzzer"])
    if maze_folder and exists(maze_folder):
        from pocketmaze_device.shelf import Shelf

        shelf = Shelf(maze_folder)
    progress = Progress()
    store = Store(save_path, progress, lock) if save_path else None
    if seed is None:
        seed = int.from_bytes(os.urandom(3), "little")
    game = Game(
        controls, progress, store, shelf if shelf and shelf.names() else None, seed,
        screens.count_pages, load_puzzle,
    )  # fmt: skip
    return Console(game, screens, buttons, speaker, heap, maze)


def load_puzzle(level: int) -> "Puzzle":
    from pocketmaze_device import campaign  # only now, so that the title is up sooner

    return campaign.load_puzzle(level)


def run(profile: "Profile", save_path: "str | None", maze_folder: "str | None" = None) -> None:
    """Play until Ctrl-C, which saves and then reaches the REPL.

    A board has no room for the code of every screen at once. If a long sitting fills the heap, the
    game starts again with none loaded, and goes straight back to what the player had asked for.
    """
    loaded = list(sys.modules)
    way_in = None
    while True:
        way_in = _play(start(profile, save_path, maze_folder), way_in)
        forget_modules(but=loaded)


def _play(console: "Console", way_in: "list[str] | None") -> list[str]:
    from pocketmaze.game.savefile import SaveError

    console.may_restart = True
    console.way_in, console.is_second_start = way_in, way_in is not None
    try:
        while console.way_back is None:
            console.rest(console.guarded_step())
        return console.way_back
    finally:
        console.heap.tidy(True)  # and leave the collector as it was
        try:
            console.close()
        except SaveError as error:
            print(error)
