"""Start the game on a board."""

from pocketmaze.compat import const
from pocketmaze_device import RUNNING, STOPPED, control_names, has_sensor, restart
from pocketmaze_device.displays import reset_display
from pocketmaze_device.heap import Heap
from pocketmaze_device.wiring import open_buttons

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.protocols import Given
    from pocketmaze_device.console import Console
    from pocketmaze_device.protocols import Profile
    from pocketmaze_device.saves import Lock

_ROOM_TO_SAVE = const(6 * 1024)  # for two open files and a digest


def start(
    profile: "Profile",
    save_path: "str | None",
    maze_folder: "str | None" = None,
    maze: "Given | None" = None,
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
    """Play until Ctrl-C, which saves and then reaches the REPL; or until a full heap resets it."""
    note = "".join((save_path or "").rpartition("/")[:2]) + "way-back"
    _play(start(profile, save_path, maze_folder), note)
    restart.reset(profile)


def _play(console: "Console", note: str) -> None:
    from pocketmaze.game.savefile import SaveError

    console.room_to_save = bytearray(_ROOM_TO_SAVE)
    console.way_in = restart.take_note(note)
    console.is_second_start = console.way_in is not None
    try:
        console.guarded_step()
        print(RUNNING if console.lit and not console.halted else STOPPED)
        __import__("pocketmaze.game.walkfile")  # a full heap has no room to load what saves it
        while console.way_back is None or not restart.leave_note(note, console.way_back):
            console.way_back = None
            console.rest(console.guarded_step())
    finally:
        console.heap.tidy(True)  # and leave the collector as it was
        try:
            console.close()
        except SaveError as error:
            if console.way_back is None:  # with one, all was saved a moment ago
                print(error)
