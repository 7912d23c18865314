"""What fits on real firmware. docs/performance.md gives the budget, and where it is missed."""

import pytest

from pocketmaze import STYLES
from pocketmaze.game.progress import INSIDE
from pocketmaze_flash.profiles import load_profile
from tests.benchmarks import boards
from tests.emulator.pico import Pico


def kilobytes(printed):
    return float(printed.split("\t")[1].split()[0])


def check_fits(firmware, board, *calls):
    profile = load_profile(board)
    with Pico(firmware, profile) as pico, boards.on_board(pico.port, profile) as call:
        for name, *arguments in calls:
            assert kilobytes(call(f"heap.{name}{(boards.FOLDER, *arguments)}")) > 4, name


def test_in_mono_a_large_level_fits_160_kb_and_159x159_plays(firmware):
    check_fits(firmware, "pico-ssd1306", ("largest_level", 160, 0), ("largest_maze", 159, True))


def test_in_colour_both_views_and_the_campaign_fit_190_kb_and_95x95_plays(firmware):
    calls = ("largest_level", 190, INSIDE), ("whole_campaign", 190)
    check_fits(firmware, "waveshare-1.3", ("largest_maze", 95, True, True), *calls)


def test_the_installed_library_with_any_one_style_takes_under_13_kb(firmware):
    with Pico(firmware, load_profile("pico-ssd1306")) as pico:
        assert "kernels as armv6m machine code" in boards.flash_library(pico.port)
        for style in STYLES:
            assert 4 < kilobytes(boards.measure_import(pico.port, style)) < 13, style


missed = pytest.mark.xfail(strict=True, reason="a target that docs/performance.md gives as missed")


@missed
def test_the_first_level_in_mono_takes_under_90_kb(firmware):
    profile = load_profile("pico-ssd1306")
    with Pico(firmware, profile) as pico, boards.on_board(pico.port, profile) as call:
        assert kilobytes(call(f"heap.first_level({boards.FOLDER!r})")) < 90


@missed
def test_in_mono_a_large_level_fits_140_kb(firmware):
    check_fits(firmware, "pico-ssd1306", ("largest_level", 140, 0))


@missed
@pytest.mark.parametrize(
    "call", [("every_screen", 140), ("largest_level", 140, 0), ("largest_maze", 255, False)]
)
def test_in_colour_every_screen_fits_140_kb_and_255x255_plays(firmware, call):
    check_fits(firmware, "waveshare-1.3", call)


@pytest.mark.parametrize("most", [25, pytest.param(22, marks=missed)])
def test_the_small_game_takes_under_so_many_kb(firmware, most):
    profile = load_profile("pico-ssd1306")
    small = boards.small_game_on(profile)
    with Pico(firmware, profile) as pico, boards.on_board(pico.port, small, bytecode=True) as call:
        assert kilobytes(call("heap.small_game()")) < most
