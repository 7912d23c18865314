"""A seeded stream of random bytes, handed out a pool at a time because calls are costly."""

from array import array

from pocketmaze.compat import const
from pocketmaze.rng_kernel import draw_bytes

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

_POOL_SIZE = const(128)
_LIMB = const(0xFFF)


def random_pool(seed: int) -> "tuple[bytearray, Callable[[], int]]":
    """Return a pool, and a function that fills it with the next bytes and returns how many.

    They are the draws of java.util.Random(seed). As there, only the seed's low 48 bits count.
    """
    pool = bytearray(_POOL_SIZE)
    # The state starts as the seed XOR the multiplier.
    state = array(
        "H",
        (
            seed & _LIMB ^ 0x66D,
            seed >> 12 & _LIMB ^ 0xECE,
            seed >> 24 & _LIMB ^ 0x5DE,
            seed >> 36 & _LIMB,
        ),
    )
    return pool, lambda: draw_bytes(pool, 0, _POOL_SIZE, state)
