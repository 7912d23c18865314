import ast
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketmaze_device.protocols import Profile
from pocketmaze_flash.hardware import CONTROLLERS
from pocketmaze_flash.profiles import board_names, load_profile
from tests.support.micropython import ROOT

OLED = 'BASE = "pico-ssd1306"\n'
TFT = 'BASE = "waveshare-1.3"\n'
NOKIA = 'BASE = "pico-nokia5110"\n'


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("boards") / "my board.py"

    def load(source):
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return load_profile(str(path))

    return load


@pytest.mark.parametrize("board", board_names())
def test_a_board_is_a_whole_profile_of_literals(board):
    profile = load_profile(board)
    assert profile["name"] == board
    assert profile["title"] != f"{board}.py"
    assert profile.keys() == Profile.__required_keys__
    assert ast.literal_eval(repr(profile)) == profile


def test_only_palm_and_phone_have_no_chip():
    assert [name for name in board_names() if not load_profile(name)["chip"]] == ["palm", "phone"]


def test_every_controller_has_a_driver():
    folder = ROOT / "device" / "pocketmaze_device" / "displays"
    drivers = [name for controller in CONTROLLERS.values() for name in controller.drivers]
    assert all((folder / f"{name}.py").exists() for name in drivers)


def test_a_users_file_changes_only_what_it_names(load):
    changes = {"name": "my board", "title": "my board.py", "sda": 4, "scl": 5, "bus_id": 0}
    profile = load(OLED + 'SDA = 4\nSCL = 5\nBUTTONS = {"a": 6, "b": 7}')
    assert profile == load_profile("pico-ssd1306") | changes | {"buttons": {"a": 6, "b": 7}}


def test_a_file_with_no_base_needs_only_its_wiring(load):
    profile = load(
        'CHIP = "esp32"\nCONTROLLER = "sh1106"\nWIDTH = 128\nHEIGHT = 64\n'
        'BUS = "i2c"\nSDA = 21\nSCL = 22\nBUTTONS = {"a": 0, "b": 35}'
    )
    assert (profile["x_offset"], profile["baudrate"], profile["buzzer"]) == (2, 400_000, None)


def test_a_bom_windows_line_ends_comments_and_a_docstring_are_fine(load):
    source = '\ufeff"""私のボード"""\r\n' + OLED.strip() + "\r\nBUZZER = None  # none\r\n"
    assert load(source)["buzzer"] is None


def test_what_a_base_says_of_its_controller_does_not_carry_over_to_another(load):
    profile = load('BASE = "waveshare-1.14"\nCONTROLLER = "st7735s"\nWIDTH = 128\nHEIGHT = 160')
    assert (profile["tuning"], profile["x_offset"], profile["baudrate"]) == ((), 0, 10_000_000)


def test_a_clock_chosen_for_a_pico_does_not_carry_over_to_an_esp32(load):
    pins = 'SCK = 18\nMOSI = 23\nCS = 5\nDC = 16\nBUTTONS = {"a": 0, "b": 4}'
    assert load(TFT + 'CHIP = "esp32"\n' + pins)["baudrate"] == 24_000_000


def test_i2c_on_pins_with_no_hardware_bus_is_done_in_software(load):
    assert load(OLED + "SDA = 15\nSCL = 14")["bus_id"] is None


