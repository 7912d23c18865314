"""Screenshots. `RECORD=1 make test` renews them; a failure leaves a picture of the difference."""

import os
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from pocketmaze import RIGHT, generate
from pocketmaze.game.maze_levels import TIPS
from pocketmaze.game.tiles import KEY
from pocketmaze.view.canvas import Canvas
from pocketmaze.view.map_view import MARKED
from pocketmaze.view.names import MARKERS, POINTER
from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
from tests.support.micropython import ROOT
from tests.support.playing import DISTINCT_BOARDS, player
from tests.support.tour import tour

COLUMNS, MARGIN = 6, 4


def contact_sheet(pictures):
    width, height = (side + MARGIN for side in pictures[0].size)
    sheet = Image.new("RGB", (COLUMNS * width, -(-len(pictures) // COLUMNS) * height), "grey")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % COLUMNS * width, index // COLUMNS * height))
    return sheet


@pytest.mark.parametrize(
    "board", ["thumby", "pico-ssd1306", "waveshare-1.44", "pimoroni-display-2"]
)
def test_every_screen_looks_as_recorded(board, tmp_path):
    handheld = Handheld(load_profile(board), wire_time=False)
    size = handheld.profile["width"], handheld.profile["height"]
    sheet = contact_sheet(
        [Image.frombytes("RGB", size, handheld.glass()) for _ in tour(handheld, tmp_path)]
    )
    path = Path(__file__).with_name("screens") / f"{board}.png"
    if os.environ.get("RECORD"):
        sheet.save(path, optimize=True)
    difference = ImageChops.difference(sheet, Image.open(path).convert("RGB"))
    if difference.getbbox():
        shown = ROOT / "build" / f"difference-{board}.png"
        shown.parent.mkdir(exist_ok=True)
        mask = difference.convert("L").point(lambda value: 255 * bool(value))
        sheet.paste("magenta", mask=mask)
        sheet.save(shown)
        pytest.fail(f"the screens have changed: see {shown}")


@pytest.mark.parametrize("board", DISTINCT_BOARDS)
def test_no_text_is_clipped_overlaps_or_lacks_a_letter(board, tmp_path, monkeypatch):
    texts = {}
    paint = Canvas.text

    def note(canvas, symbols, x, y, ink, scale):
        if len(symbols) > 1:
            text = bytes(symbols).decode()
            for word in re.finditer(r"[^ ]+( [^ ]+)*", text):
                left = x + word.start() * canvas.pitch * scale
                right = x + (word.end() * canvas.pitch - 1) * scale
                texts[y, left] = (word[0], left, right, y, y + canvas.letter * scale)
            for letter in text.replace(" ", ""):
                start = int.from_bytes(canvas.pictures[2 * ord(letter) :][:2], "little")
                assert canvas.pictures[start], text
        paint(canvas, symbols, x, y, ink, scale)

    def check(name, handheld):
        texts.clear()
        handheld.console.view.refresh(True)
        shown = [box for box in texts.values() if box[0].strip()]
        canvas = handheld.console.screens.canvas
        for text, left, right, top, bottom in shown:
            assert left >= 0 and right <= canvas.width, (name, text)
            assert top >= 0 and bottom <= canvas.height, (name, text)
            for other in shown:
                apart = right < other[1] or other[2] < left or bottom <= other[3] or other[4] <= top
                assert apart or other[1:4:2] == (left, top), (name, text, other[0])
        return len(shown)

    monkeypatch.setattr(Canvas, "text", note)
    seen = 0
    handheld = Handheld(load_profile(board), wire_time=False, count_only=True)
    for name in tour(handheld, tmp_path):
        page = handheld.console.game.scene
        seen += check(name, handheld)
        for cursor in range(3, len(getattr(page, "items", ())), 3):
            before, page.cursor = page.cursor, cursor
            check(name, handheld)
            page.cursor = before
    for level in TIPS:
        Bot(handheld).jump_to(level)
        check(level, handheld)
    for level in range(1, 61):
        Bot(handheld).jump_to_puzzle(level)
        check(level, handheld)
        assert len(handheld.console.game.scene.tip) <= handheld.console.view.status.columns
    assert seen > 60


def test_an_exit_off_the_screen_has_a_marker_and_one_in_view_has_none():
    bot = player("waveshare-1.3")
    bot.jump_to(61)
    view = bot.handheld.console.view
    assert (view.marker.picture[0], view.marker.x, view.marker.y) == (POINTER + RIGHT, 224, 224)
    bot.jump_to(1)
    assert bot.handheld.console.view.marker.y < 0


def test_the_map_shows_nothing_that_the_fog_hides():
    pictures = []
    for seed in (1, 2):
        bot = player("waveshare-1.3")
        walk = bot.jump_to(12)
        for block, tile in enumerate(walk.world.tiles):
            if tile in (0, 1) and not walk.can_see(block):
                walk.world.tiles[block] = (block // seed) % 2
        bot.handheld.tap("x")
        pictures.append(bot.handheld.glass())
    assert pictures[0] == pictures[1]


def test_while_the_exit_is_locked_the_arrow_points_at_the_key():
    bot = player("thumby", count_only=True)
    walk = bot.jump_to(61)
    view = bot.handheld.console.view
    assert walk.world.tiles[view.goal] == KEY
    while walk.world.locked:
        bot.move()
    assert view.goal == walk.world.exit


def test_the_map_has_an_arrow_for_an_exit_beyond_its_edge():
    bot = player("thumby", maze=generate(255, 31))
    bot.game.scene.show_map()
    bot.handheld.settle()
    shown = [MARKED[marker.symbol[0] - MARKERS] for marker in bot.handheld.console.view.markers]
    assert shown == [POINTER + RIGHT, ord("@")]


@pytest.mark.parametrize("board", ["thumby", "waveshare-1.3"])
def test_the_map_shows_a_hint(board):
    pictures = set()
    for has_hint in (False, True):
        bot = player(board)
        bot.jump_to(8)
        for action in (bot.game.scene.hint,) * has_hint + (bot.game.scene.show_map,):
            action()
        bot.handheld.settle()
        pictures.add(bot.handheld.glass())
    assert len(pictures) == 2


def test_steps_are_shown_in_play():
    bot = player(count_only=True)
    walk = bot.jump_to(8)
    bot.move(2)
    assert bytes(bot.handheld.console.view.status.gold).split() == [b"%d/147" % walk.world.moves]


def test_small_letters_are_drawn_as_capitals_and_others_as_blanks():
    pictures = set()
    for text in ("ABC XYZ  !", "abc xyz é!"):
        bot = player("thumby")
        bot.game.tell(text, text)
        bot.handheld.settle()
        pictures.add(bot.handheld.glass())
    assert len(pictures) == 1
