"""The game's sounds, in notes of equal length."""

from pocketmaze.compat import const

# Hertz. An ESP8266's PWM stops at 1 kHz.
_REST = const(0)
_E3 = const(165)
_C5 = const(523)
_E5 = const(659)
_G5 = const(784)
_B5 = const(988)

SILENCE = (_REST,)
CLICK = (_G5,)
BUMP = (_E3,)
GEM = (_E5, _B5)
KEY = (_C5, _E5, _G5, _B5)
HINT = (_E5, _C5)
WIN = (_C5, _E5, _G5, _REST, _E5, _B5, _B5, _B5)
