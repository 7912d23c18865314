"""Only what changed is sent, and it adds up to the whole picture."""

import random

import pytest

from tests.support.bot import Bot
from tests.support.playing import power_on


@pytest.mark.parametrize("board", ["thumby", "pico-sh1106", "waveshare-1.44", "t-display"])
@pytest.mark.parametrize("level", [8, 12])
def test_partial_updates_add_up_to_a_full_redraw(board, level):
    handheld = power_on(board, wire_time=False)
    step, bot, chance = handheld.step, Bot(handheld), random.Random(level)
    bot.jump_to(level)

    def step_and_compare():
        handheld.circuit.now_us += chance.choice((0, 0, 0, 9000, 70000, 200000))  # slow frames too
        wait = step()
        if chance.random() < 0.3:
            pieced = handheld.glass()
            handheld.console.view.refresh(True)
            assert handheld.glass() == pieced
        return wait

    handheld.step = step_and_compare
    names = list(handheld.profile["buttons"])
    for _ in range(60):
        if bot.playing and chance.random() < 0.7:
            bot.move()
        else:
            name = chance.choice(names)
            handheld.press(name)
            handheld.advance(40)
            handheld.release(name)
            handheld.advance(40)
        if bot.scene == "Title":
            bot.jump_to(level)


@pytest.mark.parametrize(("board", "most"), [("waveshare-1.3", 2100), ("pico-ssd1306", 60)])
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
