BASE = "pico-ssd1306"
TITLE = "Pico with an SSD1306 OLED and an analog stick"

STICK = {"x": 26, "y": 27}
BUTTONS = {"a": 6, "b": 7, "press": 22}
