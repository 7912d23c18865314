"""Stars, and the best result of each level, packed five bytes a level."""

import struct

from pocketmaze.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk

LAST_LEVEL = const(999)
RECORD_SIZE = const(5)
_RECORD = "<BHH"  # stars, tenths of a second, steps


def stars_for(walk: "Walk") -> int:
    """Three, less one for gems left behind, one for going over par and one a hint; at least one."""
    return max(3 - bool(walk.items) - (walk.steps > walk.par) - walk.hints, 1)


def next_level(records: bytearray) -> int:
    return min(len(records) // RECORD_SIZE + 1, LAST_LEVEL)


def best(records: bytearray, level: int) -> tuple[int, ...]:
    """Return a level's stars, tenths of a second and steps; all 0 if it has not been won."""
    if level * RECORD_SIZE > len(records):
        return (0, 0, 0)
    return struct.unpack_from(_RECORD, records, (level - 1) * RECORD_SIZE)


def note_win(records: bytearray, walk: "Walk") -> None:
    """Keep the most stars, and among wins with that many the least time and the fewest steps."""
    stars, tenths, steps = stars_for(walk), walk.ms // 100, min(walk.steps, 0xFFFF)
    old_stars, old_tenths, old_steps = best(records, walk.level)
    if stars == old_stars:
        tenths = min(tenths, old_tenths)
        steps = min(steps, old_steps)
    if stars >= old_stars:
        end = walk.level * RECORD_SIZE
        records.extend(bytes(max(end - len(records), 0)))
        struct.pack_into(_RECORD, records, end - RECORD_SIZE, stars, tenths, steps)


def clock_text(tenths: int) -> str:
    return f"{tenths // 600}:{tenths // 10 % 60:02}.{tenths % 10}"
