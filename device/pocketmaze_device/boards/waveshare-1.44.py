TITLE = "Pico with Waveshare Pico-LCD-1.44"
CHIP = "rp2"

BUS = "spi"
BAUDRATE = 10_000_000
SCK = 10
MOSI = 11
CS = 9
DC = 8
RST = 12
BACKLIGHT = 13

# One column on the right edge, from the top.
BUTTONS = {"up": 3, "left": 2, "right": 17, "down": 15}
LABELS = {"up": "K3", "left": "K2", "right": "K1", "down": "K0"}

CONTROLLER = "st7735s"
WIDTH = 128
HEIGHT = 128
X_OFFSET = 1
Y_OFFSET = 2
MADCTL = 0x78  # Waveshare's demo sends 0x70, and swaps red and blue in its constants instead
TUNING = (
    "B1 01 2C 2D",  # frame rates
    "B2 01 2C 2D",
    "B3 01 2C 2D 01 2C 2D",
    "B4 07",  # column inversion
    "C0 A2 02 84",  # supply voltages
    "C1 C5",
    "C2 0A 00",
    "C3 8A 2A",
    "C4 8A EE",
    "C5 0E",  # VCOM
    "E0 0F 1A 0F 18 2F 28 20 22 1F 1B 23 37 00 07 02 10",  # gamma
    "E1 0F 1B 0F 17 33 2C 29 2E 30 30 39 3F 00 07 03 10",
    "F0 01",  # unlock the next command
    "F6 00",  # no RAM power saving
)
