"""Nothing that a player did is lost: on leaving, to another maze, or to another window."""

import os
import signal
import threading

import platformdirs
import pygame
import pytest
from filelock import FileLock

from pocketmaze import generate
from pocketmaze.game.progress import MUTED, STEPPING, Progress, Record
from pocketmaze.game.puzzle import Puzzle
from pocketmaze_device import main, saves
from pocketmaze_device.shelf import pack
from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim import cli
from pocketmaze_sim.window import Window
from tests.support.bot import DIRECTIONS, Bot
from tests.support.playing import D_PAD, drawn, player, state_of
from tests.support.scenes import scenes_of

STRESS = bool(os.environ.get("STRESS"))

# From a maze in play to each scene, by the labels of menus.
WAYS_IN = {
    "Play": None,
    "Pause": (),
    "Overview": ("MAP",),
    "Notice": ("MAZE CODE",),
    "Settings": ("SETTINGS",),
    "Guide": ("HELP",),
    "Title": ("MAIN MENU",),
    "MazeLevels": ("MAIN MENU", "999 MAZES"),
    "ReplaceQuestion": ("MAIN MENU", "999 MAZES", "PLAY"),
    "Levels": ("MAIN MENU", "999 MAZES", "LEVELS"),
    "WorldTrail": ("MAIN MENU", "WORLD MAP"),
    "LevelTrail": ("MAIN MENU", "WORLD MAP", "THE CELLAR"),
    "TimeAttack": ("MAIN MENU", "TIME ATTACK"),
    "Players": ("MAIN MENU", "PLAYERS"),
    "FreePlayMenu": ("MAIN MENU", "FREE PLAY"),
    "StyleEntry": ("MAIN MENU", "FREE PLAY", "ENTER A CODE"),
    "ExtrasEntry": ("MAIN MENU", "FREE PLAY", "ENTER A CODE", "ROOMS"),
    "NumberEntry": ("MAIN MENU", "FREE PLAY", "SEED"),
    "Exhibit": ("MAIN MENU", "2002 MAZES"),
    "MyMazes": ("MAIN MENU", "MY MAZES"),
    "MyMaze": ("MAIN MENU", "MY MAZES", "MINE"),
    "Workshop": ("MAIN MENU", "BUILD A LEVEL"),
    "Editor": ("MAIN MENU", "BUILD A LEVEL", "BLANK"),
    "PausedMazes": ("MAIN MENU", "PAUSED MAZES"),
    "PausedMaze": ("MAIN MENU", "PAUSED MAZES", "MAZE 8"),
}


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path)
    return tmp_path / "pocketmaze.sav"


def pause_a_given_maze(save):
    bot = player(save=save, maze=generate(15, 9))
    bot.move()
    bot.handheld.close()
    return bot


def play_then_go_to(scene, handheld):
    """Win a level, and walk and take a hint in another. Return that walk."""
    handheld.settle()
    bot = Bot(handheld)
    bot.game.open_shelf().keep(Puzzle(2, b"SE", "MINE").won_by(b"\3"), b"")
    bot.play_mazes(1)
    walk = bot.jump_to(8)
    bot.move(3)
    bot.game.scene.hint()
    if scene == "Play":  # and leave in mid-step
        handheld.press(DIRECTIONS[walk.way_on()[0]])
        handheld.advance(40)
        assert handheld.busy
    elif scene == "Overview":
        bot.game.scene.show_map()
    else:
        bot.pause()
        bot.choose(*WAYS_IN[scene])
    assert bot.scene == scene
    return walk


def saved_walk(save):
    game = player(save=save, count_only=True).game
    return game.store.load_walk(game.progress.to_resume)


def assert_all_kept(save, walk):
    progress = player(save=save, count_only=True).game.progress
    assert (len(progress.records), len(progress.paused), walk.hints) == (1, 2, 1)
    assert state_of(saved_walk(save)) == state_of(walk)


def test_the_ways_in_reach_every_scene_that_can_stand_over_a_walk():
    after_a_walk = {"Win", "RaceOver", "Ending"}
    tested_with_their_modes = {"PuzzlePlay", "Lost", "Question", "RacePlay"}
    tested_with_their_modes |= {"EditorMenu", "EditorHelp", "Brushes", "Trial", "Verdict"}
    assert scenes_of(load_profile(D_PAD)) == {*WAYS_IN, *after_a_walk, *tested_with_their_modes}


def leave_window(way):
    if way == "Esc":
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    else:
        os.kill(os.getpid(), getattr(signal, way))


