TITLE = "Pico with Waveshare Pico-LCD-1.3"
CHIP = "rp2"

BUS = "spi"
BAUDRATE = 62_500_000  # the controller's limit, which Waveshare's own demo runs at
SCK = 10
MOSI = 11
CS = 9
DC = 8
RST = 12
BACKLIGHT = 13

BUTTONS = {
    "up": 2,
    "down": 18,
    "left": 16,
    "right": 20,
    "press": 3,
    "a": 15,
    "b": 17,
    "x": 19,
    "y": 21,
}

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
MADCTL = 0x70
INVERT = True
TUNING = (
    "BB 19",  # VCOM
    "C3 12",  # VRH
    "D0 A4 A1",  # supply voltages
    "E0 D0 04 0D 11 13 2B 3F 54 4C 18 0D 0B 1F 23",  # gamma
    "E1 D0 04 0C 11 13 2C 3F 44 51 2F 1F 1F 20 23",
)
