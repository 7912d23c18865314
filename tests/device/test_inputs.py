"""Three buttons, active-high buttons, a stick, tilt and touch, worked at their pins or bus."""

import pytest

from pocketmaze import DOWN, RIGHT
from pocketmaze.game.progress import INSIDE
from pocketmaze_device import thumby
from pocketmaze_device.inputs.calibration import TARGETS
from pocketmaze_device.testcard import Card
from pocketmaze_flash.levels import parse_level
from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
from tests.support.playing import drawn, player, power_on

ROOM = (".....", ".....", "..S..", ".....", "....E")
OWN_BOARDS = {
    "three buttons": 'BASE = "pico-ssd1306"\nBUTTONS = {"a": 2, "b": 3, "c": 4}',
    "active high": 'BASE = "pico-ssd1306"\nACTIVE_HIGH = True',
    "active high on an esp32": 'BASE = "t-display"\nACTIVE_HIGH = True',
    "a stick on its side": 'BASE = "pico-joystick"\nAXES = "-y x"',
    "a sensor on its own bus": 'BASE = "pico-tilt"\nTILT = {"sda": 0, "scl": 1}\nAXES = "y -x"',
    "touch with no button": 'BASE = "cyd"\nBUTTONS = {}\nROTATION = 90',
    "an rp2350": 'BASE = "waveshare-1.3"\nCHIP = "rp2350"\nBUZZER = 47',
}


@pytest.fixture
def own(tmp_path):
    def own(text):
        (tmp_path / "mine.py").write_text(text)
        return str(tmp_path / "mine.py")

    return own


@pytest.mark.parametrize("board", ["pico-joystick", "pico-tilt", "cyd", *OWN_BOARDS])
def test_a_puzzle_is_won_with_three_stars(board, own):
    bot = player(own(OWN_BOARDS[board]) if board in OWN_BOARDS else board, count_only=True)
    bot.choose("PLAY")
    bot.finish()
    assert bot.game.scene.stars == 3


def test_a_third_button_turns_and_picks_the_other_way(own):
    bot = player(own(OWN_BOARDS["three buttons"]), count_only=True)
    bot.handheld.tap("c")
    assert bot.labels[bot.game.scene.cursor] == "HELP"
    bot = player(own(OWN_BOARDS["three buttons"]), maze=drawn(*ROOM))
    headings = [bot.handheld.tap(name) or bot.walk.world.mole.heading for name in "ccaaa"]
    assert headings == [3, 0, 3, 2, 1]


def test_an_active_high_button_is_up_while_its_pin_is_low(own):
    bot = player(own(OWN_BOARDS["active high"]))
    circuit = bot.handheld.circuit
    assert (circuit.read(6), bot.handheld.console.buttons.down) == (0, 0)
    bot.handheld.press("a")
    assert circuit.read(6) == 1


def presses_while(bot, part, leans):
    """Return the directions that the game is given, as the part is leant each way in turn."""
    given = []
    bot.handheld.console.buttons.put = given.append
    for part.right, part.down in leans:
        bot.handheld.advance(50)
    return given


@pytest.mark.parametrize("board", ["pico-joystick", "pico-tilt"])
def test_a_lean_has_a_dead_zone_and_does_not_flicker_at_its_edge_or_on_a_diagonal(board):
    bot = player(board, count_only=True)
    part = bot.handheld.circuit.stick or bot.handheld.circuit.tilt
    assert presses_while(bot, part, [(35, -30), (-35, 35), (0, 0)]) == []
    wobble = [(55, 0), (38, 0), (55, 0), (70, 75), (75, 70), (70, 75), (20, 90), (0, 0), (55, 0)]
    assert presses_while(bot, part, wobble) == [RIGHT, DOWN, RIGHT]


@pytest.mark.parametrize("held", [0, 100])
def test_a_stick_is_centred_where_it_rests_unless_it_is_held_over_at_power_on(held):
    handheld = Handheld(load_profile("pico-joystick"), count_only=True)
    stick = handheld.circuit.stick
    stick.rest_x, stick.right = 32768 if held else 22000, held
    handheld.start()
    handheld.settle()
    assert presses_while(Bot(handheld), stick, [(0, 0), (-20, 0), (0, 100)]) == [DOWN]


def test_level_is_how_the_player_held_it_and_can_be_set_again():
    handheld = Handheld(load_profile("pico-tilt"), count_only=True)
    tilt, bot = handheld.circuit.tilt, Bot(handheld.start() and handheld)
    handheld.settle()
    tilt.rest_down = 150
    handheld.advance(200)
    assert bot.scene == "Levelling"
    handheld.tap("a")
    handheld.advance(200)
    assert (bot.scene, bot.game.scene.cursor) == ("Title", 0)
    bot.choose("SETTINGS", "SET LEVEL")
    tilt.rest_down = 0
    handheld.tap("a")
    assert presses_while(bot, tilt, [(0, 0), (0, 100)]) == [DOWN]


@pytest.mark.parametrize("address", [0x69, 0x50])
def test_a_tilt_sensor_is_found_at_either_address_or_named(address):
    handheld = Handheld(load_profile("pico-tilt"), count_only=True)
    handheld.circuit.tilt.address = address
    if address == 0x69:
        assert handheld.start().sensor.address == address
    else:
        with pytest.raises(OSError, match=r"no MPU-6050 answers on I2C \(SDA on pin 14"):
            handheld.start()


