"""A sitting that fills the heap with code starts again, and goes on where it was."""

import pytest

from pocketmaze_flash.profiles import load_profile

SITTING = """
from pocketmaze_sim.handheld import Handheld
board = Handheld({profile!r}, count_only=True, wire_time=False)
import machine
from pocketmaze_device import main
machine.soft_reset = lambda: main.run(board.profile, "save")
presses, starts = {presses!r}, []
real_start = main.start

def start(*arguments):
    starts.append(arguments)
    console = real_start(*arguments)
    rest = console.rest
    def press_next(ms):
        rest(ms)
        if console.busy or console.way_back is not None:
            return
        if not presses:
            scene = console.game.scene
            walk = console.game.progress.paused and console.game.progress.paused[0].walk
            print(type(scene).__name__, walk and walk.world.moves, end=" ")
            print(len(starts))
            raise KeyboardInterrupt
        press = presses.pop(0)
        if press == "FILL":
            def no_room(*_):
                raise MemoryError
            console.screens.maze = console.screens.map = no_room
        elif press == "FILL TO THE BRIM":
            rewrite = console.game.store._rewrite
            short = lambda: bytearray(1 << 30) if console.room_to_save else rewrite()
            console.game.store._rewrite = short
        elif press in console.game.controls.actions:
            console.buttons.put(console.game.controls.actions[press])
        else:
            page = console.game.scene
            page.cursor = [item.label for item in page.items].index(press)
            console.buttons.put(console.game.controls.actions["a"])
    console.rest = press_next
    if {always}:
        console.screens.maze = lambda _: bytearray(1 << 30)
    return console

main.start = start
try:
    main.run(board.profile, "save")
except KeyboardInterrupt:
    pass
"""


@pytest.fixture
def sitting(micropython, tmp_path):
    def sitting(*presses, always=False):
        profile = load_profile("pico-ssd1306")
        source = SITTING.format(profile=profile, presses=list(presses), always=always)
        return micropython(source, cwd=tmp_path, timeout=60).splitlines()[-1].split()

    return sitting


def test_what_was_chosen_is_reached_and_the_note_is_gone(sitting, tmp_path):
    where = sitting("PLAY", "down", "a", "MAIN MENU", "FILL", "999 MAZES", "PLAY")
    assert where == ["Play", "0", "2"]
    assert [path.name for path in tmp_path.iterdir()] == ["save"]


def test_a_walk_in_progress_is_resumed(sitting):
    assert sitting("999 MAZES", "PLAY", "down", "FILL", "a", "MAP") == ["Play", "3", "2"]


def test_a_heap_too_full_to_save_in_is_saved_from_and_started_again(sitting):
    assert sitting("999 MAZES", "PLAY", "FILL TO THE BRIM", "down", "a") == ["Play", "3", "2"]


def test_what_does_not_fit_even_then_gets_a_message(sitting):
    assert sitting("999 MAZES", "PLAY", always=True)[::2] == ["Notice", "2"]
