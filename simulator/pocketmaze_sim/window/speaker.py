"""The buzzer's square wave on the computer's speaker."""

import functools
from array import array

import pygame

from pocketmaze_sim.window.quiet import stderr_discarded

_SAMPLE_RATE = 44_100
_AMPLITUDE = 1_500  # of 32,767: a square wave is harsh
_CYCLES_PER_LOOP = 20  # a loop is a whole number of samples, and one cycle would be out of tune


class Speaker:
    """Stays silent if the computer has no audio device."""

    def __init__(self) -> None:
        self._hz = 0

    @functools.cached_property
    def _channel(self) -> pygame.mixer.Channel | None:
        # Opened at the first tone: an open device keeps a thread busy even in silence.
        try:
            with stderr_discarded():
                pygame.mixer.init(_SAMPLE_RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
        except pygame.error:
            return None
        return pygame.mixer.Channel(0)

    def sound(self, hz: int) -> None:
        """Hold a pitch until the next call; 0 is silence."""
        if hz == self._hz or self._channel is None:
            return
        self._hz = hz
        if hz:
            self._channel.play(pygame.mixer.Sound(buffer=square_wave(hz)), loops=-1)
        else:
            self._channel.stop()


@functools.cache
def square_wave(hz: int) -> bytes:
    length = round(_CYCLES_PER_LOOP * _SAMPLE_RATE / hz)
    half_cycles = (2 * _CYCLES_PER_LOOP * sample // length for sample in range(length))
    return array("h", [-_AMPLITUDE if half % 2 else _AMPLITUDE for half in half_cycles]).tobytes()
