BASE = "pico-ili9341"
TITLE = "ESP32-2432S028R, the Cheap Yellow Display"
CHIP = "esp32"

BAUDRATE = 40_000_000  # these are the bus's own pins, which can go that fast
SCK = 14
MOSI = 13
CS = 15
DC = 2
RST = None
BACKLIGHT = 21
HELD_HIGH = (4, 16, 17)  # the RGB LED, which a low lights

TOUCH = {"sck": 25, "mosi": 32, "miso": 39, "cs": 33, "irq": 36}
BUTTONS = {"a": 0}
LABELS = {"a": "BOOT"}
BUZZER = 26  # the speaker's amplifier
