"""The game of a board with too little memory for the full one."""

import ast

import pytest

import pocketmaze
from pocketmaze import solve
from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import DIRECTIONS
from tests.support.micropython import ROOT

SOURCE = (ROOT / "device/pocketmaze_device/small_game.py").read_text(encoding="utf-8")
COLOUR = 'CONTROLLER = "st7735s"\nWIDTH = 128\nHEIGHT = 128\nX_OFFSET = 1\nY_OFFSET = 2\n'
COLOUR += 'MADCTL = 0x78\nBUS = "spi"\nSCK = 14\nMOSI = 13\nCS = 15\nDC = 4\nBUZZER = None\n'
TWO_BUTTONS = 'BUTTONS = {"a": 0, "b": 2}\n'


def start(tmp_path, wiring):
    (tmp_path / "mine.py").write_text('BASE = "d1-mini"\n' + wiring)
    handheld = Handheld(load_profile(str(tmp_path / "mine.py")), wire_time=False)
    handheld.start(str(tmp_path / "save"))
    return handheld, handheld.small_game


@pytest.mark.parametrize("wiring", ["", TWO_BUTTONS, COLOUR + TWO_BUTTONS])
def test_maze_follows_maze_and_they_grow(tmp_path, wiring):
    handheld, game = start(tmp_path, wiring)
    pictures, sizes = set(), []
    for _ in range(3):
        pictures.add(handheld.glass())
        sizes.append(len(game.maze.data))
        for direction in solve(game.maze):
            while wiring and game.heading != direction:
                handheld.tap("a")
            handheld.tap("b" if wiring else DIRECTIONS[direction])
    assert (game.wins, len(pictures)) == (3, 3)
    assert sizes == sorted(set(sizes))
    assert not (tmp_path / "save").exists()


def test_a_wall_stops_the_player_and_a_held_button_keeps_walking(tmp_path):
    handheld, game = start(tmp_path, "")
    handheld.tap("up")
    assert (game.x, game.y) == (0, 0)
    handheld.hold(DIRECTIONS[solve(game.maze)[0]], 1000)
    assert game.x + game.y >= 2


def test_it_is_short_and_stands_on_the_public_library_alone():
    assert len(SOURCE.splitlines()) < 120
    imports = {
        node.module: {alias.name for alias in node.names}
        for node in ast.parse(SOURCE).body
        if isinstance(node, ast.ImportFrom)
    }
    assert imports.pop("pocketmaze") <= set(pocketmaze.__all__)
    assert imports == {"pocketmaze.view.block": {"draw_block"}}
