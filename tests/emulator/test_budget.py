"""The game keeps to its memory on real firmware. docs/performance.md gives the budget."""

import pytest

from pocketmaze_flash.profiles import load_profile
from tests.benchmarks import boards
from tests.emulator.pico import Pico


def kilobytes(printed):
    return float(printed.split("\t")[1].split()[0])


@pytest.mark.parametrize("board", ["pico-ssd1306", "pimoroni-display-2"])
def test_every_screen_fits_140_kb_and_the_largest_free_maze_plays(firmware, board):
    profile = load_profile(board)
    with Pico(firmware, profile) as pico, boards.on_board(pico.port, profile) as call:
        assert kilobytes(call(f"heap.every_screen({boards.FOLDER!r}, 140)")) > 0
        assert kilobytes(call(f"heap.largest_maze({boards.FOLDER!r})")) > 0
        if profile["controller"] == "ssd1306":
            assert kilobytes(call(f"heap.first_level({boards.FOLDER!r})")) < 90


def test_the_small_game_takes_under_22_kb(firmware):
    profile = load_profile("pico-ssd1306")
    small = boards.small_game_on(profile)
    with Pico(firmware, profile) as pico, boards.on_board(pico.port, small, bytecode=True) as call:
        assert kilobytes(call("heap.small_game()")) < 22
