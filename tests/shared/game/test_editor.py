import errno

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketmaze.game.draft import Draft, blank
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.game.savefile import SaveError
from pocketmaze_device import saves
from pocketmaze_device.shelf import Shelf
from pocketmaze_flash.profiles import load_profile
from tests.support.playing import D_PAD, FOUR_BUTTONS, TWO_BUTTONS, player

OPEN_WORLDS = b"\1\x9f\0\x40\0" * 59


def builder(folder, board=D_PAD, start="BLANK"):
    bot = player(board, save=folder / "save", mazes=folder / "mazes", wire_time=False)
    bot.choose("BUILD A LEVEL", start)
    return bot


def rows_of(bot):
    draft = bot.game.stack[1].draft
    letters = draft.letters.decode()
    return [letters[at : at + draft.width] for at in range(0, len(letters), draft.width)]


def open_menu(bot):
    bot.handheld.hold("a" if "a" in bot.game.controls.labels else "up", 700)


def place(bot, name=None):
    if name:
        open_menu(bot)
        bot.choose("WHAT TO PLACE", name)
    has_a = "a" in bot.game.controls.labels
    bot.handheld.hold(*(("a", 40) if has_a else ("right", 700)))


def walk(bot, moves):
    for move in moves:
        bot.game.scene.walk.move("uldr".index(move))
    bot.handheld.settle()


def build_and_win(bot):
    place(bot, "GEM")
    open_menu(bot)
    bot.choose("TRY IT")
    walk(bot, "rrrrddd" + "lr" + "rrrrddd")


@pytest.mark.parametrize("board", [D_PAD, FOUR_BUTTONS, "pico-tilt"])
def test_a_level_is_built_won_and_then_played_from_my_mazes_with_that_par(tmp_path, board):
    bot = builder(tmp_path, board)
    build_and_win(bot)
    assert (bot.scene, bot.game.scene.title) == ("Verdict", "MY LEVEL 1")
    assert [path.name for path in (tmp_path / "mazes").iterdir()] == ["MY LEVEL 1.maze"]
    bot = player(save=tmp_path / "save", mazes=tmp_path / "mazes")
    bot.choose("MY MAZES", "MY LEVEL 1", "PLAY")
    assert (bot.walk.par, bot.walk.world.gems) == (16, 1)
    walk(bot, "rrrrddd" * 2)
    assert bot.game.scene.stars == 3


def test_a_win_that_leaves_a_gem_does_not_make_a_level(tmp_path):
    bot = builder(tmp_path)
    place(bot, "GEM")
    bot.game.scene.try_it()
    walk(bot, "r" * 8 + "d" * 6)
    assert "EVERY GEM" in bot.game.scene.lines[0]
    bot.choose("TRY AGAIN")
    bot.pause()
    bot.choose("BUILD ON")
    shelf = bot.game.open_shelf()
    assert (bot.scene, shelf.names(), shelf.drafts()) == ("Editor", [], ["MY LEVEL 1"])
    assert bot.game.progress.paused == []


def test_a_mole_shut_in_from_the_start_is_led_back_to_the_editor(tmp_path):
    bot = builder(tmp_path)
    for block in (1, 9):
        bot.game.scene.draft.place(block, ord("#"))
    bot.game.scene.try_it()
    bot.handheld.settle()
    assert (bot.game.scene.title, bot.labels) == ("STUCK!", ["BUILD ON", "MAIN MENU"])
    bot.back()
    assert bot.scene == "Editor"


@pytest.mark.parametrize("way", ["cut", "quit", "sleep"])
def test_a_draft_outlives_the_power(tmp_path, way):
    bot = builder(tmp_path, start="FROM A MAZE")
    place(bot, "KEY")
    bot.handheld.tap("left")
    place(bot)
    if way == "quit":
        bot.handheld.close()
    else:
        bot.handheld.advance(1600 if way == "cut" else 61000)
    assert rows_of(builder(tmp_path, start="MY LEVEL 1")) == rows_of(bot)
    assert rows_of(bot)[3][3:5] == "KK"


def test_a_cut_that_leaves_only_the_new_file_loses_nothing(tmp_path):
    bot = builder(tmp_path)
    place(bot)
    bot.handheld.close()
    (draft,) = (tmp_path / "mazes").iterdir()
    draft.rename(f"{draft}.new")  # as FAT leaves it, in the middle of a rename
    assert rows_of(builder(tmp_path, start="MY LEVEL 1")) == rows_of(bot)


def test_two_windows_on_one_draft_keep_both(tmp_path):
    first = builder(tmp_path)
    place(first)
    first.handheld.close()
    second = builder(tmp_path, start="MY LEVEL 1")
    for bot, piece in ((first, "GEM"), (second, "KEY")):
        place(bot, piece)
        bot.handheld.close()
    shelf = Shelf(str(tmp_path / "mazes"))
    assert [shelf.load(name, True).letters[31] for name in shelf.drafts()] == list(b"$K")


def test_a_full_disk_is_told_and_leaving_asks_first(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "")

    bot = builder(tmp_path)
    place(bot)
    with monkeypatch.context() as patch:
        patch.setattr(saves, "open", refuse, raising=False)
        bot.handheld.advance(1600)
        assert "IS FULL" in bot.game.scene.lines[0]
        bot.back()
        open_menu(bot)
        with pytest.raises(SaveError):
            bot.handheld.close()
        bot.choose("MAIN MENU", "STAY")
    bot.choose("MAIN MENU")
    assert rows_of(builder(tmp_path, start="MY LEVEL 1"))[3][4] == "#"


