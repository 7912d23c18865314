BASE = "waveshare-1.44"
TITLE = "Pico with a 1.8 inch ST7735 module"

BUTTONS = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 6, "b": 7}
BUZZER = 18

WIDTH = 160
HEIGHT = 128
X_OFFSET = 0
Y_OFFSET = 0
MADCTL = 0x60
