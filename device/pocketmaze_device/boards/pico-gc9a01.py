BASE = "pico-st7789"
TITLE = "Pico with a round GC9A01 module"

CS = 9

CONTROLLER = "gc9a01"
MADCTL = 0x48
INVERT = True