def in_window(monkeypatch, script, way="Esc", *arguments):
    """Run `pocketmaze play`, with `script(handheld)` for its player; return status and result."""
    frame, results = Window.frame, []

    def scripted_frame(window):
        if not results:
            results.append(script(window._handheld))
            leave_window(way)
        return frame(window)

    monkeypatch.setattr(Window, "frame", scripted_frame)
    monkeypatch.setattr("time.sleep", lambda _: None)  # for the real clock to catch up
    return cli.main(["play", "--board", D_PAD, *arguments]), results[0]


def each_scene_with(*ways):
    """Each scene is left in one of the ways, by turns, and a walk or a draft in all of them.

    Every way ends in the same saving, so only STRESS=1 tries every pair.
    """
    pairs = [
        (scene, way)
        for number, scene in enumerate(WAYS_IN)
        for way in ways
        if STRESS or scene in ("Play", "Pause", "Editor") or way == ways[number % len(ways)]
    ]
    return pytest.mark.parametrize(("scene", "way"), pairs)


@each_scene_with("Esc", "SIGINT", "SIGTERM", "SIGHUP")
def test_leaving_the_window_from_any_scene_loses_nothing(save, monkeypatch, scene, way):
    pause_a_given_maze(save)
    status, walk = in_window(monkeypatch, lambda handheld: play_then_go_to(scene, handheld), way)
    assert status == (130 if way == "SIGINT" else 0)
    assert_all_kept(save, walk)


@each_scene_with("sleep", "hidden page", "Ctrl-C")
def test_leaving_a_board_or_a_page_from_any_scene_loses_nothing(save, monkeypatch, scene, way):
    def interrupt(_):
        raise KeyboardInterrupt

    pause_a_given_maze(save)
    handheld = player(save=save, mazes=save.parent, count_only=True).handheld
    walk = play_then_go_to(scene, handheld)
    if way == "sleep":
        handheld.advance(61000)
    elif way == "hidden page":
        handheld.console.close()  # which is all that the page calls
    else:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(main, "start", lambda *_: handheld.console)
            patch.setattr(handheld.console, "rest", interrupt)
            main.run(handheld.profile, str(save))
    assert_all_kept(save, walk)


@pytest.mark.parametrize("frames_after", [1, 30])
def test_leaving_on_the_last_step_or_at_the_win_keeps_the_win(save, frames_after):
    bot = player(save=save)
    world = bot.jump_to(1).world
    world.mole.block = world.exit - world.width
    bot.handheld.press("down")
    for _ in range(frames_after):
        bot.handheld.step()
    bot.handheld.close()
    progress = player(save=save).game.progress
    assert (len(progress.records), progress.paused) == (1, [])


def test_a_save_that_fails_on_quitting_is_said_and_the_status_is_1(save, monkeypatch, capsys):
    def refuse(*_):
        raise OSError(28, "")

    def walk_then_fill_the_disk(handheld):
        handheld.settle()
        Bot(handheld).move()
        monkeypatch.setattr(saves, "open", refuse, raising=False)

    status, _ = in_window(monkeypatch, walk_then_fill_the_disk, "Esc", "classic:15x25:32")
    assert status == 1
    assert f"{save}: The disk is full" in capsys.readouterr().err


def test_wins_from_two_windows_all_survive_and_so_do_both_paused_mazes(save):
    first, second = player(save=save), player(save=save)
    first.play_mazes(5)
    first.choose("NEXT LEVEL")
    first.move()
    first.handheld.close()
    second.jump_to(7)
    second.finish()
    second.choose("NEXT LEVEL")
    second.move()
    second.pause()
    second.choose("RESUME")
    second.move()
    second.handheld.close()
    progress = player(save=save).game.progress
    assert [progress.records.best(level).stars > 0 for level in range(1, 8)] == [1] * 5 + [0, 1]
    assert [paused.level for paused in progress.paused] == [6, 8]


def test_a_window_that_moves_once_undoes_nothing_of_anothers(save):
    first, second = player(save=save), player(save=save)
    second.choose("PLAY")
    first.play_mazes(5)
    first.choose("NEXT LEVEL")
    first.move()
    first.handheld.close()
    second.move()
    second.handheld.close()
    assert len(player(save=save).game.progress.records) == 5
    assert state_of(saved_walk(save)) == state_of(first.walk)


