"""`STRESS=1` makes this a million presses in all."""

import os

import pytest

from pocketmaze_flash.profiles import board_names, load_profile
from tests.support.micropython import ROOT

PRESSES = 77000 if os.environ.get("STRESS") else 600
SCENES = sorted(path.stem for path in (ROOT / "shared/pocketmaze/game/scenes").glob("[a-z]*.py"))


@pytest.mark.parametrize("board", board_names())
def test_random_presses_break_nothing(micropython, board, tmp_path):
    printed = micropython(
        f"""
from tests.support.monkey import batter
from pocketmaze_sim import standins
standins.install()
# Load everything first, so that any growth of the heap is a leak.
for scene in {SCENES}:
    __import__("pocketmaze.game.scenes." + scene)
for view in ("map_view", "page_view", "tutorial_view", "walk_view"):
    __import__("pocketmaze.view." + view)
for style in ("classic", "winding", "uniform"):
    __import__("pocketmaze.styles." + style)
import pocketmaze.game.campaign
scenes, heap = batter({load_profile(board)!r}, {PRESSES}, {board_names().index(board)})
print(len(scenes), max(heap) - heap[0])
""",
        heap="2M",
        cwd=tmp_path,
        timeout=3000,
    )
    print(printed)
    scenes, growth = map(int, printed.split())
    assert scenes >= 3
    assert growth < 2048
