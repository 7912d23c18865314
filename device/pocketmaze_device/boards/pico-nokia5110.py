TITLE = "Pico with a Nokia 5110 LCD"
CHIP = "rp2"

BUS = "spi"
SCK = 6
MOSI = 7
CS = 5
DC = 4
RST = 8
BACKLIGHT = 9

BUTTONS = {"up": 10, "down": 11, "left": 12, "right": 13, "a": 14, "b": 15}
BUZZER = 18

CONTROLLER = "pcd8544"
WIDTH = 84
HEIGHT = 48
