"""What each chip and each display controller can do, for checking a board file."""

from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class Chip:
    pins: Collection[int]  # those that flash memory and the REPL leave free
    input_only: Collection[int] = ()


CHIPS = {
    "rp2": Chip(range(30)),
    "esp32": Chip(
        (0, 2, 4, 5, *range(12, 24), 25, 26, 27, *range(32, 40)), input_only=range(34, 40)
    ),
    "esp8266": Chip((0, 2, 4, 5, *range(12, 17))),
    None: Chip(range(64)),
}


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
    if chip == "rp2":
        if sck % 4 != 2 or mosi % 4 != 3 or sck // 8 % 2 != mosi // 8 % 2:
            raise ValueError(
                f"no SPI bus has SCK on pin {sck} and MOSI on pin {mosi}: SPI0 takes SCK 2, 6, 18"
                " or 22 with MOSI 3, 7, 19 or 23, and SPI1 takes SCK 10, 14 or 26 with MOSI 11,"
                " 15 or 27"
            )
        return sck // 8 % 2
    if chip == "esp8266" and (sck, mosi) != (14, 13):
        raise ValueError("an esp8266 has SCK on pin 14 and MOSI on pin 13")
    return 1


def i2c_id(chip: str | None, sda: int, scl: int) -> int | None:
    """Return the hardware I2C bus that can use these pins, or None if only software can."""
    if chip == "rp2":
        in_hardware = sda % 2 == 0 and scl % 2 == 1 and sda // 2 % 2 == scl // 2 % 2
        return sda // 2 % 2 if in_hardware else None
    return None if chip == "esp8266" else 0
