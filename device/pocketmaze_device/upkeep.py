"""The console's rare jobs, kept apart so that they take no memory in play."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze_device.console import Console


def load_save(console: "Console") -> None:
    """Read the save, and tell the player of any trouble before the scene that is wanted."""
    if console.save_path:
        from pocketmaze_device.saves import load

        game = console.game
        writable, trouble = load(game, console.save_path)
        if not writable:
            console.save_path = None
        if trouble:
            game.go("notice", ("ABOUT YOUR SAVE", trouble, game.wanted))


def write_save(console: "Console") -> None:
    """Write the save, and tell the player the first time that it fails."""
    if console.save_path:
        from pocketmaze_device.saves import store

        game = console.game
        trouble = store(game, console.save_path)
        if trouble and not console.save_failed:
            console.save_failed = True
            game.go("notice", ("NOT SAVED", trouble, game.wanted or ("resume", game.page)))


def report_too_big(console: "Console", was_starting: bool) -> None:
    """Say so, and take back any paused maze that was let go to make room for this one."""
    text = "THAT MAZE NEEDS MORE MEMORY THAN THIS BOARD HAS."
    console.game.go("notice", ("TOO BIG", text, ("title", None)))
    if was_starting and not console.save_failed:
        load_save(console)


def report_bus_fault(console: "Console", error: OSError) -> None:
    print("Pocket Maze is paused: the display has stopped answering. Check its wires.", error)
    console.game.interrupt("pause")
