"""Put a console together from a profile. None of this is needed once the game runs."""

from machine import PWM, Pin

from pocketmaze.game.game import SEEDS, Game
from pocketmaze_device.console import Console
from pocketmaze_device.displays import open_display
from pocketmaze_device.schemes import bind, label
from pocketmaze_device.wiring import open_buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.maze import Maze
    from pocketmaze_device.protocols import Profile


def assemble(
    profile: "Profile",
    save_path: "str | None",
    maze_folder: "str | None",
    maze: "Maze | None",
    seed: int,
) -> Console:
    display = open_display(profile)
    pins = open_buttons(profile)
    speaker = shelf = None
    if profile["buzzer"] is not None:
        from pocketmaze_device.speaker import Speaker

        speaker = Speaker(PWM(Pin(profile["buzzer"])))
    if maze_folder:
        from pocketmaze_device.shelf import Shelf

        shelf = Shelf(maze_folder)
    labels = {name: label(name, profile["labels"]) for name in pins}
    game = Game(labels, shelf if shelf and shelf.names() else None, seed % SEEDS)
    if maze:
        game.go("begin", maze)
    return Console(game, display, bind(pins), speaker, save_path)
