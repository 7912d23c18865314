import itertools

import pytest
from PIL import Image

from pocketmaze_device.displays import open_display
from pocketmaze_flash.profiles import board_names, load_profile
from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.panels import PanelError
from pocketmaze_sim.standins import utime
from pocketmaze_sim.standins.machine import SPI, Pin
from tests.support.painting import expected_glass, paint

PATCH = (13, 16, 21, 16)
# A board for each driver, bus and way of resetting.
KINDS = ["phone", "waveshare-1.44", "pimoroni-display", "thumby", "pico-sh1106", "pico-nokia5110"]
KINDS += ["pico-gc9a01", "pico-st7789"]


def opened(profile, **options):
    handheld = Handheld(profile, **options)
    return handheld, open_display(profile)


def shows_pattern(handheld, display, **pattern):
    return handheld.glass() == expected_glass(handheld.panel, display.colour, **pattern)


def own_board(tmp_path, text):
    (tmp_path / "mine.py").write_text(text)
    return load_profile(str(tmp_path / "mine.py"))


@pytest.mark.parametrize("board", board_names())
def test_stays_dark_until_woken_then_shows_the_screen_and_a_patch(board):
    handheld, display = opened(load_profile(board))
    paint(display)
    assert not handheld.panel.lit
    display.wake()
    paint(display, 1, PATCH)
    assert shows_pattern(handheld, display, patch=PATCH)


ESP8266_SPI = 'BUS = "spi"\nSCK = 14\nMOSI = 13\nCS = 4\nDC = 5\nBUTTONS = {"a": 0, "b": 2}'
SPI_PINS = 'BUS = "spi"\nSCK = 10\nMOSI = 11\nCS = 9\nDC = 8\nRST = 12'


@pytest.mark.parametrize(
    "text",
    [
        f'BASE = "pico-ssd1306"\n{SPI_PINS}',
        f'BASE = "pico-sh1106"\n{SPI_PINS}',
        'BASE = "pico-ssd1306"\nSDA = 9\nSCL = 20',
        'BASE = "pico-ssd1306"\nCHIP = "esp32"\nSDA = 21\nSCL = 22\nBUTTONS = {"a": 0, "b": 4}',
        'BASE = "pico-nokia5110"\nBACKLIGHT_ON = 0',
        f'BASE = "d1-mini"\n{ESP8266_SPI}',
        f'BASE = "d1-mini"\n{ESP8266_SPI}\nCONTROLLER = "st7789"\nWIDTH = 160\nHEIGHT = 80',
        'BASE = "phone"\nBACKLIGHT = 13\nBACKLIGHT_ON = 0',
        'BASE = "phone"\nCONTROLLER = "st7735s"\nRST = None',
    ],
)
def test_wiring_of_ones_own_gives_a_right_picture(tmp_path, text):
    handheld, display = opened(own_board(tmp_path, text))
    paint(display)
    display.wake()
    assert shows_pattern(handheld, display)


@pytest.mark.parametrize("board", KINDS)
def test_sleeps_and_wakes_at_once_and_is_painted_while_asleep(board):
    handheld, display = opened(load_profile(board), wire_time=False)
    display.wake()
    display.sleep()
    assert not handheld.panel.lit
    paint(display, 5)
    display.wake()
    assert shows_pattern(handheld, display, salt=5)


@pytest.mark.parametrize("board", KINDS)
@pytest.mark.parametrize("power_lost", [False, True])
def test_reset_recovers_from_a_loose_wire(board, power_lost):
    handheld, display = opened(load_profile(board))
    display.wake()
    handheld.circuit.loosen_wire()
    with pytest.raises(OSError):
        paint(display)
    handheld.circuit.mend_wire(power_lost=power_lost)
    display.reset()
    display.init()
    assert not handheld.panel.lit
    paint(display)
    display.wake()
    assert shows_pattern(handheld, display)


def test_a_colour_panel_wakes_promptly_after_a_week_asleep():
    handheld, display = opened(load_profile("phone"))
    display.wake()
    display.sleep()
    utime.sleep_ms(7 * 24 * 3600 * 1000)
    before = handheld.now_ms
    display.wake()
    assert handheld.now_ms - before < 10


@pytest.mark.parametrize(
    ("board", "most_ms"), [("waveshare-1.3", 140), ("waveshare-1.44", 255), ("pico-ssd1306", 3)]
)
def test_start_up_waits_little_longer_than_the_datasheet_needs(board, most_ms):
    handheld, display = opened(load_profile(board))
    display.wake()
    assert handheld.now_ms <= most_ms


def test_a_nokia_panel_sleeps_with_its_ram_zeroed():
    handheld, display = opened(load_profile("pico-nokia5110"))
    paint(display, 1, PATCH)
    display.sleep()
    assert not any(handheld.panel.ram)


