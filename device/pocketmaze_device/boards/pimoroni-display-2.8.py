BASE = "pimoroni-display-2"
TITLE = "Pico with Pimoroni Display Pack 2.8"

HELD_HIGH = (26, 27, 28)  # the RGB LED
