"""Random presses, on real MicroPython: bouncing, several at once, held from power-on."""

import gc
import random

from pocketmaze import WALL
from pocketmaze.game.controls import D_PAD
from pocketmaze.game.progress import INSIDE
from pocketmaze.game.tiles import KIND
from pocketmaze_device import control_names
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot

_LARGEST = 127 * 63  # bigger mazes only make the run slow


def batter(profile, presses, seed):
    """Return the scenes seen, and the heap in use at the same point of each tenth of the run."""
    random.seed(seed)
    names = sorted(control_names(profile))
    handheld = Handheld(profile, start_ms=2**30 - 20000, count_only=True, wire_time=False)
    handheld.press(random.choice(names))
    console = handheld.start("save")
    game, circuit, bot = console.game, handheld.circuit, Bot(handheld)
    handheld.get_ready()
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
        scenes.add(bot.scene)
        if bot.playing:
            assert bot.walk.world.tiles[bot.walk.world.mole.block] & KIND != WALL
        choices = game.progress.free_play
        if choices.width * choices.height > _LARGEST:
            choices.width, choices.height = 4, 3
        if press % 200 == 0:
            _find_the_way_out(bot)
        if press % (presses // 10) == 0:
            heap.append(_heap_at_rest(bot))
    return scenes, heap


def _find_the_way_out(bot):
    """From any screen, the board's own back and pause buttons lead to a main menu."""
    handheld = bot.handheld
    handheld.advance(50)
    for _ in range(40):
        handheld.settle()
        if bot.scene in ("Title", "Pause"):
            return
        if bot.game.controls.scheme == D_PAD and not bot.playing:
            bot.back()
        else:
            bot.pause()
    raise AssertionError("no way out of " + bot.scene)


def _heap_at_rest(bot):
    progress = bot.game.progress
    settings = progress.settings
    progress.settings &= ~INSIDE  # the two views differ in size
    bot.game.go_home()
    progress.paused = []  # each mode may have left one, of any size
    bot.jump_to(1)
    bot.game.save()
    gc.collect()
    used = gc.mem_alloc() - len(progress.records.packed) - len(progress.campaign.packed)
    progress.settings = settings
    bot.game.go_home()  # or the run would spend most of its time in that level
    return used
