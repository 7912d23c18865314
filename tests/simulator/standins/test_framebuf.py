import random

import pytest

from pocketmaze_sim.standins import framebuf

DRAW = """
for pixel_format, width, height, calls in CASES:
    buffer = bytearray(b"\\x5a" * (width * (height * 2 if pixel_format else (height + 7) // 8) + 3))
    frame = framebuf.FrameBuffer(memoryview(buffer), width, height, pixel_format)
    for name, arguments in calls:
        print(getattr(frame, name)(*arguments), buffer.hex())
"""


def random_call(rng):
    x, y, width, height = (rng.randint(-4, 24) for _ in range(4))
    colour = rng.choice([0, 0, 1, 2, 0xF800, 0x1234, 0xFFFF, 0x10000])
    calls = [("fill_rect", (x, y, width, height, colour))] * 6
    return rng.choice([*calls, ("pixel", (x, y, colour)), ("pixel", (x, y)), ("fill", (colour,))])


def test_draws_the_pixels_that_real_micropython_draws(micropython, capsys):
    rng = random.Random(1)
    cases = [
        (pixel_format, width, height, [random_call(rng) for _ in range(60)])
        for pixel_format in (framebuf.MONO_VLSB, framebuf.RGB565)
        for width, height in ((1, 1), (20, 8), (13, 21))
    ]
    exec(DRAW, {"framebuf": framebuf, "CASES": cases})
    assert capsys.readouterr().out == micropython(f"import framebuf\nCASES = {cases}\n{DRAW}")


def test_a_short_buffer_is_refused():
    with pytest.raises(ValueError, match="too small"):
        framebuf.FrameBuffer(bytearray(15), 8, 9, framebuf.MONO_VLSB)
