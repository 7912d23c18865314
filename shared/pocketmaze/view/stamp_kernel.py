"""Paint pictures, be they a line of text or a lone sprite.

`pictures` starts with a 16-bit offset for each code, and no other code may be asked for. At an
offset are a picture's width, its height and its flags, then its rows. A row is whole bytes of two
pixels, the left one in the high bits. A pixel is an ink, and 0 is clear.
"""

from pocketmaze.compat import const, ptr8, ptr16

_HEADER = const(3)
_FINE = const(1)  # a flag: it is drawn twice as finely as the font
_TINTED = const(2)  # a flag: all of it is in the text's ink, which is `inks[0]`, but for its floor
_FLOOR = const(1)


def stamp(
    pictures: ptr8,
    colours: ptr16,
    pages: ptr8,
    symbols: ptr8,
    count: int,
    x: int,
    y: int,
    pitch: int,
    scale: int,
    stride: int,
    rows: int,
    inks: ptr16,
    in_colour: int,
) -> int:
    """Paint `count` pictures, `pitch` × `scale` apart from (x, y), in a band of stride × rows.

    `colours` and `pages` are both that band: as colour pixels, and as mono bytes.
    """
    for index in range(count):
        start = symbols[index] << 1
        start = pictures[start] | pictures[start + 1] << 8
        width = pictures[start]
        left = x + index * pitch * scale
        size = scale >> (pictures[start + 2] & _FINE)
        right = left + width * size
        if left >= stride or right <= 0 or not width:
            continue
        tinted = pictures[start + 2] & _TINTED
        # Most pixels are single, or two by two, and wholly in the band. Those need no clipping.
        inside = size if left >= 0 and right <= stride else 0
        for line in range(pictures[start + 1]):
            top = y + line * size
            bottom = top + size
            if bottom <= 0 or top >= rows:
                continue
            quick = inside if top >= 0 and bottom <= rows else 0
            origin = top * stride + left if in_colour else (top >> 3) * stride + left
            source = start + _HEADER + line * (width + 1 >> 1) << 1
            for column in range(width):
                ink = pictures[source + column >> 1]
                ink = ink & 15 if column & 1 else ink >> 4
                if not ink:
                    continue
                ink = inks[0] if tinted and ink != _FLOOR else inks[ink]
                if in_colour and quick == 1:
                    colours[origin + column] = ink
                elif in_colour and quick == 2:
                    at = origin + column + column
                    colours[at] = ink
                    colours[at + 1] = ink
                    colours[at + stride] = ink
                    colours[at + stride + 1] = ink
                elif quick == 1:
                    at = origin + column
                    pages[at] = pages[at] & (0xFF ^ 1 << (top & 7)) | ink << (top & 7)
                else:
                    first = left + column * size
                    end = first + size if first + size < stride else stride
                    for row in range(top if top > 0 else 0, bottom if bottom < rows else rows):
                        for across in range(first if first > 0 else 0, end):
                            if in_colour:
                                colours[row * stride + across] = ink
                            else:
                                at = (row >> 3) * stride + across
                                pages[at] = pages[at] & (0xFF ^ 1 << (row & 7)) | ink << (row & 7)
    return 0
