"""The examples in the docs are true."""

import re
import sys
import types

import pytest

from pocketmaze import generate
from pocketmaze.text import parse_maze
from pocketmaze.view.draw import draw_maze
from tests.support.micropython import ROOT
from tests.support.playing import player

LIBRARY = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", LIBRARY, re.DOTALL)
PRINTING = [example for example in EXAMPLES if example[1]]
(DISPLAY_EXAMPLE,) = [source for source, printed in EXAMPLES if not printed]

# Like micropython-lib's driver, this is a real FrameBuffer with `width`, `height` and `show`.
SSD1306 = """
import framebuf

class SSD1306_I2C(framebuf.FrameBuffer):
    def __init__(self, width, height, i2c):
        self.width, self.height = width, height
        super().__init__(bytearray(width * height // 8), width, height, framebuf.MONO_VLSB)

    def show(self):
        for y in range(self.height):
            print("".join(str(self.pixel(x, y)) for x in range(self.width)))
"""


@pytest.mark.parametrize(("source", "printed"), PRINTING, ids=range(len(PRINTING)))
def test_library_example_prints_what_the_page_shows(source, printed, capsys, micropython):
    exec(source, {})
    assert capsys.readouterr().out == printed
    assert micropython(source) == printed


def test_ten_lines_draw_a_maze_on_an_ssd1306_object(micropython, tmp_path):
    class Expected:
        def __init__(self):
            self.rows = [["?"] * 128 for _ in range(64)]

        def fill_rect(self, x, y, width, height, colour):
            for row in self.rows[y : y + height]:
                row[x : x + width] = str(colour) * width

    expected = Expected()
    draw_maze(expected, generate(19, 9, seed=7), 0, 0, 128, 64, centre=True)
    (tmp_path / "ssd1306.py").write_text(SSD1306)
    power_on = "from pocketmaze_sim import standins; standins.install()\n"
    shown = micropython(
        power_on + DISPLAY_EXAMPLE, path=[ROOT / "shared", ROOT / "simulator", tmp_path]
    )
    assert shown.split() == ["".join(row) for row in expected.rows]
    assert len(DISPLAY_EXAMPLE.splitlines()) <= 10


def test_maze_file_examples_are_read():
    page = (ROOT / "docs" / "maze-files.md").read_text(encoding="utf-8")
    mazes = map(parse_maze, re.findall(r"```text\n(.*?)```", page, re.DOTALL))
    assert [(maze.width, maze.height) for maze in mazes] == [(9, 6), (7, 5), (4, 3), (5, 3)]


def test_the_screen_in_making_it_your_own_works(monkeypatch):
    page = (ROOT / "docs" / "your-own.md").read_text(encoding="utf-8")
    module, method = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    dice, title = types.ModuleType("dice"), {}
    exec(module, vars(dice))
    exec(method, title)
    monkeypatch.setitem(sys.modules, "pocketmaze.game.scenes.dice", dice)
    bot = player()
    title["dice"](bot.game.scene)
    bot.choose("THROW")
    assert bot.game.scene.items[0].note in "123456"
    bot.choose("DONE")
    assert bot.scene == "Title"
