import itertools

import pygame
import pytest

from pocketmaze_device import control_names
from pocketmaze_flash.profiles import board_names, load_profile
from pocketmaze_sim.window.casing import Casing
from pocketmaze_sim.window.keys import QUIT_KEY, SCREENSHOT_KEY, keys_for


@pytest.mark.parametrize("board", board_names())
def test_every_board_fits_a_small_desktop_at_a_whole_scale_with_nothing_overlapping(board):
    pygame.display.init()
    pygame.font.init()
    profile = load_profile(board)
    casing = Casing(profile, (1024, 600))
    scale = casing.screen.width // profile["width"]
    assert casing.screen.size == (profile["width"] * scale, profile["height"] * scale)
    window = pygame.Rect((0, 0), casing.size)
    assert pygame.Rect(0, 0, 1024, 600).contains(window)
    parts = [casing.screen, *(casing.buttons[name] for name in profile["buttons"])]
    assert all(window.contains(part) for part in parts)
    assert not any(one.colliderect(other) for one, other in itertools.combinations(parts, 2))


@pytest.mark.parametrize("board", board_names())
def test_no_key_has_two_jobs_and_arrows_and_wasd_all_work(board):
    keys = [key for keys in keys_for(control_names(load_profile(board))).values() for key in keys]
    assert len({*keys, QUIT_KEY, SCREENSHOT_KEY}) == len(keys) + 2
    assert {pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, *b"wasd"} <= set(keys)