def tap_item(bot, label):
    view, index = bot.handheld.console.view, bot.labels.index(label)
    ((_, left, top, right, bottom),) = [place for place in view.places if place[0] == index]
    bot.handheld.tap_screen((left + right) // 2, (top + bottom) // 2)


@pytest.mark.parametrize("is_swapped", [False, True])
@pytest.mark.parametrize("is_mirrored", [False, True])
def test_touch_is_calibrated_once_however_the_panel_is_mounted(tmp_path, is_swapped, is_mirrored):
    for first_scene in ("Calibrating", "Title"):
        handheld = Handheld(load_profile("cyd"), count_only=True)
        vars(handheld.circuit.touch).update(is_swapped=is_swapped, is_mirrored=is_mirrored)
        bot = Bot(handheld.start(str(tmp_path / "save")) and handheld)
        handheld.settle()
        assert bot.scene == first_scene
        handheld.get_ready()
        for label in ("WORLD MAP", "THE CELLAR", "1-3 IS NEW"):
            tap_item(bot, label)
        assert bot.walk.level == 3


def test_a_calibration_with_a_stray_touch_starts_again():
    handheld = Handheld(load_profile("cyd"), count_only=True)
    bot = Bot(handheld.start() and handheld)
    handheld.settle()
    for across, down in (TARGETS[0], (5, 1), *TARGETS[2:]):
        handheld.tap_screen(40 * across, 30 * down)
    assert bot.game.scene.lines == ("MISSED. ONCE MORE",)
    handheld.get_ready()
    assert bot.scene == "Title"


def test_a_tap_beside_the_mole_moves_on_it_waits_and_a_hold_undoes():
    bot = player("cyd", maze=parse_level(".....#F\n..S..##\n....E##"), count_only=True)
    handheld = bot.handheld

    def tap_from_mole(across, down, ms=40):
        mole = handheld.console.view.mole
        handheld.tap_screen(mole.x + 8 + across, mole.y + 8 + down, ms)
        return *bot.place, bot.walk.world.moves

    assert tap_from_mole(-90, 10) == (1, 1, 1)
    assert tap_from_mole(5, -30) == (1, 0, 2)
    assert tap_from_mole(2, 2) == (1, 0, 3)
    assert tap_from_mole(40, 40, 1400) == (1, 1, 1)
    handheld.tap_screen(160, 5)
    assert bot.scene == "Pause"
    handheld.tap_screen(160, 5)
    assert bot.playing


def test_touch_steers_from_inside_and_at_a_dark_screen_only_wakes_it():
    bot = player("cyd", count_only=True)
    bot.game.progress.settings = INSIDE
    mole = bot.jump_to(1).world.mole
    bot.handheld.tap_screen(20, 120)
    assert mole.heading == RIGHT
    bot.handheld.advance(61000)
    tap_item(bot, "MAP")
    assert (bot.scene, bot.handheld.console.lit) == ("Pause", True)


@pytest.mark.parametrize("board", ["pico-joystick", "pico-tilt", "cyd"])
def test_the_test_card_shows_a_sensor(board):
    handheld = Handheld(load_profile(board))
    card = Card(handheld.profile)
    pictures = {handheld.glass()}
    for direction in ("left", "down"):
        handheld.press(direction)
        for _ in range(2):  # a swipe moves on from where it is first seen
            handheld.advance(50)
            card.refresh(False)
        pictures.add(handheld.glass())
        handheld.release(direction)
    assert len(pictures) == 3


@pytest.mark.parametrize("board", ["pico-joystick", "pico-tilt", "cyd"])
def test_steering_with_a_sensor_allocates_nothing(micropython, board):
    printed = micropython(f"""
import micropython
from pocketmaze_sim.handheld import Handheld
board = Handheld({load_profile(board)!r}, count_only=True)
board.start()
board.get_ready()
from tests.support.bot import Bot
walk = Bot(board).jump_to(3)
board.advance(2000)
micropython.heap_lock()
board.tap("down")
board.tap("right")
micropython.heap_unlock()
print(walk.world.moves > 0, board.console.starved)
""")
    assert printed == "True False\n"


@pytest.mark.parametrize("strapped", [False, True])
@pytest.mark.parametrize(
    ("settings", "contrast", "is_heard"),
    [
        ("audioenabled,0,lastgame,/Games/A/A.py,brightness,0", 1, False),
        ("audioenabled,1,brightness,1\n", 28, True),
        ("brightness,9,audioenabled", 127, True),
    ],
)
def test_a_thumby_obeys_its_own_menu(tmp_path, monkeypatch, strapped, settings, contrast, is_heard):
    (tmp_path / "thumby.cfg").write_text(settings)
    monkeypatch.setattr(thumby, "SETTINGS", str(tmp_path / "thumby.cfg"))
    handheld = Handheld(load_profile("thumby"), strapped=strapped)
    transfers = handheld.circuit.record()
    handheld.start()
    handheld.tap("a")
    assert any(bytes((0x81, contrast)) in payload for _, payload in transfers[:3])
    assert bool(handheld.circuit.tones) == is_heard


def test_a_hold_that_is_first_seen_between_frames_undoes_once():
    handheld = power_on("pimoroni-display")
    for name in ("right", "down", "left", "right"):
        handheld.tap(name)
    handheld.press("left")
    for _ in range(45):
        handheld.console.rest(handheld.console.step())
    assert Bot(handheld).walk.world.moves == 11
