BASE = "pimoroni-display"
TITLE = "Pico with Pimoroni Display Pack 2.0"

WIDTH = 320
HEIGHT = 240
X_OFFSET = 0
Y_OFFSET = 0
TUNING = (
    "B0 00 C0",  # how 16-bit colour is widened; without it dark greens show bands
    "BB 1F",  # VCOM
    "C3 12",  # VRH
    "D0 A4 A1",  # supply voltages
    "E0 D0 08 11 08 0C 15 39 33 50 36 13 14 29 2D",  # gamma
    "E1 D0 08 10 08 06 06 39 44 51 0B 16 14 2F 31",
)
