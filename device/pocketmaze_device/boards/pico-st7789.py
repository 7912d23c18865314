TITLE = "Pico with a bare 240x240 ST7789 module"
CHIP = "rp2"

BUS = "spi"
SCK = 10
MOSI = 11
CS = None  # the module ties it low
DC = 8
RST = 12
BACKLIGHT = 13

BUTTONS = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 6, "b": 7}
BUZZER = 18

CONTROLLER = "st7789"
WIDTH = 240
HEIGHT = 240
INVERT = True
