"""The models, fed by hand from the datasheets' sequences. No driver of ours is involved."""

import pytest

from pocketmaze_sim.panels import PanelError, panel_for

RED, BLUE, CYAN = b"\xff\0\0", b"\0\0\xff", b"\0\xff\xff"

# Hex is commands, and `=` starts data; `NNus` waits; `low` and `high` move the reset line.
PULSE = "low 20us high"
TFT_START = f"{PULSE} 120000us 11 120000us 3A=55"
ST7789_START = f"{TFT_START} 36=60 21 29"
SSD1306_START = "2000 A1 C8 8D14 AF"
PCD8544_START = f"{PULSE} 21 BF 06 14 20 0C"


def panel(controller, width, height, **fields):
    unknown = {"madctl": 0, "x_offset": 0, "y_offset": 0, "invert": False, "rotation": 0}
    return panel_for(
        unknown | fields | {"controller": controller, "width": width, "height": height}
    )


def feed(model, script):
    now = 0
    for word in script.split():
        if word in ("low", "high"):
            model.set_reset(word == "high", now)
        elif word.endswith("us"):
            now += int(word[:-2])
        else:
            commands, _, data = word.partition("=")
            model.receive(False, bytes.fromhex(commands), now)
            if data:
                model.receive(True, bytes.fromhex(data), now)
    return model


def pixel(model, x, y):
    start = (y * model.width + x) * 3
    return model.glass()[start : start + 3]


