TITLE = "LilyGO TTGO T-Display (ESP32)"
CHIP = "esp32"

BUS = "spi"
BAUDRATE = 20_000_000  # on these pins, stock firmware can crash above 26.7 MHz
SCK = 18
MOSI = 19
CS = 5
DC = 16
RST = 23
BACKLIGHT = 4

# Held with USB on the right, A is the upper button.
BUTTONS = {"a": 35, "b": 0}

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 135
X_OFFSET = 40
Y_OFFSET = 53
MADCTL = 0x60
INVERT = True
TUNING = (
    "BB 28",  # VCOM
    "C3 10",  # VRH
)
