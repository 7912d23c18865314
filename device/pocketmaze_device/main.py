"""Start the game on a board."""

import sys

from pocketmaze.compat import const
from pocketmaze_device import RUNNING, STOPPED, control_names, has_sensor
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
    """Open the board's hardware. The console's first step loads the save, and plays any `maze`."""
    if profile["launcher"] == "thumby":
        from pocketmaze_device.thumby import obey_settings

        obey_settings(profile)
    display = reset_display(profile)
    heap = Heap(display.colour)
    # A colour panel takes 120 ms to come out of reset, and as long to wake, so load meanwhile.
    from pocketmaze.game.controls import Controls
    from pocketmaze.view.canvas import Canvas

    canvas = Canvas(display, heap.is_small)  # first, so that its buffers lie low
    switches = open_buttons(profile)
    controls = Controls(control_names(profile), profile["labels"])
    sensor = speaker = None
    if has_sensor(profile):
        from pocketmaze_device.inputs import open_sensor

        sensor = open_sensor(profile, save_path, canvas)
        switches.update(sensor.switches())
    if profile["touch"]:
        from pocketmaze_device.inputs.touch import TouchControls

        controls = TouchControls(control_names(profile), {"a": "TAP"})
    display.init()
    if profile["buzzer"] is not None:
        from pocketmaze_device.speaker import Speaker

        speaker = Speaker(profile["buzzer"])
    from pocketmaze_device.assembly import assemble

    console = assemble(canvas, switches, controls, heap, save_path, maze_folder, seed, lock)
    console.speaker, console.sensor, console.first_maze = speaker, sensor, maze
    return console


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
        console.guarded_step()
        if way_in is None:
            print(RUNNING if console.lit and not console.halted else STOPPED)
        while console.way_back is None:
            console.rest(console.guarded_step())
        return console.way_back
    finally:
        console.heap.tidy(True)  # and leave the collector as it was
        try:
            console.close()
        except SaveError as error:
            print(error)
