BASE = "pico-ssd1306"
TITLE = "Wemos D1 mini (ESP8266) with an SSD1306 OLED on I2C"
CHIP = "esp8266"

SDA = 4  # D2
SCL = 5  # D1

BUTTONS = {
    "up": 14,  # D5
    "down": 2,  # D4
    "left": 12,  # D6
    "right": 13,  # D7
    "a": 0,  # D3
    "b": 16,  # D0, which needs a pull-up resistor of its own
}
BUZZER = None
