TITLE = "Pico with Pimoroni Display Pack"
CHIP = "rp2"

BUS = "spi"
BAUDRATE = 62_500_000  # the controller's limit, which Pimoroni's own firmware runs at
SCK = 18
MOSI = 19
CS = 17
DC = 16
BACKLIGHT = 20
HELD_HIGH = (6, 7, 8)  # the RGB LED, which a low lights

# One in each corner. Going clockwise from the top left, each takes the edge that follows it.
BUTTONS = {"up": 12, "right": 14, "down": 15, "left": 13}
LABELS = {"up": "A", "right": "X", "down": "Y", "left": "B"}

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 135
X_OFFSET = 40
Y_OFFSET = 53
MADCTL = 0x70
INVERT = True
TUNING = (
    "B0 00 C0",  # how 16-bit colour is widened
    "B7 75",  # gate voltages
    "BB 3D",  # VCOM
    "C3 00",  # VRH
    "D6 A1",  # gate outputs in sleep
    "D0 A4 A1",  # supply voltages
    "E0 70 04 08 09 09 05 2A 33 41 07 13 13 29 2F",  # gamma
    "E1 70 03 09 0A 09 06 2B 34 41 07 12 14 28 2E",
)
