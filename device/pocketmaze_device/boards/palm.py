TITLE = "A Palm-sized screen, for the simulator only"
CHIP = None

BUS = "spi"
SCK = 10
MOSI = 11
CS = 9
DC = 8
RST = 12

BUTTONS = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 6, "b": 7}
BUZZER = 18

CONTROLLER = "st7789"
WIDTH = 160
HEIGHT = 160
