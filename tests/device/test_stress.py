"""Random presses in every scene of the game. `STRESS=1` makes long runs, on more boards."""

import ast
import os

import pytest

from pocketmaze_flash.profiles import load_profile
from tests.support.monkey import KINDS_OF_MAZE
from tests.support.playing import DISTINCT_BOARDS
from tests.support.scenes import modules_of, scenes_of
from tests.support.starts import PIECES

STRESS = bool(os.environ.get("STRESS"))
ROUNDS = [4, 20, 120] * 3 if STRESS else [8]  # the presses from each start, in each round
ONE_FOR_EACH_WAY_TO_PLAY = ["waveshare-1.3", "waveshare-1.44", "t-display", "thumby", "cyd"]
ONE_FOR_EACH_WAY_TO_PLAY += ["pico-joystick", "pico-tilt"]


@pytest.mark.parametrize("board", DISTINCT_BOARDS if STRESS else ONE_FOR_EACH_WAY_TO_PLAY)
def test_random_presses_in_every_scene_break_nothing_and_leak_nothing(micropython, board, tmp_path):
    profile = load_profile(board)
    to_meet = {*scenes_of(profile), *KINDS_OF_MAZE, *(piece.name for piece in PIECES)}
    printed = micropython(
        f"""
from pocketmaze_sim import standins
standins.install()
# Load everything first, so that any growth of the heap is a leak.
for module in {modules_of(profile)}:
    __import__(module)
from tests.support.monkey import Monkey
monkey = Monkey({profile!r}, {DISTINCT_BOARDS.index(board)}, {to_meet})
monkey.batter(3)  # which leaves a draft, best times and settings, as any player would
first = most = monkey.heap_at_rest()
for presses in {ROUNDS}:
    monkey.batter(presses)
    most = max(most, monkey.heap_at_rest())
print((monkey.presses, most - first, sorted(monkey.unmet)))
""",
        heap="2M",
        cwd=tmp_path,
        timeout=10 * sum(ROUNDS),
    )
    presses, growth, unmet = ast.literal_eval(printed)
    print(f"{presses} presses; the heap grew by {growth} bytes")
    assert unmet == [], "add a way there to tests/support/starts.py"
    assert growth < 1024
