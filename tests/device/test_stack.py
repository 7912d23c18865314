"""A Pico has 7,900 bytes of stack, and an import inside an import soon uses them up."""

import subprocess
import sys

import pytest

from tests.support.micropython import ROOT

# That leaves 1,800 for the launcher and the main loop on a Thumby, and room for a call more.
BUDGET = 5600
WALK = "right down"


@pytest.mark.parametrize(
    "sittings",
    [
        [["PLAY", "right", "a", "HINT"], ["RESUME"], ["WORLD MAP", "a", "a"]],
        [["999 MAZES", "PLAY", WALK, "a", "MAP"], ["RESUME"], ["999 MAZES", "PLAY", "REPLACE IT"]],
        [["FREE PLAY", "LOOPS", "GEMS", "FOG", "PLAY", WALK, "a", "HINT"], ["RESUME"]],
        [["TIME ATTACK", "START", WALK], ["RESUME"], ["2002 MAZES", "a"]],
        [["BUILD A LEVEL", "FROM A MAZE", "hold:a", "TRY IT"], ["MY MAZES"]],
    ],
    ids=lambda sittings: sittings[0][0],
)
def test_each_way_into_a_game_fits_the_stack_with_no_code_loaded(sittings, tmp_path):
    for steps in sittings:
        command = [sys.executable, "-m", "tests.support.stack", tmp_path, *steps]
        used, calls = subprocess.check_output(command, cwd=ROOT, text=True).split(" ", 1)
        assert 3000 < int(used) <= BUDGET, calls
