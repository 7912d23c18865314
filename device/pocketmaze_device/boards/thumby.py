TITLE = "TinyCircuits Thumby"
CHIP = "rp2"
LAUNCHER = "thumby"

BUS = "i2c"
BAUDRATE = 1_000_000  # as in TinyCircuits' own library
SDA = 16
SCL = 17
RST = 18

# The revision whose screen is on SPI ties at least one of these pins low.
STRAPS = (12, 13, 14, 15)
STRAPPED = {
    "BUS": "spi",
    "BAUDRATE": 10_000_000,
    "SCK": 18,
    "MOSI": 19,
    "CS": 16,
    "DC": 17,
    "RST": 20,
}

BUTTONS = {"up": 4, "down": 6, "left": 3, "right": 5, "a": 27, "b": 24}
BUZZER = 28

CONTROLLER = "ssd1306"
WIDTH = 72
HEIGHT = 40
X_OFFSET = 28
CONTRAST = 127
TUNING = (
    "DB 20",  # VCOMH
    "AD 30",  # the internal current reference
)
