"""`STRESS=1` makes this a million presses in all."""

import os

import pytest

from pocketmaze_flash import manifest
from pocketmaze_flash.profiles import load_profile
from tests.support.playing import DISTINCT_BOARDS

PRESSES = 84000 if os.environ.get("STRESS") else 600


@pytest.mark.parametrize("board", DISTINCT_BOARDS)
def test_random_presses_break_nothing(micropython, board, tmp_path):
    modules = [
        path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for path in manifest.game(load_profile(board))
        if path.endswith(".py") and not path.endswith(("profile.py", "dma.py"))
    ]
    printed = micropython(
        f"""
from tests.support.monkey import batter
from pocketmaze_sim import standins
standins.install()
# Load everything first, so that any growth of the heap is a leak.
for module in {modules}:
    __import__(module)
scenes, heap = batter({load_profile(board)!r}, {PRESSES}, {DISTINCT_BOARDS.index(board)})
print(len(scenes), max(heap[1:]) - heap[1])  # the first tenth is for warming up
""",
        heap="2M",
        cwd=tmp_path,
        timeout=3000,
    )
    print(printed)
    scenes, growth = map(int, printed.split())
    assert scenes >= 3
    assert growth < 2048
