"""The one random generator: java.util.Random's, in integers small enough for any board."""

from pocketmaze.compat import const, ptr8, ptr16

# The 48-bit state and the multiplier, 0x5DEECE66D, are held as 12-bit limbs, lowest first.
_LIMB_BITS = const(12)
_LIMB = const(0xFFF)
_TIMES_0 = const(0x66D)
_TIMES_1 = const(0xECE)
_TIMES_2 = const(0x5DE)
_INCREMENT = const(11)


def draw_bytes(pool: ptr8, index: int, end: int, state: ptr16) -> int:
    """Fill pool[index:end] with draws of four bytes each, lowest byte first."""
    limb_0 = state[0]
    limb_1 = state[1]
    limb_2 = state[2]
    limb_3 = state[3]
    while index < end:
        # Long multiplication: each column takes the carry of the one before.
        column_0 = limb_0 * _TIMES_0 + _INCREMENT
        column_1 = (column_0 >> _LIMB_BITS) + limb_0 * _TIMES_1 + limb_1 * _TIMES_0
        column_2 = (
            (column_1 >> _LIMB_BITS) + limb_0 * _TIMES_2 + limb_1 * _TIMES_1 + limb_2 * _TIMES_0
        )
        limb_3 = (
            (column_2 >> _LIMB_BITS) + limb_1 * _TIMES_2 + limb_2 * _TIMES_1 + limb_3 * _TIMES_0
        ) & _LIMB
        limb_0 = column_0 & _LIMB
        limb_1 = column_1 & _LIMB
        limb_2 = column_2 & _LIMB
        # A draw is the state's top 32 bits.
        pool[index] = limb_1 >> 4
        pool[index + 1] = limb_2 & 0xFF
        pool[index + 2] = (limb_2 >> 8 | limb_3 << 4) & 0xFF
        pool[index + 3] = limb_3 >> 4
        index += 4
    state[0] = limb_0
    state[1] = limb_1
    state[2] = limb_2
    state[3] = limb_3
    return end
