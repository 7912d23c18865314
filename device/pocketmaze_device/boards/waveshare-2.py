BASE = "waveshare-1.3"
TITLE = "Pico with Waveshare Pico-LCD-2"

# One in each corner. Going clockwise from the top left, each takes the edge that follows it.
BUTTONS = {"up": 3, "right": 15, "down": 17, "left": 2}
LABELS = {"up": "K3", "right": "K0", "down": "K1", "left": "K2"}

WIDTH = 320
