"""Short tunes on a buzzer, played a little each frame."""

from pocketmaze.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import PWM

_NOTE_MS = const(60)
_HERTZ = const(4)  # a note's unit; it keeps every note under the 1 kHz limit of an ESP8266
_HALF_DUTY = const(0x8000)


class Speaker:
    def __init__(self, pwm: "PWM") -> None:
        self.pwm = pwm
        self.play(b"")

    def play(self, tune: bytes) -> None:
        """Start a tune, a byte a note and 0 for a rest. An empty one is silence."""
        self.tune = tune
        self.ms = 0
        self._sound()

    def update(self, ms: int) -> None:
        place = self.ms // _NOTE_MS
        if place < len(self.tune):
            self.ms += ms
            if self.ms // _NOTE_MS != place:
                self._sound()

    def _sound(self) -> None:
        place = self.ms // _NOTE_MS
        note = self.tune[place] if place < len(self.tune) else 0
        if note:
            self.pwm.freq(note * _HERTZ)
        self.pwm.duty_u16(_HALF_DUTY if note else 0)
