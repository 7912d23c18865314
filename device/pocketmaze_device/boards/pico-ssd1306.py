TITLE = "Pico with an SSD1306 OLED on I2C"
CHIP = "rp2"

BUS = "i2c"
SDA = 14
SCL = 15

BUTTONS = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 6, "b": 7}
BUZZER = 18

CONTROLLER = "ssd1306"
WIDTH = 128
HEIGHT = 64
