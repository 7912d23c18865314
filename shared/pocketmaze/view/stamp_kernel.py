"""Paint pictures, be they a line of text or a lone sprite.

`pictures` starts with a 16-bit offset for each code. At an offset are a picture's width, its height
and its flags, then its rows. A row is whole bytes of two pixels, the left one in the high bits. A
pixel is an ink, and 0 is clear.
"""

from pocketmaze.compat import const, ptr8, ptr16

_HEADER = const(3)
_FINE = const(1)  # a flag: it is drawn twice as finely as the font
_TINTED = const(2)  # a flag: its ink _SHINE stands for the text's ink, which is in `inks[0]`
_SHINE = const(15)


def stamp(
    band: ptr8,
    pictures: ptr8,
    symbols: ptr8,
    count: int,
    x: int,
    y: int,
    pitch: int,
    scale: int,
    stride: int,
    rows: int,
    inks: ptr16,
    colour: int,
) -> int:
    """Paint `count` pictures, `pitch` × `scale` apart from (x, y), in a band of stride × rows."""
    for index in range(count):
        start = symbols[index] << 1
        start = pictures[start] | pictures[start + 1] << 8
        width = pictures[start]
        size = scale >> (pictures[start + 2] & _FINE)
        tinted = _SHINE if pictures[start + 2] & _TINTED else 0
        left = x + index * pitch * scale
        if left >= stride or left + width * size <= 0:
            continue
        row = y if y > 0 else 0
        bottom = y + pictures[start + 1] * size
        if bottom > rows:
            bottom = rows
        while row < bottom:
            source = start + _HEADER + (row - y) // size * (width + 1 >> 1)
            line = row * stride if colour else (row >> 3) * stride
            bit = 1 << (row & 7)
            for column in range(width):
                ink = pictures[source + (column >> 1)]
                ink = ink & 15 if column & 1 else ink >> 4
                if ink:
                    ink = inks[0] if ink == tinted else inks[ink]
                    at = left + column * size
                    end = at + size
                    if at < 0:
                        at = 0
                    if end > stride:
                        end = stride
                    while at < end:
                        if colour:
                            band[line + at << 1] = ink & 0xFF
                            band[(line + at << 1) + 1] = ink >> 8
                        elif ink:
                            band[line + at] |= bit
                        else:
                            band[line + at] &= 0xFF ^ bit
                        at += 1
            row += 1
    return 0