def places(model, colour):
    glass = model.glass()
    starts = [start for start in range(0, len(glass), 3) if glass[start : start + 3] == colour]
    return [(start // 3 % model.width, start // 3 // model.width) for start in starts]


def dot(x, y, colour="F800"):
    return f"2A={x:04X}{x:04X} 2B={y:04X}{y:04X} 2C={colour}"


def blank_small_st7789():
    clear = f"2A=0000013F 2B=000000EF 2C={'00' * 320 * 240 * 2}"
    return feed(panel("st7789", 240, 135), f"{ST7789_START} {clear}")


@pytest.mark.parametrize(
    ("madctl", "x", "y", "corner"),
    [
        ("60", 40, 53, (0, 0)),
        ("00", 52, 40, (0, 134)),
        ("C0", 53, 40, (239, 0)),
        ("A0", 40, 52, (239, 134)),
    ],
)
def test_each_rotations_offset_reaches_a_corner_of_the_glass(madctl, x, y, corner):
    model = blank_small_st7789()
    model.receive(False, b"\x36", 10**6)
    assert places(feed(model, f"1000000us ={madctl} {dot(x, y)}"), RED) == [corner]


def test_an_offset_wrong_by_one_misses_the_glass():
    assert places(feed(blank_small_st7789(), f"1000000us {dot(40, 52)}"), RED) == []


def test_a_known_glass_ignores_what_the_profile_says_of_it():
    model = panel("st7789", 240, 135, madctl=0xA8, x_offset=1, y_offset=2)
    assert pixel(feed(model, f"{ST7789_START} {dot(40, 53)}"), 0, 0) == RED


def test_an_unknown_glass_sits_where_the_profile_says():
    model = panel("st7789", 172, 100, madctl=0xC8, x_offset=34, y_offset=2)
    assert pixel(feed(model, f"{TFT_START} 36=C8 29 {dot(34, 2)}"), 0, 0) == RED


@pytest.mark.parametrize(
    ("change", "colour", "seen"),
    [
        ("", "F800", RED),
        ("", "00F8", b"\x00\x1c\xc6"),  # swapped bytes
        ("20", "F800", CYAN),
        ("36=68", "F800", BLUE),
        ("C0=0C", "F800", BLUE),
        ("C0=0C 36=68", "F800", RED),
        ("3A=66", "FC0000", RED),
    ],
)
def test_byte_order_inversion_and_colour_order_show(change, colour, seen):
    model = feed(
        panel("st7789", 240, 240, madctl=0x60), f"{ST7789_START} {change} {dot(0, 0, colour)}"
    )
    assert pixel(model, 0, 0) == seen


@pytest.mark.parametrize(("madctl", "seen"), [("78", RED), ("70", BLUE)])
def test_the_st7735s_glass_is_bgr_and_offset(madctl, seen):
    model = feed(panel("st7735s", 128, 128), f"{TFT_START} 36={madctl} 29 {dot(1, 2)}")
    assert pixel(model, 0, 0) == seen


def test_pixels_may_be_split_anywhere_and_wrap_inside_the_window():
    script = "1000000us 2A=00280029 2B=00350036 2C=00 =1F0000F8 =00F800 =F800"
    assert places(feed(blank_small_st7789(), script), RED) == [(0, 0), (0, 1), (1, 1)]


@pytest.mark.parametrize(
    ("size", "start", "needed"),
    [
        (("st7789", 240, 240), ST7789_START, "11"),
        (("st7789", 240, 240), ST7789_START, "29"),
        (("ssd1306", 128, 64), SSD1306_START, "8D14"),
        (("ssd1306", 128, 64), SSD1306_START, "AF"),
        (("sh1106", 128, 64), "AF", "AF"),
        (("pcd8544", 84, 48), PCD8544_START, "BF"),
        (("pcd8544", 84, 48), PCD8544_START, "0C"),
    ],
)
def test_the_glass_is_blank_until_properly_woken_and_then_shows_garbage(size, start, needed):
    assert len(set(feed(panel(*size), start.replace(needed, "")).glass())) <= 3
    woken = feed(panel(*size), start)
    assert len({pixel(woken, x, 0) for x in range(20)}) > 1


def test_a_colour_panel_is_black_without_its_backlight():
    model = feed(panel("st7789", 240, 240), ST7789_START)
    model.set_backlight(False)
    assert not any(model.glass())


@pytest.mark.parametrize(
    ("controller", "script", "complaint"),
    [
        ("st7789", f"{PULSE} 4000us 3A=55", "3A came 1.0 ms too soon"),
        ("st7789", f"{PULSE} 100000us 11", "11 came 20.0 ms too soon"),
        ("st7789", "01 5000us 11", "too soon"),
        ("st7789", "11 29", "too soon"),
        ("st7789", "11 5000us 10", "too soon"),
        ("st7735s", "11 100000us 29", "too soon"),
        ("st7789", "low 2us high 200000us 11", "reset pulse"),
        ("st7789", "low 11", "held low"),
        ("st7789", "=00", "before any command"),
        ("st7789", "CF", "unknown command CF"),
        ("st7789", "37=0001", "not modelled"),
        ("st7789", "36=0000", "too many parameters"),
        ("st7789", "2A=000000F0 2C", "not in RAM"),
        ("st7735s", "2B=00020001 2C", "not in RAM"),
        ("ssd1306", "FF", "unknown command FF"),
        ("ssd1306", "81=7F", "must be sent as commands"),
        ("ssd1306", "2000 B1", "page addressing only"),
        ("ssd1306", "210080", "not within"),
        ("sh1106", "2000", "unknown command 20"),
        ("sh1106", "AF AD8B", "only while the display is off"),
        ("sh1106", "03 18 =0000", "column 132"),
        ("pcd8544", "21", "needs a reset pulse"),
        ("pcd8544", f"{PULSE} 14", "unknown command 14 in the basic set"),
        ("pcd8544", f"{PULSE} 21 0C", "unknown command 0C in the extended set"),
        ("pcd8544", f"{PULSE} 21 FF", "8.5 V"),
    ],
)
def test_what_the_datasheet_forbids_is_rejected(controller, script, complaint):
    with pytest.raises(PanelError, match=complaint):
        feed(panel(controller, 80, 48), script)


@pytest.mark.parametrize(
    ("script", "lit"),
    [
        ("210506 220102 =010203", [(5, 8), (6, 9), (5, 16), (5, 17)]),
        ("2001 210506 220102 =010201", [(5, 8), (6, 8), (5, 17)]),
        ("2002 B1 0F 17 =0101", [(0, 8), (127, 8)]),
        ("2002 210506 220102 =01", [(0, 0)]),  # a window does nothing in page mode
        ("A0 =01", [(127, 0)]),
        ("=01 A0", [(0, 0)]),
        ("=01 C0", [(0, 63)]),
        ("=02 41", [(0, 0)]),
        ("=02 DA02", [(0, 2)]),  # the wrong COM wiring interlaces the rows
    ],
)
def test_ssd1306_addressing_and_mirroring(script, lit):
    model = feed(panel("ssd1306", 128, 64), f"{SSD1306_START} ={'00' * 1024} {script}")
    assert places(model, model.BRIGHT) == lit


@pytest.mark.parametrize(("rows", "lit"), [("A827", [(0, 0)]), ("A83F", [])])
def test_the_thumbys_glass_starts_at_column_28_and_needs_40_rows(rows, lit):
    script = f"{SSD1306_START} {rows} ={'00' * 1024} 211B1C =0101"
    model = feed(panel("ssd1306", 72, 40), script)
    assert places(model, model.BRIGHT) == lit


def test_the_sh1106_glass_starts_at_column_2_and_i2c_control_bytes_are_decoded():
    model = panel("sh1106", 128, 64)
    for page in range(8):
        model.receive_i2c(bytes([0x80, 0xB0 + page, 0x80, 0x00, 0x80, 0x10, 0x40, *bytes(132)]), 0)
    model.receive_i2c(bytes.fromhex("00 A1 C8 AF B1 01 10"), 0)
    model.receive_i2c(bytes.fromhex("C0 FF 40 01"), 0)
    assert places(model, model.BRIGHT) == [(0, 8)]
    with pytest.raises(PanelError, match="control byte"):
        model.receive_i2c(b"\xaf", 0)


@pytest.mark.parametrize(
    ("script", "dark"), [("D3 45 =0101", [(0, 0), (83, 40)]), ("22 81 45 =0101", [(2, 0), (1, 40)])]
)
def test_pcd8544_addresses_run_on_and_a_set_bit_is_dark(script, dark):
    model = feed(panel("pcd8544", 84, 48), f"{PCD8544_START} ={'00' * 504} {script}")
    assert places(model, model.DARK) == dark
