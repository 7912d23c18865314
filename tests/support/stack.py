"""Reckon a Pico's stack on the way through some menus, with no code loaded beforehand.

Run it in a new process: `python -m tests.support.stack FOLDER STEP...`, where the folder is for
the save. It prints the most bytes that `Console.step` and all under it take, and for which calls.
"""

import sys

from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.script import run_script

# From `micropython.stack_use()` on an RP2040, with MicroPython 1.28. On 1.19 a call takes less.
_CALL, _IMPORT = 272, 608
deepest = (0, [])


def _note(frame, event, _):
    global deepest
    if event == "call":
        calls = []
        while frame and frame.f_code.co_qualname != "Handheld.step":
            is_ours = frame.f_globals["__name__"].startswith(("pocketmaze.", "pocketmaze_device"))
            if is_ours and frame.f_code.co_name != "const":  # which the compiler folds
                is_import = frame.f_code.co_name == "<module>"
                name = frame.f_globals["__name__"] if is_import else frame.f_code.co_name
                calls.append((_IMPORT if is_import else _CALL, name))
            frame = frame.f_back
        deepest = max(deepest, (sum(cost for cost, _ in calls), [name for _, name in calls]))


def _take(handheld, step):
    """A step is a menu's label, or in small letters a word of `--keys`."""
    scene = handheld.console.game.scene
    if step.isupper():
        scene.cursor = [item.label for item in scene.items].index(step)
    run_script(handheld, "a" if step.isupper() else step)


if __name__ == "__main__":
    _, folder, *steps = sys.argv
    handheld = Handheld(load_profile("pico-ssd1306"), count_only=True, wire_time=False)
    console = handheld.start(folder + "/save", folder, seed=1)
    console.is_second_start = True  # so that nothing is preloaded
    sys.setprofile(_note)
    handheld.settle()
    for step in steps:
        _take(handheld, step)
    sys.setprofile(None)
    handheld.close()
    print(deepest[0], *reversed(deepest[1]))
