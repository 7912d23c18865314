"""Playing a puzzle: runs, undo, waiting, hints and sounds."""

import random

import pytest

from pocketmaze import DOWN, LEFT, RIGHT
from pocketmaze.game.puzzle_walk import NO_HINT, PuzzleWalk
from pocketmaze.game.world import WAIT
from pocketmaze_device.campaign import load_puzzle
from pocketmaze_device.shelf import pack
from pocketmaze_flash.levels import parse_level
from tests.support.playing import D_PAD, FOUR_BUTTONS, TWO_BUTTONS, player, state_of

SCHEMES = [D_PAD, FOUR_BUTTONS, TWO_BUTTONS]


def puzzle(*rows, board=D_PAD, **options):
    return player(board, maze=parse_level("\n".join(rows)), **options)


def go(bot, move):
    moves = bot.walk.world.moves
    while bot.playing and bot.walk.world.moves == moves:
        bot.press_for(move)


@pytest.mark.parametrize(
    ("row", "stops"),
    [
        ("S...$...E", [4]),
        ("SK...D...E", [1, 4, 5]),
        ("S...~~...E", [3, 6]),
        ("S...:...E", [3, 4, 5]),
        ("S.../...E", [3, 4, 5]),
        ("S...>...E", [3, 4]),
        ("S...1#1...E", [3, 6, 7]),
        ("$S.....E", [6]),
    ],
)
def test_a_run_stops_wherever_there_is_something_to_decide(row, stops):
    bot, places = puzzle(row, count_only=True), []
    while bot.handheld.tap("right") or bot.playing:
        places.append(bot.place[0])
    assert places == stops


def test_near_a_fox_a_press_is_one_move_however_long_it_is_held():
    bot = puzzle("S......E#F")
    bot.handheld.hold("right", 1500)
    assert bot.place == (1, 0)


def test_quick_presses_near_a_fox_all_count():
    bot = puzzle("S......E", "########", "F.......", wire_time=False)
    for _ in range(6):
        for switch in (bot.handheld.press, bot.handheld.release):
            switch("right")
            bot.handheld.advance(40)
    bot.handheld.settle()
    assert bot.place == (6, 0)


@pytest.mark.parametrize("board", SCHEMES)
def test_every_scheme_can_wait_and_is_one_press_from_undo_when_caught(board):
    bot = puzzle("E.S.....F", board=board, count_only=True)
    for _ in range(3):
        go(bot, WAIT)
    assert (bot.scene, bot.game.scene.title, bot.labels[:2]) == (
        "Lost",
        "CAUGHT!",
        ["UNDO", "RESTART"],
    )
    bot.choose("UNDO")
    assert (bot.playing, bot.walk.world.moves, bot.walk.world.fox.block) == (True, 2, 4)


def test_with_no_move_left_the_mole_is_told_that_it_is_stuck():
    bot = puzzle("E.S:.", count_only=True)
    go(bot, RIGHT)
    go(bot, RIGHT)
    assert bot.game.scene.title == "STUCK!"
    bot.choose("RESTART")
    assert bot.walk.world.moves == 0


@pytest.mark.parametrize("board", SCHEMES)
def test_a_press_undoes_a_run_and_holding_on_undoes_them_all(board):
    bot = puzzle("S...$...$...$...$..E", board=board, count_only=True)
    for _ in range(4):
        go(bot, RIGHT)
    bot.undo()
    assert (bot.place, bot.walk.world.gems) == ((12, 0), 1)
    bot.handheld.hold(bot.game.controls.undo_button, 2000)
    assert (bot.playing, bot.place, bot.walk.world.gems) == (True, (0, 0), 4)


def test_a_d_pad_with_only_a_can_undo_and_wait(tmp_path):
    buttons = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 6}
    (tmp_path / "mine.py").write_text(f"BASE = {D_PAD!r}\nBUTTONS = {buttons}")
    bot = puzzle("E.S.....F", board=str(tmp_path / "mine.py"), count_only=True)
    bot.pause()
    bot.choose("WAIT A MOVE")
    assert bot.walk.world.moves == 1
    bot.undo()
    assert (bot.playing, bot.walk.world.moves) == (True, 0)


def test_every_piece_every_move_and_a_hint_survive_a_power_cut_after_a_rest(tmp_path):
    bot = player(save=tmp_path / "save", count_only=True)
    walk = bot.jump_to_puzzle(60)
    fresh = state_of(walk)
    bot.move(30)
    bot.game.scene.hint()
    bot.handheld.advance(3100)
    again = player(TWO_BUTTONS, save=tmp_path / "save", count_only=True)
    again.choose("RESUME")
    assert again.walk.hinted_move == walk.hinted_move != NO_HINT
    assert state_of(again.walk)["journal"] == state_of(walk)["journal"]
    again.handheld.hold("b", 8000)
    assert state_of(again.walk)["maze"] == fresh["maze"]
    again.finish()
    assert again.game.scene.stars == 2


