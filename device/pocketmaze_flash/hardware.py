"""What each chip and each display controller can do, for checking a board file."""

import re
from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class Chip:
    pins: Collection[int]  # those that flash memory, USB and the REPL leave free
    analog: Collection[int] = ()  # those that can read a stick, even with Wi-Fi on
    input_only: Collection[int] = ()
    top_spi_baudrate: int = 62_500_000


_ESP32_S_PINS = (*range(19), 21, *range(33, 43), 45, 46)
CHIPS = {
    "rp2": Chip(range(30), analog=range(26, 30)),  # an RP2040, or an RP2350 as a Pico 2 has it
    "rp2350": Chip(range(48), analog=(*range(26, 30), *range(40, 48))),
    "esp32": Chip(
        (0, 2, 4, 5, *range(12, 24), 25, 26, 27, *range(32, 40)),
        analog=range(32, 40),
        input_only=range(34, 40),
        top_spi_baudrate=40_000_000,
    ),
    "esp32s2": Chip(_ESP32_S_PINS, range(1, 11), input_only=(46,), top_spi_baudrate=40_000_000),
    "esp32s3": Chip((*_ESP32_S_PINS, 47, 48), range(1, 11), top_spi_baudrate=40_000_000),
    "esp32c3": Chip(range(11), analog=range(5), top_spi_baudrate=40_000_000),
    "esp8266": Chip((0, 2, 4, 5, *range(12, 17)), top_spi_baudrate=40_000_000),
    None: Chip(range(64), analog=range(64)),
}

# An ESP32's buses by their own SCK and MOSI. Any other pins go through a slower switch.
_ESP32_BUSES = {(14, 13): 1, (18, 23): 2}
_ESP32_TOP_SWITCHED_BAUDRATE = 26_666_667


def chip_named(platform: str, machine: str) -> str:
    """Return the chip, from `sys.platform` and the "BOARD with CHIP" of `sys.implementation`."""
    chip = machine.rpartition(" with ")[2].lower().replace("-", "")
    if platform == "rp2":
        return "rp2350" if chip.startswith("rp2350") else "rp2"
    variant = re.match(r"esp32[a-z]\d+", chip)
    is_classic = not variant or variant[0][len("esp32")] in "du"  # as in ESP32-D2WD and ESP32-U4WDH
    return variant[0] if variant and platform == "esp32" and not is_classic else platform


def runs_on(wired_for: str | None, chip: str) -> bool:
    return wired_for == chip or (wired_for, chip) == ("rp2", "rp2350")


@dataclass(frozen=True)
class Controller:
    drivers: tuple[str, ...]  # its module in pocketmaze_device.displays, and any that it builds on
    columns: int
    rows: int
    baudrates: dict[str, int]  # a safe clock for each bus that it has
    top_spi_baudrate: int
    colour: bool = False
    contrast: int = 0
    top_contrast: int = 0xFF


_OLED_BAUDRATES = {"i2c": 400_000, "spi": 4_000_000}
CONTROLLERS = {
    "st7789": Controller(("tft",), 240, 320, {"spi": 24_000_000}, 62_500_000, colour=True),
    "st7735s": Controller(("tft",), 132, 162, {"spi": 10_000_000}, 15_000_000, colour=True),
    # Its datasheet stops at 10 MHz, but the makers of boards and drivers run it at 40.
    "ili9341": Controller(("tft",), 240, 320, {"spi": 10_000_000}, 40_000_000, colour=True),
    "gc9a01": Controller(("gc9a01", "tft"), 240, 240, {"spi": 24_000_000}, 62_500_000, colour=True),
    "ssd1306": Controller(("ssd1306",), 128, 64, _OLED_BAUDRATES, 10_000_000, contrast=0xCF),
    "sh1106": Controller(("sh1106", "ssd1306"), 132, 64, _OLED_BAUDRATES, 4_000_000, contrast=0x80),
    # Above 90 the PCD8544's drive voltage, 3.06 V + 0.06 V a step, passes its 8.5 V limit.
    "pcd8544": Controller(
        ("pcd8544",), 84, 48, {"spi": 2_000_000}, 4_000_000, contrast=0x3F, top_contrast=90
    ),
}
TOP_I2C_BAUDRATE = 1_000_000


def spi_id(chip: str | None, sck: int, mosi: int) -> int:
    """Return the hardware SPI bus that can use these pins."""
    if chip in ("rp2", "rp2350"):
        if sck % 4 != 2 or mosi % 4 != 3 or sck // 8 % 2 != mosi // 8 % 2:
            raise ValueError(
                f"no SPI bus has SCK on pin {sck} and MOSI on pin {mosi}: SPI0 takes SCK 2, 6, 18"
                " or 22 with MOSI 3, 7, 19 or 23, and SPI1 takes SCK 10, 14 or 26 with MOSI 11,"
                " 15 or 27"
            )
        return sck // 8 % 2
    if chip == "esp8266" and (sck, mosi) != (14, 13):
        raise ValueError("an esp8266 has SCK on pin 14 and MOSI on pin 13")
    return _ESP32_BUSES.get((sck, mosi), 1) if chip == "esp32" else 1


def top_spi_baudrate(chip: str | None, sck: int, mosi: int) -> int:
    is_switched = chip == "esp32" and (sck, mosi) not in _ESP32_BUSES
    return _ESP32_TOP_SWITCHED_BAUDRATE if is_switched else CHIPS[chip].top_spi_baudrate


def i2c_id(chip: str | None, sda: int, scl: int) -> int | None:
    """Return the hardware I2C bus that can use these pins, or None if only software can."""
    if chip in ("rp2", "rp2350"):
        in_hardware = sda % 2 == 0 and scl % 2 == 1 and sda // 2 % 2 == scl // 2 % 2
        return sda // 2 % 2 if in_hardware else None
    return None if chip == "esp8266" else 0
