"""An analog stick: two potentiometers, on two of the chip's analog pins."""

from machine import ADC, Pin

from pocketmaze.compat import const
from pocketmaze_device.inputs.lean import Lean

_MIDDLE = const(0x8000)


class Stick(Lean):
    threshold = 0x3000  # three eighths of its travel

    def __init__(self, pins: dict[str, int], axes: str) -> None:
        super().__init__(axes)
        self.across, self.along = ADC(Pin(pins["x"])), ADC(Pin(pins["y"]))
        if hasattr(ADC, "ATTN_11DB"):  # without it, an ESP32 reads only up to a volt
            self.across.atten(ADC.ATTN_11DB)
            self.along.atten(ADC.ATTN_11DB)
        self.centre()
        if max(abs(self.x - _MIDDLE), abs(self.y - _MIDDLE)) > self.threshold:
            self.centre_x = self.centre_y = _MIDDLE  # it is being held over

    def measure(self) -> None:
        self.x = self.across.read_u16()
        self.y = self.along.read_u16()