@pytest.mark.parametrize("scene", ["PuzzlePlay", "Lost", "Question"])
def test_leaving_a_puzzle_from_any_of_its_scenes_loses_nothing(tmp_path, scene):
    bot = puzzle("E.S.....F", save=tmp_path / "save", count_only=True)
    for _ in range(3 if scene == "Lost" else 1):
        go(bot, WAIT)
    if scene == "Question":
        bot.game.scene.hint()
    assert bot.scene == scene
    bot.handheld.close()
    again = puzzle("E.S.....F", save=tmp_path / "save", count_only=True)
    assert state_of(again.walk)["journal"] == state_of(bot.walk)["journal"]
    assert again.scene == ("Lost" if scene == "Lost" else "PuzzlePlay")


def test_a_puzzle_and_a_maze_are_paused_side_by_side_and_play_resumes_its_level():
    bot = player(count_only=True)
    bot.jump_to(8)
    bot.move()
    bot.pause()
    bot.choose("MAIN MENU", "PLAY")
    bot.move()
    walk = bot.walk
    bot.pause()
    bot.choose("MAIN MENU", "PLAY")
    assert (bot.walk, len(bot.game.progress.paused)) == (walk, 2)


@pytest.mark.parametrize("level", range(2, 61, 3))
def test_hints_from_anywhere_end_in_a_best_win(level):
    walk, chance = PuzzleWalk(load_puzzle(level)), random.Random(level)
    while not walk.world.won:
        for _ in range(chance.randrange(4)):
            walk.undo() if chance.random() < 0.2 else walk.move(chance.randrange(5))
        walk.hint()
        while walk.hinted_move != NO_HINT:
            assert walk.move(walk.hinted_move)
    assert (walk.world.moves, walk.world.gems, walk.stars) == (walk.par, 0, 2)


@pytest.mark.parametrize("moves", [(RIGHT, DOWN), (DOWN, RIGHT)])
def test_every_best_route_counts_as_one(moves):
    walk = PuzzleWalk(parse_level("S..\n.$.\n..E"))
    assert all(map(walk.move, moves)) and walk.is_on_route
    assert walk.move(LEFT) and not walk.is_on_route


def test_off_every_best_route_a_hint_offers_to_go_back_to_the_last_chance():
    bot = puzzle("#.###", "S.$.E", "#.###", "#...#", count_only=True)
    go(bot, RIGHT)
    go(bot, DOWN)
    bot.pause()
    bot.choose("HINT")
    assert bot.game.scene.lines == ("SINCE 4 MOVES AGO",)
    bot.choose("KEEP TRYING")
    assert (bot.place, bot.walk.hints) == ((3, 3), 0)
    bot.pause()
    bot.choose("HINT", "GO BACK")
    assert (bot.place, bot.walk.hinted_move, bot.walk.hints) == ((1, 1), RIGHT, 1)


def test_each_piece_moves_on_the_screen_and_has_its_own_sound():
    sounds = set()
    rows = ["S$", "SK", "SKD", "S1#1", "S~.", "S>", "S:.", "S/[", "S..E#..F"]
    for row in rows:
        bot = puzzle(row + "..E" * ("E" not in row), board="thumby", wire_time=False)
        handheld = bot.handheld
        for _ in range(row in ("SKD", "S:.")):
            go(bot, RIGHT)
        handheld.advance(600)
        handheld.circuit.tones.clear()
        handheld.press("right")
        pictures = {handheld.step() and handheld.glass() for _ in range(40)}
        assert len(pictures) > 7, row  # a plain step has six
        sounds.add(tuple(hz for _, hz in handheld.circuit.tones))
    assert len(sounds - {()}) == len(rows)


def test_each_world_has_its_own_tune():
    bot, tunes = player("thumby", wire_time=False), set()
    for level in range(1, 61, 10):
        bot.handheld.circuit.tones.clear()
        bot.jump_to_puzzle(level)
        bot.handheld.advance(1500)
        tunes.add(tuple(hz for _, hz in bot.handheld.circuit.tones))
    assert len(tunes) == 6 and min(map(len, tunes)) > 6


def test_a_puzzle_of_ones_own_is_in_the_menu_and_a_damaged_one_says_so(tmp_path):
    packed = pack(parse_level("K.S.DE"))
    (tmp_path / "MINE.maze").write_bytes(packed)
    (tmp_path / "CUT.maze").write_bytes(packed[:-2])
    bot = player(mazes=tmp_path)
    bot.choose("MY MAZES", "CUT", "PLAY")
    assert "DAMAGED" in bot.game.scene.lines[0]
    bot.back()
    bot.back()
    bot.choose("MINE", "PLAY")
    bot.finish()
    assert (bot.game.scene.title, bot.game.scene.stars) == ("YOU GOT OUT!", 3)
