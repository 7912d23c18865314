import pytest

from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
from tests.support.playing import D_PAD, FOUR_BUTTONS, TWO_BUTTONS, power_on


@pytest.mark.parametrize(("board", "button"), [(D_PAD, "down"), (TWO_BUTTONS, "a")])
def test_a_bouncing_contact_is_one_press(board, button):
    handheld = power_on(board)
    for settled in (handheld.press, handheld.release):
        for flip in (settled, handheld.press, handheld.release) * 3 + (settled,):
            flip(button)
            handheld.console.buttons.poll()
            handheld.circuit.now_us += 1000
        handheld.advance(100)
    assert handheld.console.game.scene.cursor == 1


def test_a_tap_that_begins_and_ends_during_one_repaint_is_not_lost():
    handheld = power_on("waveshare-1.44")
    began, write = handheld.now_ms, handheld.console.display.write

    def write_while_tapping(band):
        (handheld.press if 5 < handheld.now_ms - began < 20 else handheld.release)("down")
        write(band)

    handheld.console.display.write = write_while_tapping
    handheld.console.view.refresh(True)
    handheld.advance(50)
    assert handheld.console.game.scene.cursor == 1


@pytest.mark.parametrize(("board", "button"), [(D_PAD, "a"), (FOUR_BUTTONS, "right")])
def test_a_button_held_from_power_on_does_nothing(board, button):
    handheld = Handheld(load_profile(board))
    handheld.press(button)
    handheld.start()
    handheld.advance(2000)
    handheld.release(button)
    handheld.advance(100)
    assert Bot(handheld).scene == "Title"
    handheld.tap(button)
    assert Bot(handheld).playing


def test_a_button_held_into_the_next_screen_does_nothing_there():
    handheld = power_on(FOUR_BUTTONS)
    bot = Bot(handheld)
    bot.jump_to(1)
    handheld.hold("right", 3000)
    assert (bot.scene, bot.game.scene.cursor) == ("Pause", 0)


@pytest.mark.parametrize(("board", "button"), [(D_PAD, "down"), (TWO_BUTTONS, "a")])
def test_a_tap_that_begins_and_ends_while_code_is_loading_is_not_lost(board, button):
    handheld = power_on(board)
    handheld.advance(100)
    handheld.press(button)
    handheld.circuit.now_us += 60_000
    handheld.release(button)
    handheld.circuit.now_us += 30_000
    handheld.advance(100)
    assert handheld.console.game.scene.cursor == 1


def test_a_release_that_bounces_just_before_a_long_load_is_no_second_press():
    handheld = power_on(D_PAD)
    handheld.press("down")
    handheld.advance(100)
    handheld.release("down")
    handheld.console.buttons.poll()
    handheld.press("down")
    handheld.release("down")
    handheld.circuit.now_us += 90_000
    handheld.advance(100)
    assert handheld.console.game.scene.cursor == 1


def test_a_spike_between_two_ordinary_polls_is_no_press():
    handheld = power_on(D_PAD)
    handheld.advance(100)
    handheld.press("down")
    handheld.release("down")
    handheld.advance(100)
    assert handheld.console.game.scene.cursor == 0
