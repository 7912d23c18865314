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


def tune_of(notes: str) -> tuple[int, ...]:
    """Read notes such as "C5 F#4": a dot is a rest, and a dash holds the note before it."""
    tune: list[int] = []
    for note in notes.split():
        if note in ".-":
            tune.append(tune[-1] if note == "-" else _REST)
        else:
            above_a4 = "C D EF G A B".index(note[0]) + ("#" in note) + 12 * int(note[-1]) - 57
            tune.append(round(440 * 2 ** (above_a4 / 12)))
    return tuple(tune)
