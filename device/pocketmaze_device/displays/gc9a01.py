"""The GC9A01, behind a round glass. The game gets the largest square that lies wholly inside."""

from binascii import unhexlify

from pocketmaze.compat import const
from pocketmaze_device import ROUND_SIDE
from pocketmaze_device.displays.tft import Tft

_DIAMETER = const(240)
_RIM = (_DIAMETER - ROUND_SIDE) // 2

# Each is a command and its parameters. FE and EF unlock the others, B6 sets the direction of the
# scan, C3 to C9 are voltages, and F0 to F3 gamma. The rest are not in the datasheet: they are the
# panel maker's figures, which every driver sends.
_START_UP = """
FE EF EB14 8440 85FF 86FF 87FF 880A 8921 8A00 8B80 8C01 8D01 8EFF 8FFF B60000 9008080808 BD06 BC00
FF600104 C313 C413 C922 BE11 E1100E DF210C02 F045090808262A F143707236376F F245090808262A
F343707236376F ED1B0B AE77 CD63 700707040E0F09070803 E834 62180D71ED7070180F71EF7070
63181171F17070181371F37070 642829F101F10007 663C00CD67454510000000 67003C0000000154103298
7410858000004E00 983E07
"""


class Gc9a01(Tft):
    own_settings = tuple(unhexlify(command) for command in _START_UP.split())

    def reset(self) -> None:
        super().reset()
        self.width = self.height = ROUND_SIDE
        self.x = self.y = _RIM
        self.is_rim_clear = False

    def wake(self) -> None:
        if not self.is_rim_clear:
            self.is_rim_clear = True
            for x, y, width, height in (
                (-_RIM, -_RIM, _DIAMETER, _RIM),
                (-_RIM, ROUND_SIDE, _DIAMETER, _RIM),
                (-_RIM, 0, _RIM, ROUND_SIDE),
                (ROUND_SIDE, 0, _RIM, ROUND_SIDE),
            ):
                black = bytearray(2 * _RIM)
                self.window(x, y, width, height)
                for _ in range(width * height // _RIM):
                    self.write(black)
        super().wake()
