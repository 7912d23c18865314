"""Random presses, on real MicroPython: bouncing, several at once, held from power-on."""

import gc
import os
import random

from pocketmaze import WALL
from pocketmaze.game.controls import D_PAD
from pocketmaze.game.progress import INSIDE
from pocketmaze.game.scenes.win import Result
from pocketmaze.game.tiles import KIND
from pocketmaze_device import control_names
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
from tests.support.starts import STARTS, pieces_at

KINDS_OF_MAZE = {
    "first person": lambda play: play.inside,
    "fog": lambda play: play.walk.fog,
    "loops": lambda play: play.walk.world.has_loops,
    "rooms": lambda play: (play.walk.world.maze.code or "").startswith("rooms"),
}
_LARGEST = 127 * 63  # bigger mazes only make the run slow
_MAZES = "mazes"
# Nothing here is short of room or shared with another window, so the game never has cause to say:
_LOSSES = ("DAMAGED", "CANNOT BE", "NOT BEING SAVED", "MORE MEMORY", "ANOTHER WINDOW")


class Monkey:
    """A scene, a piece or one of `KINDS_OF_MAZE` leaves `unmet` once a press is made there."""

    def __init__(self, profile, seed, unmet):
        random.seed(seed)
        self.names = sorted(control_names(profile))
        self.handheld = handheld = Handheld(
            profile, start_ms=2**30 - 20000, count_only=True, wire_time=False
        )
        held = random.choice(self.names)
        handheld.press(held)
        os.mkdir(_MAZES)  # noqa: PTH102
        self.console = handheld.start("save", _MAZES)
        self.game, self.circuit, self.bot = self.console.game, handheld.circuit, Bot(handheld)
        handheld.get_ready()
        handheld.release(held)
        self._mend_the_sensor()
        self.mouse = None
        if not self.game.can_build:  # except in the window
            from pocketmaze_device.inputs.gestures import Gestures

            self.mouse = Gestures(self.console)
        self.unmet = unmet
        self.presses = 0
        for code in range(128):  # MicroPython keeps each letter for good, from its first use
            chr(code)

    def batter(self, presses):
        """Make this many random presses from each start."""
        for start in STARTS:
            self.game.scene.suspend()
            self.game.go_home()
            self.game.progress.settings &= ~INSIDE
            start(self.game)
            self.handheld.step()
            if isinstance(self.game.scene, Result):
                self._wait(400)  # it is deaf at first
            for _ in range(presses):
                self.presses += 1
                self._note_what_is_met()
                if (self.circuit.touch or self.mouse) and random.random() < 0.5:
                    self._stroke()
                else:
                    self._press()
                self._check()
                if self.presses % 200 == 0:
                    self._find_the_way_out()
            self._mend_the_sensor()

    def heap_at_rest(self):
        """Return the heap in use in the first maze, less what a player's progress rightly takes."""
        game, progress = self.game, self.game.progress
        settings = progress.settings
        progress.settings &= ~INSIDE  # the two views differ in size
        game.go_home()
        progress.paused = []  # each mode may have left one, of any size
        self.bot.jump_to(1)
        self.handheld.advance(2000)
        assert not self.console.may_preload  # until then, it holds a list of what is to be loaded
        game.save()
        for name in os.listdir(_MAZES):  # noqa: PTH208 (a long list only makes the run slow)
            os.remove(f"{_MAZES}/{name}")  # noqa: PTH107
        gc.collect()
        used = gc.mem_alloc() - len(progress.records.packed) - len(progress.campaign.packed)
        progress.settings = settings
        return used

    def _note_what_is_met(self):
        met = [self.bot.scene]
        if self.bot.playing:
            play = self.game.scene
            met += pieces_at(play.walk)
            met += [kind for kind, is_it in KINDS_OF_MAZE.items() if is_it(play)]
        for name in met:
            self.unmet.discard(name)

    def _press(self):
        handheld = self.handheld
        down = [random.choice(self.names) for _ in range(1 + (random.random() < 0.15))]
        for settle in (handheld.press, handheld.release):
            for name in down:
                for _ in range(random.choice((0, 0, 3))):
                    random.choice((handheld.press, handheld.release))(name)
                    self.circuit.now_us += 700
                    self.console.buttons.poll()
                settle(name)
            handheld.step()
            self._dawdle()

    def _stroke(self):
        """Tap, hold or drag, anywhere on the screen."""
        finger, canvas = self.circuit.touch, self.console.screens.canvas
        for _ in range(random.choice((1, 1, 1, 2, 4))):
            (finger or self.mouse).touch(
                random.randrange(canvas.width), random.randrange(canvas.height)
            )
            self._dawdle()
        if finger:
            finger.is_touched = False
        else:
            self.mouse.lift()
        self.handheld.step()
        self._dawdle()

    def _dawdle(self):
        ms = random.choice((5, 30, 30, 90, 90, 300))
        self._wait(ms + (random.choice((700, 700, 700, 61000)) if random.random() < 0.03 else 0))

    def _wait(self, ms):
        self.circuit.now_us += ms * 1000
        self.handheld.step()

    def _check(self):
        scene = self.game.scene
        if self.bot.playing:
            assert scene.walk.world.tiles[scene.walk.world.mole.block] & KIND != WALL
        elif self.bot.scene in ("Notice", "Question", "Verdict"):
            said = scene.title + " " + " ".join(scene.lines)
            assert not any(loss in said for loss in _LOSSES), said
        choices = self.game.progress.free_play
        if choices.width * choices.height > _LARGEST:
            choices.width, choices.height = 4, 3

    def _mend_the_sensor(self):
        """A monkey may have set the level while it leant, or be half way through calibrating."""
        handheld = self.handheld
        if self.circuit.tilt:
            self.console.sensor.centre()
            if self.bot.scene == "Levelling":
                handheld.tap("a")
        while self.bot.scene == "Calibrating":
            from pocketmaze_device.inputs.calibration import TARGETS

            across, down = TARGETS[len(self.game.scene.readings) // 2]
            panel = handheld.panel
            handheld.tap_screen(panel.width * across // 8, panel.height * down // 8)

    def _find_the_way_out(self):
        """From any screen, the board's own back and pause buttons lead to a main menu."""
        bot, handheld = self.bot, self.handheld
        handheld.advance(50)
        for _ in range(40):
            self._mend_the_sensor()
            handheld.settle()
            is_d_pad = self.game.controls.scheme == D_PAD
            if bot.scene in ("Title", "Pause", "EditorMenu"):
                return
            if is_d_pad and bot.scene == "Editor":
                handheld.hold("a", 700)
            elif is_d_pad and not bot.playing:
                bot.back()
            else:
                bot.pause()
        raise AssertionError("no way out of " + bot.scene)
