TITLE = "Pico with a round GC9A01 module"
CHIP = "rp2"

BUS = "spi"
SCK = 10
MOSI = 11
CS = 9
DC = 8
RST = 12
BACKLIGHT = 13

BUTTONS = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 6, "b": 7}
BUZZER = 18

CONTROLLER = "gc9a01"
WIDTH = 240
HEIGHT = 240
MADCTL = 0x48
INVERT = True