def test_a_level_stays_while_it_is_edited_and_goes_only_after_a_question(tmp_path):
    bot = builder(tmp_path)
    build_and_win(bot)
    shelf = bot.game.open_shelf()
    (tmp_path / "origins").mkdir()
    (tmp_path / "origins" / "MY LEVEL 1").touch()
    bot.choose("MY MAZES", "EDIT")
    place(bot, "KEY")
    bot.game.scene.try_it()
    assert shelf.load("MY LEVEL 1").letters[31] == ord("$")
    walk(bot, "rrrrddd" * 2)
    assert (shelf.load("MY LEVEL 1").letters[31], shelf.drafts()) == (ord("K"), [])
    assert list((tmp_path / "origins").iterdir()) == []  # so flashing cannot replace the edit
    bot.choose("MY MAZES", "DELETE")
    bot.handheld.tap("a")
    assert shelf.names() == ["MY LEVEL 1"]
    bot.choose("DELETE", "DELETE IT")
    assert shelf.names() == []


def test_only_pieces_that_have_been_met_are_offered(tmp_path):
    bot = builder(tmp_path)
    open_menu(bot)
    bot.choose("WHAT TO PLACE")
    assert bot.labels[-3:] == ["GEM", "KEY", "DOOR"]
    bot.back()
    bot.game.progress.campaign.packed = bytearray(OPEN_WORLDS)
    place(bot, "MOLEHILL")
    bot.game.scene.try_it()
    assert bot.game.scene.lines == ("MOLEHILL 1 NEEDS ONE TWIN.",)


def test_two_buttons_alone_are_not_offered_the_editor(tmp_path):
    assert "BUILD A LEVEL" not in player(TWO_BUTTONS, mazes=tmp_path).labels


def test_a_finger_draws_a_stroke_that_is_undone_at_once(tmp_path):
    bot = builder(tmp_path, "cyd")
    handheld, view = bot.handheld, bot.handheld.console.view
    for column in (1, 5):  # faster than the frames
        handheld.circuit.touch.touch(view.x + column * 16 + 8, view.y + 24)
        handheld.advance(50)
    handheld.circuit.touch.is_touched = False
    handheld.advance(100)
    assert rows_of(bot)[1] == ".#####..."
    handheld.tap_screen(view.x + 3 * 16 + 8, view.y + 24)
    assert rows_of(bot)[1] == ".##.##..."
    for expected in (".#####...", "........."):
        handheld.tap_screen(120, 8)
        assert rows_of(bot)[1] == expected
    handheld.tap_screen(200, 8)
    assert bot.scene == "Trial"


@given(st.lists(st.lists(st.tuples(st.integers(0, 11), st.sampled_from(b"#.SEF1$")), max_size=4)))
def test_any_strokes_leave_a_sound_draft_and_are_undone_in_turn(strokes):
    draft, before = Draft(blank(4, 3)), []
    for stroke in strokes:
        letters, version = bytes(draft.letters), draft.version
        draft.begin_stroke()
        for block, letter in stroke:
            draft.place(block, letter)
        before += [letters] * (draft.version != version)
        assert draft.is_sound and draft.letters.count(b"F") <= 1
        assert all(draft.letters.count(number) <= 2 for number in b"123456789")
    for letters in reversed(before):
        assert draft.undo() >= 0 and draft.letters == letters
    assert draft.undo() < 0


@pytest.mark.parametrize("board", ["thumby", "pico-st7735", "pico-gc9a01"])
def test_patches_leave_the_same_picture_as_painting_it_all(tmp_path, board):
    bot = player(board, mazes=tmp_path, wire_time=False)
    bot.choose("BUILD A LEVEL", "SIZE", "SIZE", "FROM A MAZE")
    for button, ms in (("a", 40), ("left", 1500), ("a", 40), ("down", 500), ("a", 40), ("up", 40)):
        bot.handheld.hold(button, ms)
        patched = bot.handheld.glass()
        bot.handheld.console.view.refresh(True)
        assert bot.handheld.glass() == patched


def test_moving_the_cursor_and_watching_the_digger_allocate_nothing(micropython, tmp_path):
    printed = micropython(
        f"""
import micropython
from pocketmaze_sim.handheld import Handheld
handheld = Handheld({load_profile("waveshare-1.3")!r}, count_only=True)
game = handheld.start(None, ".").game
handheld.settle()
for way in (["BUILD A LEVEL", "SIZE", "SIZE", "FROM A MAZE"], ["2002 MAZES"]):
    game.go_home()
    game.follow(way)
    if len(way) == 1:
        game.scene.finish()
    handheld.advance(1000)
    if len(way) > 1:
        handheld.press("left")
    micropython.heap_lock()
    handheld.advance(1000)
    micropython.heap_unlock()
    handheld.release("left")
    print(getattr(game.scene, "dug", game.scene.cursor))
""",
        cwd=tmp_path,
    )
    cursor, dug = map(int, printed.split())
    assert cursor < 7 * 31 + 10 and dug > 12


def test_the_count_of_gems_goes_into_two_digits():
    bot = player("thumby", maze=Puzzle(13, b"S" + b"$" * 11 + b"E").won_by(b"\3" * 12))
    status = bot.handheld.console.view.status
    for shown in (b"$ 10", b"$ 9"):
        bot.walk.move(3)
        status.update()
        assert bytes(status.cream).strip() == shown
