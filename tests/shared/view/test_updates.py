"""Only what changed is sent, and it adds up to the whole picture."""

import random

import pytest

from pocketmaze.game.progress import INSIDE
from pocketmaze_flash.levels import parse_level
from tests.support.bot import Bot
from tests.support.playing import player, power_on


@pytest.mark.parametrize("board", ["thumby", "pico-sh1106", "waveshare-1.44", "t-display"])
@pytest.mark.parametrize(("level", "view"), [(8, 0), (12, 0), (8, INSIDE), (-30, 0), (-60, 0)])
def test_partial_updates_add_up_to_a_full_redraw(board, level, view):
    """A negative level is one of the campaign's."""
    handheld = power_on(board, wire_time=False)
    step, bot, chance = handheld.step, Bot(handheld), random.Random(level)
    bot.game.progress.settings = view
    start = (lambda: bot.jump_to(level)) if level > 0 else (lambda: bot.jump_to_puzzle(-level))
    start()

    def step_and_compare():
        handheld.circuit.now_us += chance.choice((0, 0, 0, 9000, 70000, 200000))  # slow frames too
        wait = step()
        if chance.random() < 0.3 and not handheld.console.view_is_behind:
            pieced = handheld.glass()
            handheld.console.view.refresh(True)
            assert handheld.glass() == pieced
        return wait

    handheld.step = step_and_compare
    names = list(handheld.profile["buttons"])
    for _ in range(15 if view else 60):
        if bot.playing and chance.random() < 0.7 and getattr(bot.walk, "is_on_route", True):
            bot.move()
        else:
            name = chance.choice(names)
            handheld.press(name)
            handheld.advance(40)
            handheld.release(name)
            handheld.advance(40)
        if bot.scene == "Title":
            start()


@pytest.mark.parametrize(("board", "most"), [("waveshare-1.3", 4200), ("pico-ssd1306", 70)])
def test_a_frame_of_movement_sends_little_and_standing_still_nothing(board, most):
    handheld = power_on(board)
    mole = Bot(handheld).jump_to(61).world.mole
    handheld.press("b")
    Bot(handheld).move()  # the first step replaces the tip with the status line
    sent = []
    handheld.press("up" if mole.heading == 2 else "left")
    for _ in range(10):
        before = handheld.circuit.bus_bytes
        handheld.step()
        sent.append(handheld.circuit.bus_bytes - before)
    assert 0 < max(sent) <= most
    assert sent[-3:] == [0, 0, 0]


@pytest.mark.parametrize("board", ["thumby", "waveshare-1.3"])
def test_every_actor_and_a_tile_that_changes_far_off_are_repainted_as_patches(board):
    bot = player(board, maze=parse_level("S/....#.F\n#####.#..\n[.....E#."))
    handheld, canvas = bot.handheld, bot.handheld.console.screens.canvas
    spans, window = set(), canvas.display.window
    canvas.display.window = lambda x, y, *size: spans.add(size[0]) or window(x, y, *size)
    handheld.tap("right")
    assert (bot.walk.world.fox.block, spans) == (7, {canvas.patch})
    pieced = handheld.glass()
    handheld.console.view.refresh(True)
    assert handheld.glass() == pieced


@pytest.mark.parametrize(("width", "height"), [(135, 240), (240, 320), (239, 131), (72, 41)])
@pytest.mark.parametrize("view", [0, INSIDE])
def test_a_screen_of_any_shape_is_painted_whole(tmp_path, width, height, view):
    (tmp_path / "mine.py").write_text(f'BASE = "palm"\nWIDTH = {width}\nHEIGHT = {height}')
    pictures = []
    for garbage in (0x12, 0x34):
        bot = player(str(tmp_path / "mine.py"), wire_time=False)
        panel = bot.handheld.panel
        panel.ram[:] = bytes([garbage]) * len(panel.ram)
        bot.game.progress.settings = view
        bot.jump_to(9)
        bot.move(2)
        pictures.append(bot.handheld.glass())
    bot.handheld.console.view.refresh(True)
    assert pictures[0] == pictures[1] == bot.handheld.glass()
