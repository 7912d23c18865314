"""The game on the owner's own display and buttons, on real MicroPython."""

import re

import pytest

from tests.support.micropython import ROOT, SOURCE_FOLDERS
from tests.support.playing import player

FRAMED, WINDOWED = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/embedding.md").read_text(), re.S
)

# In the style of micropython-lib's: a FrameBuffer that `show` sends whole.
SSD1306 = """
import framebuf
class SSD1306_I2C(framebuf.FrameBuffer):
    def __init__(self, width, height, i2c):
        self.width, self.height, self.buffer = width, height, bytearray(width * height // 8)
        super().__init__(self.buffer, width, height, framebuf.MONO_VLSB)
    def show(self):
        self.glass = bytes(self.buffer)
"""

# Presses come from the simulated clock. The picture is noted once the mole has moved.
PLAYER = """
import utime
def script(presses, note):
    def pressed():
        turn, moment = divmod(utime.ticks_ms(), 1000)
        if turn == 3 and not script_notes:
            script_notes.append(note())
        name, ms = presses[turn] if turn < len(presses) else 1 / 0
        return [name] if 100 < moment < 100 + ms else []
    return pressed
script_notes = []
"""
START = "from pocketmaze_sim import standins\nstandins.install()\n" + PLAYER
TWO_BUTTONS = [("b", 50), ("b", 50), ("", 0), ("a", 700), *[("a", 50)] * 7, ("b", 50)]
TWO_BUTTONS += [("a", 50)] * 11 + [("b", 50)]
D_PAD = [(name, 50) for name in ("a", "down", "", "a", "up", "a", "up", "a")]


def simulated(tmp_path, board):
    (tmp_path / "mine.py").write_text(board)
    bot = player(str(tmp_path / "mine.py"))
    bot.choose("PLAY")
    bot.move()
    return bytes(bot.handheld.panel.ram), bot.walk.world.moves


def moves_saved(tmp_path):
    game = player(save=tmp_path / "save").game
    return game.store.load_walk(game.progress.to_resume).world.moves


def test_the_docs_example_plays_on_a_frame_buffer_and_returns_on_quit(micropython, tmp_path):
    (tmp_path / "ssd1306.py").write_text(SSD1306)
    call = f"script({TWO_BUTTONS}, lambda: display.glass), buttons=pins, folder='.')"
    source = START + FRAMED.replace("pressed, buttons=pins)", call) + "print(script_notes[0].hex())"
    printed = micropython(source, path=[*SOURCE_FOLDERS, tmp_path], cwd=tmp_path)
    ram, moves = simulated(tmp_path, 'BASE = "pico-ssd1306"\nBUTTONS = {"a": 6, "b": 7}')
    columns_mirrored = b"".join(ram[at : at + 128][::-1] for at in range(0, 1024, 128))
    assert bytes.fromhex(printed) in (ram, columns_mirrored)
    assert moves_saved(tmp_path) == moves


COLOUR_DRIVERS = {
    "windowed": """
class Display:
    width, height, buffer = 240, 240, bytearray(240 * 480)
    def blit_buffer(self, pixels, x, y, width, height):
        assert len(pixels) == 2 * width * height and x + width <= 240 and y + height <= 240
        for row in range(height):
            at = 480 * (y + row) + 2 * x
            self.buffer[at : at + 2 * width] = pixels[2 * width * row : 2 * width * (row + 1)]
display = Display()
"""
    + WINDOWED.replace("pressed,", "PRESSED,"),
    "framed": """
import framebuf
class Display(framebuf.FrameBuffer):
    width, height, buffer = 240, 240, bytearray(240 * 480)
    def show(self):
        pass
display = Display(Display.buffer, 240, 240, framebuf.RGB565)
play(display, PRESSED, )
""",
}


@pytest.mark.parametrize("driver", COLOUR_DRIVERS)
def test_a_colour_driver_gets_the_simulators_picture(micropython, tmp_path, driver):
    pressed = f"script({D_PAD}, lambda: bytes(display.buffer)), folder='.'"
    source = START + "from pocketmaze_device.embed import play\n"
    source += COLOUR_DRIVERS[driver].replace("PRESSED", pressed) + "print(script_notes[0].hex())"
    printed = micropython(source, cwd=tmp_path)
    ram, moves = simulated(tmp_path, 'BASE = "picosystem"')
    assert bytes.fromhex(printed) == ram[: 240 * 480]
    assert moves_saved(tmp_path) == moves


@pytest.mark.parametrize(
    ("display", "message"),
    [
        ("Display(bytearray(512), 128, 32, framebuf.MONO_VLSB)", "at least 72x40"),
        ("Display(bytearray(4096), 128, 32, framebuf.GS8)", "must be mono or RGB565"),
        ("object()", "give write="),
    ],
)
def test_a_display_that_will_not_do_is_told_why(micropython, display, message):
    assert message in micropython(f"""{START}
import framebuf
from pocketmaze_device.embed import play
class Display(framebuf.FrameBuffer):
    width, height, show = 128, 32, None
try:
    play({display}, list)
except ValueError as error:
    print(error)
""")
