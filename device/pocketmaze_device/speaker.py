"""Short tunes on a buzzer, played a little each frame."""

from machine import PWM, Pin

from pocketmaze.compat import const

_NOTE_MS = const(60)
_HALF_DUTY = const(0x8000)


class Speaker:
    def __init__(self, gpio: int) -> None:
        self.pwm = PWM(Pin(gpio))
        self.tune: tuple[int, ...] = ()
        self.ms = 0
        self.pwm.duty_u16(0)

    def update(self, ms: int, tune: tuple[int, ...]) -> None:
        """Let time pass, or start `tune` if it is not empty: notes in hertz, and 0 for a rest."""
        place = self.ms // _NOTE_MS
        if tune:
            self.tune = tune
            self.ms = place = 0
        elif place >= len(self.tune):
            return
        else:
            self.ms += ms
            if self.ms // _NOTE_MS == place:
                return
            place = self.ms // _NOTE_MS
        note = self.tune[place] if place < len(self.tune) else 0
        if note:
            self.pwm.freq(note)
        self.pwm.duty_u16(_HALF_DUTY if note else 0)
