BASE = "waveshare-1.3"
TITLE = "Pico with Waveshare Pico-LCD-1.14, the revision with a joystick"

BAUDRATE = 24_000_000

BUTTONS = {"up": 2, "down": 18, "left": 16, "right": 20, "press": 3, "a": 15, "b": 17}

HEIGHT = 135
X_OFFSET = 40
Y_OFFSET = 53
