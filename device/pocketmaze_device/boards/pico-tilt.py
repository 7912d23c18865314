BASE = "pico-ssd1306"
TITLE = "Pico with an SSD1306 OLED and an MPU-6050"

TILT = {"sda": 14, "scl": 15}  # on the screen's bus
BUTTONS = {"a": 6, "b": 7}
