TITLE = "Pimoroni PicoSystem"
CHIP = "rp2"

BUS = "spi"
BAUDRATE = 62_500_000  # the controller's limit, which Pimoroni's own library runs at
SCK = 6
MOSI = 7
CS = 5
DC = 9
RST = 4
BACKLIGHT = 12

BUTTONS = {"up": 23, "down": 20, "left": 22, "right": 21, "a": 18, "b": 19, "x": 17, "y": 16}
BUZZER = 11

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
INVERT = True
TUNING = (
    "B7 14",  # gate voltages
    "BB 25",  # VCOM
    "C3 12",  # VRH
    "D0 A4 A1",  # supply voltages
    "E0 D0 04 0D 11 13 2B 3F 54 4C 18 0D 0B 1F 23",  # gamma
    "E1 D0 04 0C 11 13 2C 3F 44 51 2F 1F 1F 20 23",
)
