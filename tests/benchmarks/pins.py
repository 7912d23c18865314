"""The installed game on the emulated Pico, timed from its pins to the last byte on its bus.

A simulator takes the same presses, so that a bot can tell which to make.
"""

import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pocketmaze.game.progress import INSIDE, Campaign, Progress, Records
from pocketmaze_device.saves import Store
from pocketmaze_sim.handheld import Handheld
from tests.emulator.pico import Pico
from tests.support.bot import Bot

LEVELS = (73, 74, 75)  # winding, uniform and classic, at 63x31
FOGGY_LEVEL = 76
MENUS = ("WORLD MAP", "999 MAZES", "TIME ATTACK", "FREE PLAY", "SETTINGS", "HELP")
PUZZLES = (30, 60)
_TAP_MS = 60
_QUIET_MS = 120
_SLOWEST_MS = 500
_LOADING_MS = 2000  # a frame is timed from when the chip wakes, and it stays awake to preload


class Twins:
    """Works an emulated board and a simulator as one handheld. `presses` holds what each sent."""

    def __init__(self, pico, save):
        self.pico = pico
        self.simulator = Handheld(pico.profile, count_only=True, wire_time=False)
        self.console = self.simulator.start(save, save + "-mazes")
        self.simulator.settle()
        self.presses = []

    def tap(self, name):
        self.hold(name, _TAP_MS)

    def hold(self, name, ms):
        """A press counts from when the game can know it: as it goes down, up, or becomes a hold."""
        pico, scene = self.pico, self.console.game.scene
        is_dual = name in scene.holds()
        known_us = pico.now_us + (min(ms, 600) * 1000 if is_dual else 0)
        began = self.simulator.now_ms
        self.simulator.hold(name, ms)
        pico.transfers()
        pico.hold(name, ms)
        pico.wait(max(self.simulator.now_ms - began - ms, 0))
        transfers = pico.transfers() or pico.wait(_SLOWEST_MS) or []
        while pico.wait(_QUIET_MS) or (more := pico.transfers()):
            transfers += more
        self.presses.append((known_us, transfers))


class Repaint:
    """A window and its pixels."""

    def __init__(self, first):
        self.woke_us, self.start_us, self.end_us = first.woke_us, first.start_us, first.end_us
        self.pixel_bytes = 0


def repaints_in(transfers):
    """A command goes on with the last repaint if it is the one before it, plus one."""
    repaints, last = [], None
    for transfer in transfers:
        if not transfer.is_data:
            if not (last and transfer.payload == bytes((last[0] + 1 & 0xFF,)) + last[1:]):
                repaints.append(Repaint(transfer))
            last = transfer.payload
        if repaints:
            repaints[-1].end_us = transfer.end_us
            repaints[-1].pixel_bytes += len(transfer.payload) * transfer.is_data
    return repaints


class Timer:
    def __init__(self, pico, save):
        self.twins = Twins(pico, save)
        self.bot = Bot(self.twins)
        display = self.twins.console.display
        self.whole = display.width * display.height * (2 if display.colour else 1 / 8) * 0.7
        self.bits_a_byte = 9 if pico.profile["bus"] == "i2c" else 8

    def until_complete(self, *labels, press=None):
        """Return the milliseconds from the last press to the end of the whole screen it brings."""
        self.bot.choose(*labels)
        if press:
            press()
        known_us, transfers = self.twins.presses[-1]
        whole = [one for one in repaints_in(transfers) if one.pixel_bytes > self.whole]
        return (whole[0].end_us - known_us) / 1000

    def open_mazes(self):
        self.bot.choose("999 MAZES")
        self.twins.pico.wait(_LOADING_MS)

    def run(self, seconds):
        """Play. Return the gaps between whole frames, those frames, and the times of others."""
        self.twins.pico.wait(_LOADING_MS)
        gaps, wholes, others, began = [], [], [], self.twins.simulator.now_ms
        while self.twins.simulator.now_ms - began < seconds * 1000 and self.bot.playing:
            self.bot.move()
            if not self.bot.playing:
                break
            repaints = repaints_in(self.twins.presses[-1][1])
            is_whole = [one.pixel_bytes > self.whole for one in repaints]
            wholes += itertools.compress(repaints, is_whole)
            for (before, was), (after, whole) in itertools.pairwise(zip(repaints, is_whole)):
                # One after another, and not with a frame at rest between them.
                if was and whole and after.start_us - before.end_us < 16000:
                    gaps.append((after.end_us - before.end_us) / 1000)
            for _, group in itertools.groupby(repaints, key=lambda one: round(one.woke_us)):
                frame = list(group)
                if all(one.pixel_bytes <= self.whole for one in frame):
                    others.append((frame[-1].end_us - frame[0].woke_us) / 1000)
        return gaps, wholes, others

    def pace(self, gaps, wholes):
        gap = statistics.mean(gaps)
        bits = statistics.median(one.pixel_bytes for one in wholes) * self.bits_a_byte
        wire = bits * 1000 / self.twins.pico.hertz
        return f"{1000 / gap:.1f} a second\t{gap:.1f} ms, {gap / wire:.2f}x the wire's {wire:.1f}"