def test_a_change_reaches_both_revisions_of_a_thumby(load):
    profile = load('BASE = "thumby"\nCONTRAST = 28')
    assert (profile["contrast"], profile["strapped"]["contrast"]) == (28, 28)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "CHIP, CONTROLLER, WIDTH, HEIGHT, BUS, BUTTONS must be given"),
        ('BASE = "pico-ssd1307"', "did you mean pico-ssd1306?"),
        (OLED + "SDA = = 4", "line 2: invalid syntax"),
        (OLED + "import os", "line 2: a board file holds only lines of the form FIELD = value"),
        (OLED + "SDA = Pin(4)", "line 2: SDA must be a plain value"),
        (OLED + "BUS = spi", "text in quotes, not spi"),
        (OLED + "SDA = 8\nSDA = 9", "line 3: SDA is set twice"),
        (OLED + "BUZER = 9", "line 2: there is no field BUZER (did you mean BUZZER?)"),
        (OLED + "sda = 8", "did you mean SDA?"),
        (OLED + 'SDA = "8"', "line 2: SDA must be a GPIO number, or None, not '8'"),
        (OLED + "SDA = True", "SDA must be a GPIO number"),
        (OLED + "SDA = -1", "SDA must be a GPIO number"),
        (OLED + "SDA = None", "SDA must be given when BUS is 'i2c'"),
        (OLED + "SCK = 10", "SCK is a pin of spi, but BUS is 'i2c'"),
        (OLED + 'BUS = "spi"', "SCK must be given when BUS is 'spi'"),
        (OLED + 'CONTROLLER = "ili9488"', "'pcd8544', not 'ili9488'"),
        (OLED + 'CONTROLLER = "st7789"', "BUS must be 'spi' for a st7789, not 'i2c'"),
        (OLED + 'CHIP = "stm32"', "CHIP must be 'rp2' or"),
        (OLED + "BUZZER = 14", "pin 14 is used twice: for SDA and for BUZZER"),
        (OLED + "BUZZER = 2", "pin 2 is used twice: for BUZZER and for button up"),
        (OLED + "BUZZER = 30", "BUZZER is on pin 30, but the pins free on an rp2 are 0, 1,"),
        ('BASE = "d1-mini"\nBUZZER = 6', "the pins free on an esp8266 are 0, 2, 4, 5, 12,"),
        ('BASE = "d1-mini"\nBUZZER = 16', "has no PWM"),
        ('BASE = "t-display"\nBUZZER = 36', "is an input only"),
        (TFT + "SCK = 6", "no SPI bus has SCK on pin 6 and MOSI on pin 11"),
        (OLED + 'BUTTONS = {"a": 2}', "BUTTONS (a) fit no control scheme"),
        (OLED + 'BUTTONS = {"up": 2, "down": 3, "left": 4, "right": 5, "b": 6}', "fit no control"),
        (OLED + 'BUTTONS = {"a": 2, "b": 3, "a": 4}', "BUTTONS has 'a' twice"),
        (OLED + "BUTTONS = [2, 3]", "BUTTONS must be GPIO numbers by name"),
        (OLED + 'LABELS = {"x": "X"}', "LABELS names 'x', which is not in BUTTONS"),
        (OLED + 'LABELS = {"a": "SELECT"}', "a label is 1 to 4 letters or digits"),
        (OLED + "HEIGHT = 32", "at least 72x40 pixels, not 128x32"),
        (OLED + "WIDTH = 64", "at least 72x40 pixels, not 64x64"),
        (OLED + "HEIGHT = 60", "multiple of 8"),
        (OLED + "X_OFFSET = 2", "128x64 pixels at offset 2, 0 do not fit a ssd1306"),
        (TFT + "Y_OFFSET = 80", "do not fit a st7789"),
        (OLED + "MADCTL = 0x60", "MADCTL does not apply to a ssd1306"),
        (OLED + "BACKLIGHT = 9", "an OLED has no backlight"),
        (TFT + "MADCTL = 256", "MADCTL must be at most 255"),
        (TFT + "BAUDRATE = 100_000_000", "BAUDRATE must be from 10000 to 62500000"),
        (TFT + 'TUNING = ["BB 1"]', "TUNING must be a list of commands in hex"),
        (NOKIA + "CONTRAST = 127", "CONTRAST must be at most 90 on a pcd8544"),
        (NOKIA + "RST = None", "does not start without a reset pulse"),
        ('BASE = "t-display"\nBAUDRATE = 40_000_000', "to 26666667 on these pins of an esp32"),
        ('BASE = "c3-ssd1306"\nSDA = 18', "the pins free on an esp32c3 are 0, 1,"),
        (
            'BASE = "t-display"\nCHIP = "esp32s3"',
            "MOSI is on pin 19, but the pins free on an esp32s3",
        ),
        ('BASE = "c3-ssd1306"\nCHIP = "esp32s2"\nBUZZER = 46', "is an input only"),
        ('BASE = "pico-st7789"\nRST = None', "with no CS, only a reset"),
        (NOKIA + "CS = None", "CS must be given"),
        (NOKIA + "ROTATION = 180", "ROTATION must be 0 on a pcd8544"),
        (TFT + "ROTATION = 45", "ROTATION must be 0 or 90 or 180 or 270"),
        (OLED + 'STICK = {"x": 26, "y": 27}', "STICK gives the directions, so take down out"),
        (OLED + 'STICK = {"x": 26}', "a GPIO number for each of 'x', 'y'"),
        ('BASE = "pico-joystick"\nSTICK = {"x": 20, "y": 27}', "the analog pins are 26, 27"),
        ('BASE = "pico-joystick"\nAXES = "x x"', "AXES names the axes"),
        ('BASE = "pico-joystick"\nTILT = {"sda": 0, "scl": 1}', "STICK and TILT both"),
        ('BASE = "pico-tilt"\nTILT = {"sda": 14, "scl": 1}', "pin 14 is used twice"),
        ('BASE = "pico-gc9a01"\nHEIGHT = 200', "round glass is 240x240"),
        (OLED + "STRAPS = [9]", "STRAPS and STRAPPED go together"),
        ('BASE = "thumby"\nHELD_HIGH = [20]', "STRAPPED: pin 20 is used twice"),
        (OLED.encode("utf-16"), "not UTF-8 text"),
        (b'TITLE = "\xe9"', "e9"),
        pytest.param("#" * 100_000, "too large", id="huge"),
        pytest.param("SDA = " + "-" * 30_000 + "1", "nested too deeply", id="deep"),
    ],
)
def test_a_mistake_is_named_with_its_file(load, source, message):
    with pytest.raises(ValueError, match=r"my board\.py: ") as raised:
        load(source)
    assert message in str(raised.value)


def test_an_unknown_name_lists_the_boards():
    with pytest.raises(ValueError, match=r"did you mean thumby\?\): choose c3-ssd1306, cyd, "):
        load_profile("thumbi")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"absent\.py: cannot read it"):
        load_profile(str(tmp_path / "absent.py"))


FIELDS = sorted(key.upper() for key in Profile.__required_keys__)
ATOMS = st.none() | st.booleans() | st.integers(-1, 330) | st.sampled_from(["spi", "a", "rp2", ""])
VALUES = ATOMS | st.lists(ATOMS, max_size=2) | st.dictionaries(ATOMS, ATOMS, max_size=2)


@given(st.sampled_from(board_names()), st.dictionaries(st.sampled_from(FIELDS), VALUES, max_size=2))
def test_any_change_gives_a_whole_profile_or_one_line(load, base, changes):
    lines = [f"{name} = {value!r}\n" for name, value in {"BASE": base, **changes}.items()]
    try:
        assert load("".join(lines)).keys() == Profile.__required_keys__
    except ValueError as error:
        assert len(str(error).splitlines()) == 1


def test_the_board_files_in_the_docs_load_and_every_board_is_listed(load):
    page = (ROOT / "docs" / "boards.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert [load(example)["bus"] for example in examples] == ["i2c", "spi", "spi"]
    assert sorted(re.findall(r"images/(\S+)\.png", page)) == board_names()
