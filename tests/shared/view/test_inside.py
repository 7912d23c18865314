"""First person: what it shows, and that it is only a view."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketmaze import DOWN, LEFT, RIGHT, UP
from pocketmaze.game.progress import INSIDE
from pocketmaze.game.scenes.starting import begin
from pocketmaze.game.walk import Walk
from pocketmaze.view import inside_view
from tests.shared.game.test_world import make
from tests.support.playing import D_PAD, FOUR_BUTTONS, TWO_BUTTONS, player, state_of

CORRIDORS = ("S...#.###", "###.#.###", "###......", "#####.##.", "#####.##E")


def inside(*rows, board=D_PAD, fog=False, **options):
    bot = player(board, wire_time=False, **options)
    bot.game.progress.settings = INSIDE
    begin(bot.game, lambda: Walk(make(*rows), 0, fog, 99))
    bot.handheld.settle()
    return bot


def colours_in(bot, left, top, right, bottom):
    glass, width = bot.handheld.glass(), bot.handheld.profile["width"]
    places = (3 * (y * width + x) for y in range(top, bottom) for x in range(left, right))
    return {tuple(glass[at : at + 3]) for at in places}


@pytest.mark.parametrize(
    ("row", "is_it"),
    [
        ("S$.#E", lambda red, green, blue: green > red + 90),
        ("SK.#E", lambda red, green, blue: red > 200 and green > blue + 100),
        ("S..E", lambda red, green, blue: blue > red + 120),
    ],
    ids=["gem", "key", "exit"],
)
def test_what_lies_ahead_is_in_the_middle_of_the_view(row, is_it):
    assert any(
        is_it(*colour)
        for colour in colours_in(inside(row, board="waveshare-1.3"), 90, 110, 150, 170)
    )
    empty = inside("S..#E", board="waveshare-1.3")
    assert not any(is_it(*colour) for colour in colours_in(empty, 90, 110, 150, 170))


def test_an_item_to_the_left_is_seen_on_the_left():
    bot = inside("#.$..", "S....", "#....", "E####", board="waveshare-1.3")
    gem = [
        any(green > red + 90 for red, green, _ in colours_in(bot, left, 110, left + 120, 170))
        for left in (0, 120)
    ]
    assert gem == [True, False]


@pytest.mark.parametrize("board", ["thumby", "waveshare-1.44"])
def test_trail_hints_and_heading_each_change_the_picture(board):
    bot = inside("S....#", "####.E", board=board)
    pictures = [bot.handheld.glass()]
    for change in (lambda: bot.walk.trail.add(1), bot.walk.hint):
        change()
        bot.game.scene.runner.beats += 1
        bot.handheld.settle()
        pictures.append(bot.handheld.glass())
    bot.handheld.tap("left")
    assert len({*pictures, bot.handheld.glass()}) == 4


def test_fog_hides_what_it_hides_from_above():
    pictures = {inside(row, fog=True).handheld.glass() for row in ("S..$..#E", "S..#..#E")}
    assert len(pictures) == 1


def test_the_compass_names_the_heading_and_points_to_the_exit():
    bot = inside("S.", "#.", "E.")
    view, seen = bot.handheld.console.view, []
    for _ in range(4):
        seen.append((view.point, (view.goal_x > 64) - (view.goal_x < 56)))
        bot.handheld.tap("right")
    assert seen[:3] == [(b"E", 1), (b"S", 0), (b"W", -1)]
    assert seen[3][0] == b"N"


@pytest.mark.parametrize("button", ["up", "left"])
def test_steps_and_turns_are_smooth(button):
    handheld = inside("S.#E", board="waveshare-1.44").handheld
    handheld.press(button)
    handheld.advance(40)
    handheld.release(button)
    assert len({handheld.step() and handheld.glass() for _ in range(9)}) >= 7


@pytest.mark.parametrize("board", [D_PAD, FOUR_BUTTONS])
def test_up_is_ahead_and_the_others_turn_on_the_spot(board):
    bot = inside(*CORRIDORS, board=board)
    mole, headings = bot.walk.world.mole, []
    for button in ("left", "down", "right", "right", "right"):
        bot.handheld.tap(button)
        headings.append(mole.heading)
    assert (headings, bot.walk.world.moves) == ([UP, DOWN, LEFT, UP, RIGHT], 0)
    bot.handheld.tap("up")
    assert (bot.place, mole.heading) == ((5, 2), RIGHT)


def test_a_turn_pressed_on_the_way_is_taken_at_the_junction():
    bot = inside(*CORRIDORS)
    handheld = bot.handheld
    for button, ms in (("up", 1100), ("right", 0)):
        handheld.press(button)
        handheld.advance(40)
        handheld.release(button)
        handheld.advance(ms)
    handheld.settle()
    assert bot.place == (5, 4)


@pytest.mark.parametrize("board", [D_PAD, FOUR_BUTTONS, TWO_BUTTONS])
def test_a_level_is_won_with_the_same_steps_and_stars_as_from_above(board):
    results = []
    for view in (0, INSIDE):
        bot = player(board, count_only=True)
        bot.game.progress.settings = view
        walk = bot.jump_to(5)
        assert bot.game.scene.inside == bool(view)
        bot.finish()
        results.append((walk.world.moves, walk.par, bot.game.scene.stars))
    assert results[0] == results[1]


@pytest.mark.parametrize(
    ("buttons", "press"),
    [
        ("up down left right a b x", "x"),
        ("up down left right a b", "b"),
        ("up down left right a", "hold down"),
        ("up down left right", "hold down"),
        ("a b", "hold b"),
    ],
)
def test_the_map_is_a_press_away_and_help_says_which(tmp_path, buttons, press):
    pins = {name: 19 + number for number, name in enumerate(buttons.split())}
    (tmp_path / "mine.py").write_text(f'BASE = "{D_PAD}"\nBUTTONS = {pins}')
    bot = inside(*CORRIDORS, board=str(tmp_path / "mine.py"))
    name = press.split()[-1]
    bot.handheld.hold(name, 700 if "hold" in press else 40)
    assert (bot.scene, bot.walk.world.moves) == ("Overview", 0)
    bot.back()
    bot.pause()
    bot.choose("HELP")
    assert press.upper().replace("DOWN", "_") + ": MAP" in bot.game.scene.lines


def test_the_setting_and_the_spare_button_change_the_view_and_nothing_else(tmp_path):
    bot = player("waveshare-1.3", save=tmp_path / "save", count_only=True)
    walk = bot.jump_to(8)
    bot.move(2)
    before = state_of(walk) | {"counts": 0}
    bot.handheld.tap("press")
    assert bot.game.scene.inside
    assert player(save=tmp_path / "save").game.progress.settings == INSIDE
    bot.pause()
    bot.choose("SETTINGS", "VIEW", "DONE", "RESUME")
    assert not bot.game.scene.inside
    assert state_of(bot.walk) | {"counts": 0} == before


def test_a_puzzle_is_always_seen_from_above():
    bot = player(count_only=True)
    bot.game.progress.settings = INSIDE
    bot.jump_to_puzzle(1)
    assert not bot.game.scene.inside


@pytest.fixture(scope="module")
def players():
    return [player(board, count_only=True) for board in ("thumby", D_PAD, "phone", TWO_BUTTONS)]


@given(st.lists(st.sampled_from("....$$K#"), min_size=623, max_size=623), st.data())
def test_no_ray_leaves_its_window_and_no_list_its_room(players, letters, data):
    """Machine code checks no bounds. CPython checks the upper ones, and this the lower."""
    bot = data.draw(st.sampled_from(players))
    if data.draw(st.booleans()):
        letters = ["." if letter == "#" else letter for letter in letters]
    letters = "E" + "".join(letters[:311]) + "S" + "".join(letters[311:])
    world = make(*(letters[start : start + 25] for start in range(0, 625, 25)))
    bot.game.progress.settings, bot.game.progress.paused = INSIDE, []
    begin(bot.game, lambda: Walk(world, data.draw(st.integers(0, 60)), False, 9))
    runner = bot.game.scene.runner
    runner.facing, runner.lag = data.draw(st.integers(0, 1023)), data.draw(st.integers(0, 200))
    view = bot.game.scene.view(bot.handheld.console.screens)
    looked_at = set()

    class Watched(bytearray):
        def __getitem__(self, cell):
            looked_at.add(cell)
            return super().__getitem__(cell)

    view.looks.cells = Watched(view.looks.cells)
    view.refresh(True)
    side = 2 * inside_view._RADIUS + 1
    assert all(cell >= 0 and 0 < cell % side < side - 1 for cell in looked_at)
