"""Typed digits, gamepads, the mouse and the focus. The events are posted as SDL would post them."""

import contextlib

import pygame
import pytest

from pocketmaze.codes import from_code
from pocketmaze.game.scenes import Page
from pocketmaze_sim.window import Window
from pocketmaze_sim.window.keys import key_labels
from tests.support.bot import Bot
from tests.support.playing import D_PAD, DISTINCT_BOARDS, TWO_BUTTONS, player, power_on

MAZE = "classic:15x25:32"


class Desk:
    def __init__(self, window, bot):
        self.window, self.bot = window, bot

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))
        for _ in range(8):
            self.window.frame()
        self.bot.handheld.settle()

    def type(self, *keys):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key)
            self.post(pygame.KEYUP, key=key)

    def press_pad(self, button):
        self.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        self.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)

    def lean(self, down):
        axis = pygame.CONTROLLER_AXIS_LEFTY
        self.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=down)

    def drag(self, *places):
        """Each place is in hundredths of the screen."""
        screen = self.window.casing.screen
        path = [(screen.x + screen.w * x // 100, screen.y + screen.h * y // 100) for x, y in places]
        self.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=path[0])
        for position in path[1:]:
            self.post(pygame.MOUSEMOTION, pos=position)
        self.post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=path[-1])


@contextlib.contextmanager
def at_desk(board=D_PAD, **options):
    bot = player(board, wire_time=False, **options)
    with contextlib.closing(Window(bot.handheld)) as window:
        window.frame()
        yield Desk(window, bot)


def place_after(*buttons):
    handheld = power_on(maze=from_code(MAZE))
    for button in buttons:
        handheld.tap(button)
    return Bot(handheld).place


def test_prompts_name_the_keys_until_a_gamepad_is_used():
    with at_desk("waveshare-1.3") as desk:
        title = desk.bot.game.scene
        with_keys = desk.bot.handheld.glass()
        assert title.legend.endswith("ENTER OK")
        desk.press_pad(pygame.CONTROLLER_BUTTON_X)
        assert title.legend.endswith(" A OK")
        assert desk.bot.handheld.glass() != with_keys
        desk.type(pygame.K_c)
        assert title.legend.endswith("ENTER OK")


@pytest.mark.parametrize("board", DISTINCT_BOARDS)
def test_prompts_with_the_names_of_keys_fit_the_screen(board):
    handheld = power_on(board, wire_time=False)
    handheld.name_buttons(key_labels(handheld.control_names))
    controls, canvas = handheld.console.game.controls, handheld.console.screens.canvas
    tips = controls.move_tip, controls.pause_tip, controls.undo_tip, controls.wait_tip
    for text in (Page(handheld.console.game).legend, *tips):
        assert len(text) <= canvas.width // (canvas.pitch * canvas.scale), text


def test_a_seed_is_typed_and_rubbed_out():
    with at_desk() as desk:
        desk.bot.choose("FREE PLAY", "SEED")
        desk.type(pygame.K_MINUS, pygame.K_4, pygame.K_9, pygame.K_BACKSPACE, pygame.K_KP7)
        desk.type(pygame.K_RETURN)
        assert desk.bot.game.progress.free_play.seed == -47


def test_a_gamepad_walks_by_its_stick_and_its_d_pad():
    with at_desk(maze=from_code(MAZE)) as desk:
        desk.lean(8000)  # a stick at rest is seldom quite in the middle
        assert desk.bot.place == place_after()
        desk.lean(32767)
        desk.lean(0)
        assert desk.bot.place == place_after("down") != place_after()
        desk.press_pad(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
        assert desk.bot.place == place_after("down", "left") != place_after("down")


def test_a_gamepad_that_is_unplugged_lets_go():
    with at_desk() as desk:
        desk.lean(32767)
        assert desk.bot.handheld.console.buttons.down
        desk.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
        assert not desk.bot.handheld.console.buttons.down


def test_losing_the_focus_pauses_and_saves(tmp_path):
    with at_desk(maze=from_code(MAZE), save=tmp_path / "save") as desk:
        desk.drag((50, 30), (50, 90))
        desk.post(pygame.WINDOWFOCUSLOST)
        assert desk.bot.scene == "Pause"
        later = player(save=tmp_path / "save")
        later.choose("RESUME")
        assert later.place == place_after("down")


@pytest.mark.parametrize("board", ["waveshare-1.3", "cyd", TWO_BUTTONS])
def test_the_mouse_draws_a_line_of_wall_that_is_undone_in_one_go(board, tmp_path):
    with at_desk(board, save=tmp_path / "save", mazes=tmp_path / "mazes") as desk:
        desk.bot.game.go_home()
        desk.bot.game.follow(["BUILD A LEVEL", "BLANK"])
        desk.bot.handheld.settle()
        draft = desk.bot.game.scene.draft
        desk.drag(*((x, 55) for x in range(35, 66, 5)))
        assert b"###" in draft.letters
        desk.drag((40, 2))
        assert b"#" not in draft.letters
