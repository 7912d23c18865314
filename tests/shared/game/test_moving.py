import pytest

from pocketmaze import RIGHT, solve
from pocketmaze.codes import from_code
from pocketmaze.game.progress import STEPPING
from pocketmaze.game.scenes.starting import begin
from pocketmaze.game.tiles import GEM
from pocketmaze.game.walk import Walk
from pocketmaze.game.world import World
from tests.support.bot import Bot
from tests.support.playing import (
    D_PAD,
    FOUR_BUTTONS,
    TWO_BUTTONS,
    drawn,
    power_on,
)


def place(handheld):
    return Bot(handheld).place


def corridors(board=D_PAD, **options):
    maze = drawn(
        "S...#.###",
        "###.#.###",
        "###......",
        "#####.##.",
        "#####.##E",
    )  # fmt: skip
    handheld = power_on(board, maze=maze, wire_time=False, **options)
    handheld.advance(100)
    return handheld


def dab(handheld, name):
    """Press and release without waiting for the mole."""
    handheld.press(name)
    handheld.advance(32)
    handheld.release(name)


@pytest.mark.parametrize(
    ("board", "button"), [(D_PAD, "right"), (FOUR_BUTTONS, "right"), (TWO_BUTTONS, "b")]
)
def test_a_press_runs_round_corners_to_the_junction(board, button):
    handheld = corridors(board)
    handheld.tap(button)
    assert place(handheld) == (5, 2)


def test_holding_a_direction_does_not_run_on_past_the_junction():
    handheld = corridors()
    handheld.hold("right", 2000)
    assert place(handheld) == (5, 2)


def test_the_mole_glides():
    handheld = corridors()
    handheld.press("right")
    seen = {handheld.step() and handheld.console.view.mole.x for _ in range(6)}
    assert len(seen) >= 5


def test_a_wall_stops_the_mole_and_counts_no_step():
    handheld = corridors()
    handheld.tap("down")
    assert (place(handheld), Bot(handheld).walk.world.moves) == ((0, 0), 0)


@pytest.mark.parametrize(("button", "end"), [("up", (5, 0)), ("down", (5, 4))])
def test_a_press_just_before_the_junction_is_remembered(button, end):
    handheld = corridors()
    dab(handheld, "right")
    handheld.advance(400)
    dab(handheld, button)
    handheld.settle()
    assert place(handheld) == end


def test_a_press_for_a_corner_is_not_spent_again_at_the_junction():
    handheld = corridors()
    dab(handheld, "right")
    handheld.advance(170)
    dab(handheld, "down")
    handheld.settle()
    assert place(handheld) == (5, 2)


def test_a_press_long_before_is_forgotten():
    handheld = corridors()
    dab(handheld, "right")
    dab(handheld, "up")
    handheld.settle()
    assert place(handheld) == (5, 2)


def test_the_mole_can_turn_round_in_mid_run():
    handheld = corridors()
    dab(handheld, "right")
    handheld.advance(100)
    handheld.tap("left")
    assert place(handheld) == (0, 0)


def test_b_makes_single_steps_and_the_setting_swaps_the_two():
    handheld = corridors()
    handheld.press("b")
    handheld.tap("right")
    assert place(handheld) == (1, 0)
    handheld.release("b")
    handheld.console.game.progress.settings |= STEPPING
    handheld.tap("right")
    assert place(handheld) == (2, 0)
    handheld.hold("left", 600)
    assert place(handheld) == (0, 0)
    handheld.press("b")
    handheld.tap("right")
    assert place(handheld) == (5, 2)


def test_two_buttons_turn_through_each_open_way():
    handheld = corridors(TWO_BUTTONS)
    handheld.tap("b")
    headings = [handheld.tap("a") or Bot(handheld).walk.world.mole.heading for _ in range(4)]
    assert headings == [2, 1, 0, 3]


@pytest.mark.parametrize("board", [D_PAD, FOUR_BUTTONS, TWO_BUTTONS])
def test_pausing_moves_nothing_and_stops_the_clock(board):
    handheld = corridors(board)
    bot = Bot(handheld)
    bot.move()
    bot.pause()
    walk = bot.walk
    before = walk.ms
    handheld.advance(5000)
    assert (bot.scene, place(handheld), walk.ms) == ("Pause", (5, 2), before)


def test_the_clock_is_right_across_the_ticks_wrap():
    handheld = corridors(start_ms=2**30 - 2000)
    began = handheld.now_ms
    handheld.tap("right")
    handheld.advance(5000)
    assert handheld.now_ms > 2**30
    assert Bot(handheld).walk.ms == pytest.approx(handheld.now_ms - began, abs=33)


def test_a_press_that_lands_on_the_win_does_not_dismiss_it():
    handheld = corridors()
    handheld.tap("right")
    dab(handheld, "right")
    while Bot(handheld).playing:
        handheld.step()
    handheld.hold("right", 2000)
    assert Bot(handheld).scene == "Win"


def test_the_exit_is_shut_until_the_key_is_found():
    bot = Bot(power_on())
    world = bot.jump_to(7).world
    from_left = solve(from_code(world.maze.code))[-1] == RIGHT
    world.mole.block = world.exit - (1 if from_left else world.width)
    bot.handheld.tap("right" if from_left else "down")
    assert world.moves == 0
    bot.finish()
    assert bot.scene == "Win"


def test_a_press_long_before_the_junction_counts_while_it_is_held():
    handheld = power_on(
        maze=drawn("S............", "##########.#.", "##########E#."), wire_time=False
    )
    handheld.advance(100)
    dab(handheld, "right")
    handheld.advance(100)  # 0.67 s before the junction
    handheld.hold("down", 700)
    assert Bot(handheld).scene == "Win"


def test_a_run_stops_short_of_the_exit_while_a_gem_is_left():
    bot = Bot(power_on())
    begin(bot.game, lambda: Walk(World(drawn("..S...E"), {0: GEM}), 0, False, 9))
    bot.handheld.tap("right")
    assert bot.place == (5, 0)
    bot.handheld.tap("left")
    bot.handheld.tap("right")
    assert (bot.scene, bot.game.scene.walk.world.gems) == ("Win", 0)
