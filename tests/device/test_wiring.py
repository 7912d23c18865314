import pytest

from pocketmaze_device.displays import open_display
from pocketmaze_flash.profiles import board_names, load_profile
from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.standins import machine
from tests.support.painting import expected_glass, paint


def gives_a_right_picture(handheld, profile):
    display = open_display(profile)
    paint(display)
    display.wake()
    return handheld.glass() == expected_glass(handheld.panel, display.colour)


@pytest.mark.parametrize("board", board_names())
def test_each_button_reads_low_only_while_it_is_pressed(board):
    profile = load_profile(board)
    handheld = Handheld(profile)
    open_display(profile)
    from pocketmaze_device.wiring import open_buttons

    pins = open_buttons(profile)
    for pressed in profile["buttons"]:
        handheld.press(pressed)
        assert [name for name, pin in pins.items() if not pin.value()] == [pressed]
        handheld.release(pressed)


def test_an_oled_at_the_other_address_is_found():
    profile = load_profile("pico-ssd1306")
    handheld = Handheld(profile)
    handheld.circuit.i2c_address = 0x3D
    assert gives_a_right_picture(handheld, profile)


@pytest.mark.parametrize(
    ("board", "where"),
    [
        ("pico-ssd1306", "I2C1 (SDA on pin 14, SCL on pin 15)"),
        ("d1-mini", "software I2C (SDA on pin 4, SCL on pin 5)"),
    ],
)
def test_a_silent_oled_is_reported_with_its_bus_pins_and_addresses(board, where):
    profile = load_profile(board)
    Handheld(profile).circuit.loosen_wire()
    with pytest.raises(OSError) as raised:
        open_display(profile)
    assert f"{where} at address 0x3C or 0x3D" in str(raised.value)


@pytest.mark.parametrize("strap", [12, 13, 14, 15])
def test_a_thumby_with_any_strap_low_is_driven_over_spi(strap):
    profile = load_profile("thumby")
    handheld = Handheld(profile["strapped"])
    handheld.circuit.grounded[strap] = True
    assert gives_a_right_picture(handheld, profile)
    assert not handheld.circuit.pulled_up[strap]


@pytest.mark.parametrize(
    ("board", "led"), [("pimoroni-display", (6, 7, 8)), ("pimoroni-display-2.8", (26, 27, 28))]
)
def test_the_display_packs_led_is_put_out(board, led):
    profile = load_profile(board)
    handheld = Handheld(profile)
    open_display(profile)
    assert all(handheld.circuit.drives(gpio, 1) for gpio in led)


@pytest.mark.parametrize(("board", "lifted"), [("waveshare-1.3", True), ("waveshare-1.14", False)])
def test_the_peripheral_clock_is_lifted_only_for_a_bus_above_24_mhz(board, lifted):
    profile = load_profile(board)
    circuit = Handheld(profile).circuit
    open_display(profile)
    assert (circuit.peripheral_hz == circuit.core_hz) == lifted


def test_firmware_that_cannot_set_the_peripheral_clock_still_draws(monkeypatch):
    monkeypatch.setattr(machine, "freq", lambda core_hz=None: 125_000_000)
    profile = load_profile("pimoroni-display")
    assert gives_a_right_picture(Handheld(profile), profile)


@pytest.mark.parametrize("ready_ms", [170, 1900])
def test_an_oled_that_is_slow_to_wake_is_waited_for(ready_ms):
    profile = load_profile("pico-ssd1306")
    handheld = Handheld(profile)
    handheld.circuit.i2c_ready_us = ready_ms * 1000
    assert gives_a_right_picture(handheld, profile)
