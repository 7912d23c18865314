"""A seeded stream of random bytes, handed out a pool at a time because calls are costly."""

from array import array

from pocketmaze.compat import const
from pocketmaze.rng_kernel import draw_bytes

_POOL_SIZE = const(128)
_LIMB = const(0xFFF)


class Random:
    """The draws of java.util.Random(seed). As there, only the seed's low 48 bits count."""

    def __init__(self, seed: int) -> None:
        self.pool = bytearray(_POOL_SIZE)
        # The state starts as the seed XOR the multiplier.
        self.state = array(
            "H",
            (
                seed & _LIMB ^ 0x66D,
                seed >> 12 & _LIMB ^ 0xECE,
                seed >> 24 & _LIMB ^ 0x5DE,
                seed >> 36 & _LIMB,
            ),
        )

    def fill(self) -> int:
        """Put the stream's next bytes in `pool`, and return how many there are."""
        return draw_bytes(self.pool, 0, _POOL_SIZE, self.state)
