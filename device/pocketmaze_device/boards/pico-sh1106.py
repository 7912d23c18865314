BASE = "pico-ssd1306"
TITLE = "Pico with an SH1106 OLED on I2C"

CONTROLLER = "sh1106"
GLASS = {
    "column": 2,
    "row": 0,
    "swap": False,
    "mirror_columns": True,
    "mirror_rows": True,
    "bgr": False,
    "inverted": False,
}
