BASE = "pico-st7789"
TITLE = "Pico with an ILI9341 module"

BAUDRATE = 24_000_000
CS = 9

CONTROLLER = "ili9341"
WIDTH = 320
HEIGHT = 240
MADCTL = 0x28
TUNING = (
    "C0 23",  # supply voltages
    "C1 10",
    "C5 3E 28",  # VCOM
    "C7 86",
    "E0 0F 31 2B 0C 0E 08 4E F1 37 07 10 03 0E 09 00",  # gamma
    "E1 00 0E 14 03 11 07 31 C1 48 08 0F 0C 31 36 0F",
)
