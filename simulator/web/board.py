BASE = "waveshare-1.3"
TITLE = "The web page"

BUTTONS = {"up": 2, "down": 18, "left": 16, "right": 20, "a": 15, "b": 17, "x": 19, "y": 21}
BUZZER = 0
