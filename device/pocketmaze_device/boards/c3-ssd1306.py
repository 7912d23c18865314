BASE = "pico-ssd1306"
TITLE = "ESP32-C3 with an SSD1306 OLED on I2C"
CHIP = "esp32c3"

SDA = 5
SCL = 6

# Pins 2, 8 and 9 choose how the chip starts, so no button is on those.
BUTTONS = {"up": 0, "down": 1, "left": 3, "right": 4, "a": 7, "b": 10}
BUZZER = None
