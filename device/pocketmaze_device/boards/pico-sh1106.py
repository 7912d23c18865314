BASE = "pico-ssd1306"
TITLE = "Pico with an SH1106 OLED on I2C"

CONTROLLER = "sh1106"
