"""Paint known pictures through a driver. This runs on CPython and on MicroPython."""

COLOURS = (0xF800, 0x07E0, 0x001F, 0xFFFF, 0x0000, 0xFFE0, 0x07FF)
RGB = (
    b"\xff\0\0",
    b"\0\xff\0",
    b"\0\0\xff",
    b"\xff\xff\xff",
    b"\0\0\0",
    b"\xff\xff\0",
    b"\0\xff\xff",
)


def shade(x, y, salt):
    """An index into COLOURS, in a pattern that no shift, turn or mirror leaves the same."""
    return (x * x // 3 + y * y // 5 + x * y + 3 * x + salt) % 251 % len(COLOURS)


def paint(display, salt=0, area=None):
    """Fill `area` (x, y, width, height), or the whole screen, with the pattern."""
    left, top, width, height = area or (0, 0, display.width, display.height)
    columns = range(left, left + width)
    display.window(left, top, width, height)
    for y in range(top, top + height, 1 if display.colour else 8):
        band = bytearray()
        for x in columns:
            if display.colour:
                band.extend(COLOURS[shade(x, y, salt)].to_bytes(2, "big"))
            else:
                bright = sum(shade(x, y + bit, salt) % 2 << bit for bit in range(8))
                band.append(bright if display.bright else bright ^ 0xFF)
        display.write(memoryview(band))


def expected_glass(panel, colour, salt=0, patch=None):
    """The glass after `paint(salt)`, and then `paint(salt + 1, patch)` if there is a patch."""
    left, top, width, height = patch or (0, 0, 0, 0)
    pixels = []
    rim = 36 if panel.NAME == "GC9A01" else 0  # round the square that its driver offers
    for y in range(-rim, panel.height - rim):
        for x in range(-rim, panel.width - rim):
            if not (0 <= x < panel.width - 2 * rim and 0 <= y < panel.height - 2 * rim):
                pixels.append(panel.DARK)
                continue
            index = shade(x, y, salt + (left <= x < left + width and top <= y < top + height))
            pixels.append(RGB[index] if colour else panel.BRIGHT if index % 2 else panel.DARK)
    return b"".join(pixels)
