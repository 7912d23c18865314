import gc
import weakref

import pytest

from pocketmaze_device import testcard
from pocketmaze_flash.profiles import board_names, load_profile
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
from tests.support.playing import D_PAD, FOUR_BUTTONS, player, power_on


@pytest.mark.parametrize("board", [D_PAD, FOUR_BUTTONS, "pico-nokia5110"])
def test_left_alone_it_pauses_saves_and_sleeps_and_the_waking_press_does_no_more(board, tmp_path):
    handheld = power_on(board, save=tmp_path / "save")
    bot = Bot(handheld)
    bot.jump_to(3)
    bot.move()
    handheld.advance(61000)
    assert (bot.scene, handheld.panel.lit) == ("Pause", False)
    assert (tmp_path / "save").exists()
    handheld.tap("right")
    assert (bot.scene, handheld.panel.lit) == ("Pause", True)
    woken = handheld.glass()
    handheld.console.view.refresh(True)
    assert handheld.glass() == woken
    handheld.tap("right")
    assert bot.playing


def test_sounds_are_short_and_can_be_muted():
    handheld = power_on()
    bot, tones = Bot(handheld), handheld.circuit.tones
    bot.play_mazes(1)
    handheld.advance(600)
    assert len({hertz for _, hertz in tones}) > 3
    assert tones[-1][1] == 0
    for label in ("MAIN MENU", "SETTINGS", "SOUND"):
        bot.choose(label)
    handheld.advance(100)
    tones.clear()
    bot.choose("DONE")
    bot.play_mazes(1)
    assert not tones


@pytest.mark.parametrize("board", [D_PAD, "waveshare-1.3"])
def test_a_loose_wire_pauses_and_saves_and_play_goes_on_once_it_is_mended(board, tmp_path, capsys):
    handheld = power_on(board, save=tmp_path / "save")
    bot = Bot(handheld)
    handheld.press("right" if bot.jump_to(4).world.mole.heading == 3 else "down")
    handheld.advance(100)
    handheld.circuit.loosen_wire()
    handheld.advance(2000)
    handheld.hold("a", 600)
    assert capsys.readouterr().out.count("Check its wires") == 1
    assert bot.scene == "Pause"
    handheld.circuit.mend_wire()
    handheld.advance(1000)
    assert handheld.panel.lit
    picture, spot = handheld.glass(), bot.place
    again = player(board, save=tmp_path / "save")
    again.choose("RESUME")
    again.pause()
    assert (again.handheld.glass(), again.place) == (picture, spot)


TOO_BIG = """
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
handheld = Handheld({profile!r}, count_only=True)
game = handheld.start("save").game
handheld.settle()
bot = Bot(handheld)
choices = game.progress.free_play
choices.width = choices.height = 372
bot.choose("FREE PLAY", "PLAY")
bot.move(3)
bot.pause()
place = bot.place
{too_much}
print(game.scene.title)
while bot.scene not in ("Title", "Play"):
    bot.back()
if not bot.playing:
    bot.choose("RESUME")
print(bot.playing and bot.place == place)
"""
LARGER_MAZE = """
choices.width = choices.height = 1023
bot.choose("MAIN MENU", "FREE PLAY", "PLAY", "REPLACE IT")
"""
HINT_WITH_NO_ROOM = """
from pocketmaze import search
search.array = lambda *_: bytearray(1 << 20)  # a queue that does not fit
bot.choose("HINT")
"""


@pytest.mark.parametrize("too_much", [LARGER_MAZE, HINT_WITH_NO_ROOM], ids=["maze", "hint"])
def test_running_out_of_memory_gets_a_message_and_the_paused_maze_stays(
    micropython, tmp_path, too_much
):
    source = TOO_BIG.format(profile=load_profile(D_PAD), too_much=too_much)
    assert micropython(source, heap="900K", cwd=tmp_path).splitlines() == ["TOO BIG", "True"]


def test_a_view_that_does_not_fit_is_left_for_the_title_and_the_walk_is_kept(monkeypatch):
    bot = player(D_PAD)
    bot.jump_to(5)
    bot.move(2)
    place = bot.place

    def no_room(*_):
        raise MemoryError

    monkeypatch.setattr("pocketmaze.view.inside_view.InsideView", no_room)
    bot.pause()
    bot.choose("SETTINGS", "VIEW", "DONE", "RESUME")
    assert bot.game.scene.title == "TOO BIG"
    bot.back()
    bot.choose("SETTINGS", "VIEW", "DONE", "RESUME")
    assert bot.playing
    assert bot.place == place


def test_the_old_view_is_let_go_before_the_next_is_made(monkeypatch):
    bot = player(D_PAD)
    bot.jump_to(5)
    screens, old, alive = bot.handheld.console.screens, weakref.ref(bot.handheld.console.view), []
    make_page = screens.page

    def look_and_make_page(page):
        gc.collect()
        alive.append(old() is not None)
        return make_page(page)

    monkeypatch.setattr(screens, "page", look_and_make_page)
    bot.pause()
    assert alive == [False]


def test_each_power_on_has_its_own_seed():
    seeds = {Handheld(load_profile(D_PAD)).start(seed=None).game.seed for _ in range(5)}
    assert len(seeds) > 2


@pytest.mark.parametrize("board", board_names())
def test_the_test_card_shows_edges_colours_and_each_button(board, capsys):
    profile = load_profile(board)
    handheld = Handheld(profile)
    card = testcard.Card(profile)
    handheld.advance(200)
    glass, width = handheld.glass(), profile["width"]
    pixels = [glass[at : at + 3] for at in range(0, len(glass), 3)]
    if rim := (width - card.canvas.width) // 2:  # a round glass has the card in a square
        inside = range(rim, width - rim)
        pixels, width = [pixels[y * width + x] for y in inside for x in inside], len(inside)
    edges = {*pixels[:width], *pixels[-width:], *pixels[::width], *pixels[width - 1 :: width]}
    assert len(edges) == 1
    assert pixels[width + 1] not in edges
    if card.canvas.display.colour:
        red, green, blue = map(pixels.index, (b"\xff\0\0", b"\0\xff\0", b"\0\0\xff"))
        assert red < green < blue
    pictures = {glass}
    for name in profile["buttons"]:
        handheld.press(name)
        card.refresh(False)
        handheld.release(name)
        pictures.add(handheld.glass())
    assert len(pictures) == len(profile["buttons"]) + 1
    assert capsys.readouterr().out.split()[1::2] == list(profile["buttons"])
