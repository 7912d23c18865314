"""The part of MicroPython's `framebuf` that the renderer uses, for CPython."""

import functools

MONO_VLSB = 0
RGB565 = 1


class FrameBuffer:
    def __init__(
        self, buffer: bytearray | memoryview, width: int, height: int, pixel_format: int
    ) -> None:
        if pixel_format not in (MONO_VLSB, RGB565):
            raise ValueError("invalid format")
        self._bytes = memoryview(buffer).cast("B")
        if self._bytes.readonly:
            raise TypeError("object with buffer protocol required")
        self._width, self._height, self._mono = width, height, pixel_format == MONO_VLSB
        needed = width * ((height + 7) // 8 if self._mono else height * 2)
        if width < 1 or height < 1 or len(self._bytes) < needed:
            raise ValueError("the buffer is too small for that size")

    def fill(self, colour: int) -> None:
        self.fill_rect(0, 0, self._width, self._height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        # Called thousands of times a frame; `min` and `max` would double its cost.
        stride = self._width
        right = x + width if x + width < stride else stride
        bottom = y + height if y + height < self._height else self._height
        left = x if x > 0 else 0
        top = y if y > 0 else 0
        if left >= right or top >= bottom:
            return
        memory = self._bytes
        if self._mono:
            for page in range(top // 8, (bottom + 7) // 8):
                rows = (0xFF << max(top - page * 8, 0)) & (0xFF >> max(page * 8 + 8 - bottom, 0))
                span = slice(page * stride + left, page * stride + right)
                memory[span] = bytes(memory[span]).translate(_painted(rows, colour != 0))
        else:
            line = (colour & 0xFFFF).to_bytes(2, "little") * (right - left)
            length = len(line)
            for start in range((top * stride + left) * 2, bottom * stride * 2, stride * 2):
                memory[start : start + length] = line

    def pixel(self, x: int, y: int, colour: int | None = None) -> int | None:
        if colour is not None:
            self.fill_rect(x, y, 1, 1, colour)
        elif 0 <= x < self._width and 0 <= y < self._height:
            if self._mono:
                return self._bytes[y // 8 * self._width + x] >> y % 8 & 1
            start = (y * self._width + x) * 2
            return int.from_bytes(self._bytes[start : start + 2], "little")
        return None


@functools.cache
def _painted(rows: int, lit: bool) -> bytes:
    """What each byte of a page becomes when the bits in `rows` are set or cleared."""
    return bytes(old | rows if lit else old & ~rows for old in range(256))
