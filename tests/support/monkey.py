"""Random presses, on real MicroPython: bouncing, several at once, held from power-on."""

import gc
import random

from pocketmaze import WALL
from pocketmaze.game.walk import KIND
from pocketmaze_sim.handheld import Handheld

_LARGEST = 127 * 63  # bigger mazes only make the run slow


def batter(profile, presses, seed):
    """Return the scenes seen, and the heap in use at the same point of each tenth of the run."""
    random.seed(seed)
    names = sorted(profile["buttons"])
    handheld = Handheld(profile, start_ms=2**30 - 20000, count_only=True, wire_time=False)
    handheld.press(random.choice(names))
    console = handheld.start("save")
    game, circuit = console.game, handheld.circuit
    scenes, heap = set(), []
    for press in range(1, presses + 1):
        down = [random.choice(names) for _ in range(1 + (random.random() < 0.15))]
        for settle in (handheld.press, handheld.release):
            for name in down:
                for _ in range(random.choice((0, 0, 3))):
                    random.choice((handheld.press, handheld.release))(name)
                    circuit.now_us += 700
                    console.buttons.poll()
                settle(name)
            handheld.step()
            circuit.now_us += random.choice((5, 30, 30, 90, 90, 300)) * 1000
            if random.random() < 0.02:
                circuit.now_us += random.choice((700, 700, 700, 61000)) * 1000
            handheld.step()
        scenes.add(game.scene)
        walk = game.walk
        if walk:
            assert 0 <= walk.x < walk.maze.width and 0 <= walk.y < walk.maze.height
            assert walk.maze.data[walk.y * walk.maze.width + walk.x] & KIND != WALL
        if game.free_play[1] * game.free_play[2] > _LARGEST:
            game.free_play = ("uniform", 4, 3, True)
        if press % 200 == 0:
            _find_the_way_out(handheld)
        if press % (presses // 10) == 0:
            walk = None
            heap.append(_heap_at_rest(handheld))
    return scenes, heap


def _find_the_way_out(handheld):
    """From any screen, the board's own back and pause buttons lead to a main menu."""
    game, buttons = handheld.console.game, handheld.profile["buttons"]
    handheld.advance(50)
    for _ in range(40):
        handheld.settle()
        if game.scene in ("title", "pause"):
            return
        if game.has_d_pad:
            handheld.tap("a" if game.mole else "left")
        else:
            handheld.hold("up" if "up" in buttons else "a", 700)
    raise AssertionError("no way out of " + game.scene)


def _heap_at_rest(handheld):
    game = handheld.console.game
    game.go("begin", 1)
    handheld.settle()
    gc.collect()
    return gc.mem_alloc() - len(game.records)
