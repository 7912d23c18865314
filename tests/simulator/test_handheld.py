import pytest

from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.panels import PanelError
from pocketmaze_sim.standins import utime
from pocketmaze_sim.standins.machine import I2C, PWM, SPI, Pin, SoftI2C, freq


def power_on(board, **options):
    return Handheld(load_profile(board), **options)


def waveshare_bus(baudrate=24_000_000, **options):
    spi = SPI(1, baudrate, sck=Pin(10), mosi=Pin(11), **options)
    Pin(9, Pin.OUT, value=0)
    Pin(8, Pin.OUT, value=0)
    return spi


def test_a_button_reads_high_only_when_pulled_up_and_not_pressed():
    handheld = power_on("waveshare-1.3")
    assert Pin(15, Pin.IN).value() == 0
    button = Pin(15, Pin.IN, Pin.PULL_UP)
    assert button.value() == 1
    handheld.press("a")
    assert button.value() == 0
    handheld.release("a")
    assert button() == 1


def test_a_pin_with_no_pull_up_refuses_one_and_relies_on_the_boards_resistor():
    power_on("d1-mini")
    with pytest.raises(ValueError, match="pull"):
        Pin(16, Pin.IN, Pin.PULL_UP)
    assert Pin(16, Pin.IN).value() == 1


def test_an_spi_bus_made_after_the_dc_pin_takes_it_for_miso():
    power_on("waveshare-1.3")
    waveshare_bus().write(b"\x00")
    spi = SPI(1, 1_000_000, sck=Pin(10), mosi=Pin(11), miso=None)
    with pytest.raises(PanelError, match=r"DC \(pin 8\) is not driven"):
        spi.write(b"\x00")


def test_the_default_miso_of_an_esp32_takes_the_t_displays_mosi():
    power_on("t-display")
    with pytest.raises(PanelError, match=r"MOSI \(pin 19\) is not driven"):
        SPI(2, 1_000_000, sck=Pin(18), mosi=Pin(19)).write(b"\x00")


def test_pins_that_a_hardware_bus_lacks_are_refused():
    power_on("pico-ssd1306")
    with pytest.raises(ValueError, match="bad SCK"):
        SPI(0, sck=Pin(10), mosi=Pin(11))
    with pytest.raises(ValueError, match="bad SDA"):
        I2C(0, sda=Pin(14), scl=Pin(15))


def test_a_panel_that_is_not_selected_hears_nothing():
    circuit = power_on("waveshare-1.3").circuit
    spi, transfers = waveshare_bus(), circuit.record()
    spi.write(b"\x00")
    Pin(9).on()
    spi.write(b"\x13")
    assert (transfers, circuit.bus_bytes) == ([("command", b"\x00")], 1)


@pytest.mark.parametrize("settings", [{"baudrate": 24_000_000}, {"baudrate": 10**6, "phase": 1}])
def test_a_clock_that_the_controller_cannot_follow_is_refused(settings):
    power_on("waveshare-1.44")
    with pytest.raises(PanelError, match="cannot follow"):
        waveshare_bus(**settings).write(b"\x00")


@pytest.mark.parametrize(("peripheral_hz", "wire_us"), [(None, 1000), (120_000_000, 400)])
def test_rp2_spi_runs_at_no_more_than_half_the_peripheral_clock(peripheral_hz, wire_us):
    power_on("waveshare-1.3")
    freq(120_000_000, peripheral_hz)
    waveshare_bus(62_500_000).write(bytes(3000))
    assert utime.ticks_us() == wire_us


def test_only_the_panels_i2c_address_answers():
    power_on("pico-ssd1306").circuit.i2c_address = 0x3D
    i2c = SoftI2C(sda=Pin(14), scl=Pin(15))
    assert i2c.scan() == [0x3D]
    with pytest.raises(OSError, match=r"^5$"):
        i2c.writeto(0x3C, b"\x80\xae")


@pytest.mark.parametrize("power_lost", [False, True])
def test_a_loose_wire_fails_transfers_and_may_cost_the_panel_its_power(power_lost):
    handheld = power_on("pico-ssd1306")
    i2c = I2C(1, sda=Pin(14), scl=Pin(15))
    i2c.writevto(0x3C, (b"\x00", b"\x8d\x14\xaf"))
    handheld.circuit.loosen_wire()
    with pytest.raises(OSError, match=r"^5$"):
        i2c.writeto(0x3C, b"\x80\xe3")
    handheld.circuit.mend_wire(power_lost=power_lost)
    i2c.writeto(0x3C, b"\x80\xe3")
    assert handheld.panel.lit != power_lost


def test_ticks_wrap_and_differences_do_not():
    handheld = power_on("pico-ssd1306", start_ms=2**30 - 10)
    before = utime.ticks_ms()
    handheld.advance(25)
    assert utime.ticks_ms() == utime.ticks_add(before, 25) == 15
    assert (utime.ticks_diff(15, before), utime.ticks_diff(before, 15)) == (25, -25)


def test_tones_are_listed_with_their_times():
    circuit = power_on("pico-ssd1306").circuit
    buzzer = PWM(Pin(18))
    buzzer.freq(440)
    buzzer.duty_u16(32768)
    utime.sleep_ms(30)
    buzzer.duty_u16(0)
    assert circuit.tones == [(0, 440), (30, 0)]


def test_a_counting_bus_allocates_nothing_on_micropython(micropython):
    source = f"""
import micropython
from pocketmaze_sim.handheld import Handheld
spi_board = Handheld({load_profile("waveshare-1.3")}, count_only=True)
import utime
from machine import I2C, PWM, SPI, Pin
spi = SPI(1, 1000000, sck=Pin(10), mosi=Pin(11))
select, dc = Pin(9, Pin.OUT), Pin(8, Pin.OUT)
i2c_board = Handheld({load_profile("pico-ssd1306")}, count_only=True)
i2c, buzzer, parts = I2C(1, sda=Pin(14), scl=Pin(15)), PWM(Pin(18)), [b"@", bytearray(9)]
def frame():
    dc(1)
    spi.write(parts[1])
    i2c.writeto(0x3C, b"ab")
    i2c.writevto(0x3C, parts)
    buzzer.freq(440)
    buzzer.duty_u16(99)
    i2c_board.tap("a")
    utime.sleep_ms(utime.ticks_diff(utime.ticks_ms(), select.value()))
micropython.heap_lock()
frame()
micropython.heap_unlock()
print(spi_board.circuit.bus_bytes, i2c_board.circuit.bus_bytes, i2c_board.circuit.tone)
"""
    assert micropython(source) == "9 12 440\n"


@pytest.mark.parametrize("board", ["waveshare-1.44", "pico-sh1106", "pico-nokia5110"])
def test_the_glass_is_the_same_on_micropython(board, micropython, capsys):
    source = f"""
import hashlib
from pocketmaze_sim.handheld import Handheld
handheld = Handheld({load_profile(board)})
handheld.start()
handheld.tap("down")
print(handheld.panel.lit, handheld.now_ms, hashlib.sha256(handheld.glass()).digest().hex())
"""
    exec(source, {})
    printed = capsys.readouterr().out
    assert printed.startswith("True")
    assert printed == micropython(source)
