import contextlib

import pygame
import pytest
from PIL import Image

from pocketmaze.codes import from_code
from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.window import Window
from tests.support.bot import Bot
from tests.support.playing import power_on

BOARD = "phone"


def playing():
    handheld = Handheld(load_profile(BOARD), wire_time=False)
    handheld.start(maze=from_code("classic:15x25:32"))
    return handheld


@pytest.fixture
def handheld():
    return playing()


@pytest.fixture
def window(handheld):
    window = Window(handheld)
    window.frame()
    yield window
    window.close()


def post(kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))


def type_key(key):
    post(pygame.KEYDOWN, key=key)
    post(pygame.KEYUP, key=key)


def click(position):
    post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=position)
    post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=(0, 0))


def run_frames(window):
    for _ in range(12):
        window.frame()


@pytest.mark.parametrize(
    ("press_a", "labels"),
    [
        (lambda window: type_key(pygame.K_RETURN), {"a": "ENTER"}),
        (lambda window: click(window.casing.buttons["a"].center), {}),
    ],
    ids=["key", "click"],
)
def test_a_tap_shorter_than_a_frame_acts_as_a_tap_of_the_button(handheld, window, press_a, labels):
    before = handheld.glass()
    press_a(window)
    run_frames(window)
    tapped = playing()
    tapped.name_buttons(labels)
    tapped.tap("a")
    assert before != handheld.glass() == tapped.glass()


def test_the_screen_is_the_glass_with_each_pixel_a_crisp_square(handheld, window):
    type_key(pygame.K_RETURN)
    run_frames(window)
    screen, panel = window.casing.screen, handheld.panel
    glass = Image.frombytes("RGB", (panel.width, panel.height), handheld.glass())
    shown = pygame.image.tobytes(pygame.display.get_surface().subsurface(screen), "RGB")
    assert screen.width > panel.width
    assert shown == glass.resize(screen.size, Image.Resampling.NEAREST).tobytes()


def test_nothing_is_redrawn_until_something_changes(window, monkeypatch):
    updates = []
    run_frames(window)
    monkeypatch.setattr(pygame.display, "update", updates.append)
    run_frames(window)
    assert updates == []
    post(pygame.WINDOWEXPOSED)
    run_frames(window)
    assert updates == [pygame.Rect((0, 0), window.casing.size)]


def test_the_screenshot_key_never_overwrites(handheld, window, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pocketmaze-001.png").write_text("mine")
    type_key(pygame.K_p)
    window.frame()
    assert (tmp_path / "pocketmaze-001.png").read_text() == "mine"
    with Image.open(tmp_path / "pocketmaze-002.png") as picture:
        assert picture.tobytes() == handheld.glass()


def test_the_buzzer_reaches_the_speaker(handheld, window):
    run_frames(window)
    type_key(pygame.K_RIGHT)  # into a wall, which bumps
    heard = set()
    for _ in range(12):
        window.frame()
        sounding = bool(pygame.mixer.get_init()) and pygame.mixer.get_busy()
        heard.add((handheld.circuit.tone > 0, sounding))
    assert heard == {(False, False), (True, True)}


def test_the_mouse_touches_a_touch_screen():
    handheld = power_on("cyd", wire_time=False)
    with contextlib.closing(Window(handheld)) as window:
        screen = window.casing.screen
        click((screen.right - 5, screen.top + screen.height * 39 // 100))
        run_frames(window)
        assert Bot(handheld).scene == "PuzzlePlay"


def test_in_play_the_mouse_leans_a_stick():
    maze = from_code("classic:15x25:32")
    handheld = power_on("pico-joystick", maze=maze, wire_time=False)
    with contextlib.closing(Window(handheld)) as window:
        click((window.casing.screen.centerx, window.casing.screen.bottom - 2))
        run_frames(window)
        assert Bot(handheld).walk.world.moves > 0