@pytest.mark.parametrize(
    ("board", "overhead"),
    [("phone", 11), ("pico-ssd1306", 9), ("pico-sh1106", 10), ("pico-nokia5110", 4)],
)
def test_a_patch_costs_its_pixels_and_a_few_bytes(board, overhead):
    handheld, display = opened(load_profile(board))
    before = handheld.circuit.bus_bytes
    paint(display, area=PATCH)
    pixel_bytes = 21 * 16 * 2 if display.colour else 21 * 2
    assert handheld.circuit.bus_bytes - before == pixel_bytes + overhead


SESSION = """
import binascii, hashlib
from pocketmaze_sim.handheld import Handheld
from tests.support.painting import paint
for profile in {profiles!r}:
    handheld = Handheld(profile)
    transfers = handheld.circuit.record()
    from pocketmaze_device.displays import open_display
    display = open_display(profile)
    paint(display, 1, (13, 16, 21, 16))
    display.wake()
    display.sleep()
    digest = hashlib.sha256()
    for kind, payload in transfers:
        digest.update(kind.encode() + payload)
    print(len(transfers), handheld.now_ms, binascii.hexlify(digest.digest()).decode())
"""


def test_micropython_puts_the_same_bytes_on_the_bus(micropython, capsys):
    session = SESSION.format(profiles=[load_profile(board) for board in board_names()])
    exec(session, {})
    on_cpython = capsys.readouterr().out
    assert len(on_cpython.splitlines()) == len(board_names())
    assert micropython(session) == on_cpython


def test_windows_and_writes_allocate_nothing(micropython):
    profiles = [load_profile(board) for board in KINDS]
    printed = micropython(f"""
import micropython
from pocketmaze_sim.handheld import Handheld
def frames(display, bands):
    micropython.heap_lock()
    for band in bands:
        display.window(0, 8, len(band) // 2 if display.colour else len(band), 8)
        display.write(band)
    micropython.heap_unlock()
for profile in {profiles!r}:
    handheld = Handheld(profile, count_only=True)
    from pocketmaze_device.displays import open_display
    display = open_display(profile)
    before = handheld.circuit.bus_bytes
    frames(display, [bytearray(8), memoryview(bytearray(display.width)), bytearray(2)])
    print(handheld.circuit.bus_bytes - before > display.width + 10)
""")
    assert printed.split() == ["True"] * len(KINDS)


@pytest.mark.parametrize(
    ("board", "rotation"),
    [
        *itertools.product(
            ["waveshare-1.14", "waveshare-1.44", "picosystem", "cyd"], [90, 180, 270]
        ),
        *itertools.product(["pico-gc9a01", "pico-sh1106", "thumby"], [180]),
    ],
)
def test_rotation_turns_the_picture_clockwise_on_the_same_glass(tmp_path, board, rotation):
    def picture(handheld):
        panel = handheld.panel
        return Image.frombytes("RGB", (panel.width, panel.height), handheld.glass())

    turned = own_board(tmp_path, f"BASE = {board!r}\nROTATION = {rotation}")
    as_held, display = opened(turned)
    paint(display)
    display.wake()
    assert shows_pattern(as_held, display)
    as_made = Handheld(load_profile(board))  # whose glass knows nothing of the turn
    display = open_display(turned)
    paint(display)
    display.wake()
    assert picture(as_made).rotate(rotation, expand=True).tobytes() == as_held.glass()


def test_a_boards_own_buttons_turn_with_its_picture(tmp_path):
    turned = own_board(tmp_path, 'BASE = "pimoroni-display"\nROTATION = 90')
    assert (turned["buttons"]["up"], turned["labels"]["up"]) == (14, "X")  # it was right


def test_a_round_glass_hides_no_pixel_of_the_game():
    handheld, display = opened(load_profile("pico-gc9a01"))
    display.window(0, 0, display.width, display.height)
    display.write(b"\xff\xff" * display.width * display.height)
    display.wake()
    assert handheld.glass().count(0xFF) == 3 * 168 * 168


def test_a_screen_with_no_cs_is_refused_any_clock_but_one_that_rests_high():
    profile = load_profile("pico-st7789")
    Handheld(profile)
    with pytest.raises(PanelError, match="SPI mode 0"):
        open_display(profile | {"cs": 9})


def test_a_forgiving_model_passes_what_real_glass_does():
    def hasty_driver(is_forgiving):
        handheld = Handheld(load_profile("waveshare-1.44"))
        handheld.panel.is_forgiving = is_forgiving
        spi = SPI(1, 24_000_000, sck=Pin(10), mosi=Pin(11))
        Pin(9, Pin.OUT, value=0), Pin(8, Pin.OUT, value=0), Pin(13, Pin.OUT, value=1)
        Pin(12, Pin.OUT, value=0).on()
        spi.write(b"\x11\x29")
        return handheld.panel.lit

    assert hasty_driver(is_forgiving=True)
    with pytest.raises(PanelError):
        hasty_driver(is_forgiving=False)
