"""The game on a board. It is linked into the archive, so it may reach inside the game.

The game is imported inside functions, so that what this module takes can be told from the rest.
"""

import gc
import time

from tests.benchmarks.stopwatch import clock


def power_on(save_path):
    from pocketmaze_device.profile import PROFILE

    from pocketmaze_device.main import start

    console = start(PROFILE, save_path, None, None, 1)
    PROFILE.clear()
    console.step()
    return console


def visit(console, scene, detail=None):
    """Return the microseconds from wanting a scene to its last byte, and any save after it."""
    console.idle_ms = 0  # no button is pressed, and it must not fall asleep
    console.game.interrupt(scene)
    console.game.go(scene, detail)
    took = clock(console.step)
    if (
        console.starved or console.game.scene == "notice"
    ):  # not `assert`, which a board's build leaves out
        raise RuntimeError("out of memory", scene, detail, len(console.game.records) // 5)
    return took


def follow_wall(game):
    """Take one step by the rightmost way: in time that finds every item, and the exit."""
    for turn in (3, 0, 1, 2):
        direction = game.walk.heading + turn & 3
        if game.mole._is_open(direction):
            game.mole.press(direction, False)
            return


def heap_in_play(save_path, before):
    console = power_on(save_path)
    for scene in ("begin", "pause", "overview", "hint"):
        visit(console, scene, 61 if scene == "begin" else None)
    gc.collect()
    print(f"heap while playing 63x31, code included\t{(gc.mem_alloc() - before) / 1024:.1f} KB")


def frames(save_path):
    import micropython

    console = power_on(save_path)
    game = console.game
    moving, scrolling = [], []
    for level in (61, 62, 63):
        visit(console, "begin", level)
        for _ in range(150):
            if not game.walk.lag:
                follow_wall(game)
            view = console.view
            camera = view.camera_x, view.camera_y
            time.sleep_ms(12)
            took = clock(console.step)
            (moving if camera == (view.camera_x, view.camera_y) else scrolling).append(took)
    for name, times in (("movement", moving), ("scrolling", scrolling)):
        mean = sum(times) / len(times) / 1000
        print(f"a frame of {name}\t{mean:.2f} ms\tworst {max(times) / 1000:.1f} ms")
    for _ in range(100):
        time.sleep_ms(12)
        micropython.heap_lock()
        try:
            if not game.walk.lag:
                follow_wall(game)
            console.step()
        finally:
            micropython.heap_unlock()
    print("100 frames under heap_lock()\tno allocation")
    for name, scene, detail in (
        ("a level", "begin", 61),
        ("pause", "pause", None),
        ("the map", "overview", None),
        ("a hint", "hint", None),
        ("the title", "title", None),
    ):
        game.walk.steps = 0  # so that pausing does not save
        whole = visit(console, scene, detail) / 1000
        gc.collect()
        paint = clock(console.view.refresh, True) / 1000
        print(f"new screen: {name}\t{paint:.1f} ms\t{whole:.0f} ms with loading and making it")
    game.unsaved = True
    print(f"saving a paused 63x31 maze\t{clock(console.step) / 1000:.0f} ms")
    visit(console, "begin", ("winding", 255, 255, 1))
    follow_wall(game)
    time.sleep_ms(16)
    print(f"a frame in a 255x255 maze\t{clock(console.step) / 1000:.1f} ms")


def solving():
    from pocketmaze.game.campaign import plan
    from pocketmaze.game.setup import set_up
    from pocketmaze.generators import generate
    from pocketmaze.solver import route_to

    par = hint = 0
    for level in range(60, 66):
        style, _, _, seed, gems, key, _, _ = plan(level)
        maze = generate(63, 31, seed, style)
        par += clock(set_up, maze, level, gems, key, False)
        hint += clock(route_to, maze, 0, 3, 3)
    print(f"hiding a level's items and finding par, 63x31\t{par / 6000:.1f} ms")
    print(f"finding a hint as far as the exit, 63x31\t{hint / 6000:.1f} ms")


def endure(save_path):
    """Walk through 100 levels, with a pause, the map and a hint in each."""
    console = power_on(save_path)
    game = console.game
    least = 1 << 20
    for level in range(1, 101):
        for scene in ("begin", "pause", "overview", "hint"):
            visit(console, scene, level if scene == "begin" else None)
            game.unsaved = scene == "begin"
            gc.collect()
            least = min(least, gc.mem_free())
        while game.mole:
            follow_wall(game)
            game.update(100, 0)  # the whole step at once, without drawing it
        console.step()
        if game.scene != "win" or len(game.records) != 5 * level:
            raise RuntimeError(level, game.scene)
        if level % 10 == 0:
            visit(console, ("levels", "free_play", "guide", "settings", "title")[level // 10 % 5])
    print(f"100 levels with 32 KB of heap\tfinished\tnever under {least} B free")