def test_each_window_keeps_the_setting_that_it_changed(save):
    first, second = player(save=save), player(save=save)
    first.choose("SETTINGS", "SOUND")
    second.choose("SETTINGS", "A PRESS")
    first.choose("DONE", "FREE PLAY", "FOG")
    second.handheld.close()
    progress = player(save=save).game.progress
    assert (progress.settings, progress.free_play.fog) == (MUTED | STEPPING, True)


def test_a_maze_won_in_one_window_is_not_brought_back_by_another(save):
    bot = player(save=save)
    bot.jump_to(3)
    bot.move()
    bot.handheld.close()
    first, second, third = (player(save=save) for _ in range(3))
    first.choose("RESUME")
    first.finish()
    second.choose("SETTINGS", "SOUND")
    assert player(save=save).game.progress.paused == []
    third.choose("RESUME")
    assert "ANOTHER WINDOW" in third.game.scene.lines[0]


def test_windows_that_save_at_the_same_moment_take_turns(save):
    def win_every_fourth(first):
        store = saves.Store(str(save), Progress(), FileLock(f"{save}.lock"))
        for level in range(first, 101, 4):
            store.progress.records.note(level, Record(3, 1, 1))
            store.write()

    windows = [threading.Thread(target=win_every_fourth, args=(first,)) for first in (1, 2, 3, 4)]
    for window in windows:
        window.start()
    for window in windows:
        window.join()
    assert player(save=save).game.progress.records.stars_in(1, 100) == 300


@pytest.mark.parametrize(
    "maze", [lambda: generate(15, 9), lambda: drawn("S.#.", "#...", "..#E")], ids=["code", "file"]
)
def test_a_given_maze_resumes_and_the_other_paused_maze_stays(save, maze):
    bot = player(save=save)
    level = bot.jump_to(8)
    bot.move()
    bot.handheld.close()
    given = player(save=save, maze=maze())
    given.move()
    given.handheld.close()
    again = player(save=save, maze=maze())
    assert again.place == given.place != (0, 0)
    again.pause()
    again.choose("MAIN MENU", "RESUME")
    assert again.walk.level == 8
    assert state_of(saved_walk(save)) == state_of(level)


def test_a_paused_maze_can_be_chosen_from_the_list_or_given_up(save):
    place = pause_a_given_maze(save).place
    bot = player(save=save)
    bot.choose("PLAY")
    bot.move()
    bot.pause()
    bot.choose("MAIN MENU", "PAUSED MAZES", "WINDING 15X9", "RESUME")
    assert bot.place == place
    bot.pause()
    bot.choose("MAIN MENU", "PAUSED MAZES", "WINDING 15X9", "GIVE IT UP")
    assert [paused.level for paused in player(save=save).game.progress.paused] == [1]


@pytest.mark.parametrize(
    "way",
    [
        ("999 MAZES", "PLAY"),
        ("999 MAZES", "LEVELS", "1  %%%"),
        ("FREE PLAY", "PLAY"),
        ("MY MAZES", "MINE", "PLAY"),
    ],
)
def test_a_menu_asks_before_it_replaces_the_paused_maze(save, way):
    (save.parent / "MINE.maze").write_bytes(pack(drawn("S.E")))
    bot = player(save=save, mazes=save.parent)
    walk = bot.jump_to(8)
    bot.move()
    bot.pause()
    bot.choose("MAIN MENU", *way)
    bot.handheld.tap("a")  # a second press of the same button is the safe answer
    assert state_of(saved_walk(save)) == state_of(walk)
    bot.choose(way[-1], "REPLACE IT")
    assert bot.playing
    assert [paused.level for paused in bot.game.progress.paused] == [bot.walk.level] != [8]


@pytest.mark.parametrize("kept", [True, False], ids=["saved", "with no save"])
def test_a_damaged_maze_of_ones_own_does_not_cost_the_paused_one(save, kept):
    (save.parent / "MINE.maze").write_bytes(b"3x1\n")
    bot = player(save=kept and save, mazes=save.parent)
    bot.jump_to(8)
    bot.move()
    place = bot.place
    bot.pause()
    bot.choose("MAIN MENU", "MY MAZES", "MINE", "PLAY", "REPLACE IT")
    assert "DAMAGED" in bot.game.scene.lines[0]
    bot.back()
    bot.back()
    bot.back()
    bot.choose("RESUME")
    assert bot.place == place


def test_a_restart_followed_by_a_quit_stays_restarted(save):
    bot = player(save=save)
    fresh = state_of(bot.jump_to(8))
    bot.move(3)
    bot.pause()
    bot.choose("RESTART")
    bot.handheld.close()
    assert state_of(saved_walk(save)) == fresh