def start(pico, folder, level, settings=0, puzzle=1):
    """Put a save on the board whose next level is `level`, switch on, and wait at the title."""
    progress, save = Progress(), f"{folder}/{level}-{settings}-{puzzle}"
    store = Store(save, progress)
    progress.settings, progress.records = settings, Records(b"\3\1\0\1\0" * (level - 1))
    progress.campaign = Campaign(b"\3\1\0\1\0" * (puzzle - 1))
    progress.records.unsaved = True
    store.write()
    pico.mpremote("cp", save, ":/pocketmaze-game/save")
    pico.reset()
    began = pico.now_us
    while not pico.panel.lit:
        pico.wait(5)
    title_s = (pico.now_us - began) / 1e6
    pico.wait(2000)
    return Timer(pico, save), title_s


def measure(firmware, profile, levels=LEVELS, seconds=4):
    """Yield lines of name, figure and remark."""
    command = [Path(sys.executable).with_name("pocketmaze-flash"), "--board", profile["name"]]
    with Pico(firmware, profile) as pico, tempfile.TemporaryDirectory() as folder:
        if profile["launcher"] == "thumby":
            launcher = "__import__('/Games/PocketMaze/PocketMaze.py')"
            pico.mpremote("exec", f"with open('main.py', 'w') as f: f.write({launcher!r})")
        for name in ("first install", "unchanged install"):
            began = time.perf_counter()
            subprocess.run([*command, "--port", pico.port], check=True, capture_output=True)
            yield f"{name}, by the wall clock\t{time.perf_counter() - began:.1f} s\n"
        yield from puzzles(pico, folder)
        yield from editor(pico, folder)
        yield from from_above(pico, folder, levels, seconds)
        yield from from_inside(pico, folder, levels, seconds)


def puzzles(pico, folder):
    worst, others = {}, []
    for level in PUZZLES:
        timer, _ = start(pico, folder, 1, puzzle=level)
        times = {"a new puzzle": timer.until_complete("PLAY")}
        others += timer.run(5)[2]
        timer.bot.pause()
        times["a puzzle's hint"] = timer.until_complete("HINT")
        worst = {name: max(ms, worst.get(name, 0)) for name, ms in times.items()}
    for name, ms in worst.items():
        yield f"press to {name}\t{ms:.0f} ms\n"
    remark = f"{statistics.mean(others):.2f} on average"
    yield f"worst frame of a puzzle, without scrolling\t{max(others):.2f} ms\t{remark}\n"


def editor(pico, folder):
    timer, _ = start(pico, folder, 1)
    opening = timer.until_complete("BUILD A LEVEL", "SIZE", "SIZE", "FROM A MAZE")
    yield f"press to the editor, with a 31x15 maze\t{opening:.0f} ms\n"
    times = {False: [0], True: [0]}
    for _ in range(12):
        timer.twins.tap("left")
        known_us, transfers = timer.twins.presses[-1]
        has_scrolled = any(one.pixel_bytes > timer.whole for one in repaints_in(transfers))
        times[has_scrolled].append((transfers[-1].end_us - known_us) / 1000)
    remark = f"{max(times[True]):.0f} ms if it scrolls"
    yield f"press to the editor's cursor moving\t{max(times[False]):.0f} ms\t{remark}\n"


def from_above(pico, folder, levels, seconds):
    worst, gaps, wholes, others = {}, [], [], []

    def note(name, ms):
        worst[name] = max(worst.get(name, 0), ms)

    for level in (*levels, FOGGY_LEVEL):
        timer, title_s = start(pico, folder, level)
        note("power-on to a lit title", title_s * 1000)
        bot = timer.bot
        for label in MENUS if level == levels[0] else ():
            note("press to one of the title's menus", timer.until_complete(label))
            bot.back()
        timer.open_mazes()
        note("press to a new 63x31 level", timer.until_complete("PLAY"))
        for found, kept in zip(timer.run(seconds), (gaps, wholes, others)):
            kept += found
        note("press to the pause menu", timer.until_complete(press=bot.pause))
        note("press to a hint", timer.until_complete("HINT"))
        bot.pause()
        note("press to the map", timer.until_complete("MAP"))
    for name, ms in worst.items():
        yield f"{name}\t{ms:.0f} ms\tthe worst, first times included\n"
    yield f"scrolling\t{timer.pace(gaps, wholes)}\n"
    others.sort()
    remark = (
        f"{statistics.mean(others):.2f} on average, {others[len(others) * 95 // 100]:.2f} for 95%"
    )
    yield f"worst frame without scrolling\t{others[-1]:.2f} ms\t{remark}\n"


def from_inside(pico, folder, levels, seconds):
    gaps, wholes = [], []
    for level in levels:
        timer, _ = start(pico, folder, level, INSIDE)
        timer.open_mazes()
        timer.bot.choose("PLAY")
        found = timer.run(seconds)
        gaps += found[0]
        wholes += found[1]
    yield f"first person\t{timer.pace(gaps, wholes)}; worst {max(gaps):.1f}\n"
    rested = [(one.start_us - one.woke_us) / 1000 for one in wholes]
    rested = [ms for ms in rested if ms < 16]
    if not timer.twins.console.display.colour and rested:
        yield f"first person, from waking to the first byte\t{statistics.mean(rested):.2f} ms\n"
