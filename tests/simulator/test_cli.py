import os
import subprocess
import sys

import platformdirs
import pygame
import pytest
from PIL import Image

from pocketmaze import solve
from pocketmaze.codes import from_code
from pocketmaze_flash.profiles import board_names, load_profile
from pocketmaze_sim.cli import main
from pocketmaze_sim.handheld import Handheld

MAZE = "classic:15x25:32"


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "saves")
    return tmp_path / "saves"


def screenshot(*arguments):
    assert main(["play", *arguments, "--screenshot", "shot.png"]) == 0
    with Image.open("shot.png") as picture:
        return picture.size, picture.tobytes()


def test_boards_prints_a_line_a_board_starting_with_its_name(capsys):
    assert main(["boards"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == board_names()


@pytest.mark.parametrize("board", board_names())
def test_a_screenshot_is_the_panel_at_its_true_size_and_touches_no_save(board, saves):
    profile = load_profile(board)
    size, pixels = screenshot("--board", board)
    assert size == (profile["width"], profile["height"])
    assert len(set(pixels[::3])) > 1
    assert not saves.exists()


def test_keys_tap_hold_and_wait_in_simulated_time():
    handheld = Handheld(load_profile("pimoroni-display"), wire_time=False)
    handheld.start(maze=from_code(MAZE))
    handheld.settle()
    first_step = ("up", "left", "down", "right")[solve(from_code(MAZE))[0]]
    handheld.tap(first_step)
    handheld.advance(3000)
    handheld.hold("up", 1000)
    keys = f"{first_step.upper()} wait:3000 hold:up"
    arguments = (MAZE, "--board", "pimoroni-display", "--keys")
    assert screenshot(*arguments, keys)[1] == handheld.glass()
    assert screenshot(*arguments, keys.replace("hold:", ""))[1] != handheld.glass()


def test_waiting_a_while_lets_the_screen_sleep():
    assert not any(screenshot("--board", "thumby", "--keys", "wait:70000")[1])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--board", "thumby", "--keys", "a x"], "no button 'x'; it has up, down"),
        (["--keys", "hold:start"], "no button 'start'"),
        (["--keys", "wait:soon"], "'wait:soon': a wait is"),
        (["--keys", "wait:9999999"], "a wait is"),
        (["--board", "gameboy"], "gameboy"),
        (["play", MAZE, "--board", "d1-mini"], "has the small game"),
        (["play", "classic:0x0:1"], "1023"),
        (["--screenshot", "maze.txt"], "must end in .png"),
        (["--screenshot", "nowhere/shot.png"], "cannot be written"),
        (["export", "missing.txt"], "missing.txt"),
    ],
)
def test_a_mistake_is_one_line_that_names_it(arguments, cause, capsys):
    assert main(arguments) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_an_unknown_command_is_one_line(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["plya"])
    [line] = capsys.readouterr().err.splitlines()
    assert "plya" in line


def test_with_no_display_it_says_so(monkeypatch, capsys):
    pygame.display.init()  # on the invisible driver, which SDL also falls back on by itself
    monkeypatch.delenv("SDL_VIDEODRIVER")
    assert main([]) == 1
    assert "no display" in capsys.readouterr().err


def test_heavy_libraries_are_loaded_only_to_draw_and_print_no_banner():
    source = """
import sys
from pocketmaze_sim.cli import main
main(["boards"]), main(["export", "classic:5x5:1"])
main(["export", "classic:5x5:1", "-o", "maze.svg"])
print(any(name in sys.modules for name in ("pygame", "PIL", "reportlab")))
main(["--screenshot", "shot.png"])
"""
    environment = {name: value for name, value in os.environ.items() if "PYGAME" not in name}
    printed = subprocess.check_output([sys.executable, "-c", source], env=environment, text=True)
    assert printed.splitlines()[-1] == "False"
