"""Keep MicroPython's heap compact, and quick to search. On CPython this does nothing."""

import gc
import sys

from pocketmaze.compat import const

_SMALL = const(160 * 1024)
_FOR_COLOUR = const(20 * 1024)  # what a colour screen's buffers take beyond that
_NEARLY_FULL = const(32 * 1024)  # with less than this free
_LITTLE_GARBAGE = const(8 * 1024)
_MOST_GARBAGE = const(48 * 1024)
_MOST_GAPS = const(2000)
_ON_A_BOARD = sys.implementation.name == "micropython"


class Heap:
    """Garbage pushes what lasts, such as code, up the heap, where it would leave no long stretch
    for a band of pixels or a large maze. So garbage is collected early while the game starts.
    """

    def __init__(self, colour: bool) -> None:
        self.is_small = self.is_packing = False
        if _ON_A_BOARD:
            gc.collect()
            free = gc.mem_free() - _FOR_COLOUR * colour
            self.is_small = free < _SMALL
            gc.threshold(_LITTLE_GARBAGE if self.is_small else _MOST_GARBAGE)

    def tidy(self, in_play: bool) -> None:
        """Collect now. Except in play, a heap that is small or nearly full is then kept packed."""
        if _ON_A_BOARD:
            gc.collect()
            self.is_packing = not in_play and (self.is_small or gc.mem_free() < _NEARLY_FULL)
            gc.threshold(_LITTLE_GARBAGE if self.is_packing else -1)

    def skip_gaps(self) -> None:
        """Fill the small gaps among what lasts with garbage, until the next collection.

        Most calls borrow a little heap, and look for it from the first gap on. Among a game's code
        that takes 0.2 ms a call, which would halve the frame rate.
        """
        if _ON_A_BOARD and not (self.is_small or self.is_packing):
            room, beyond = _reserve()
            # This call and those under way must be small enough to borrow none: returning it would
            # open a gap again.
            gaps = _MOST_GAPS
            while gaps and id((beyond,)) < id(beyond):
                gaps -= 1
            room.clear()  # which frees it at once: now the first gap is a wide one


def _reserve() -> tuple[list[int], tuple[int, ...]]:
    """Return room for calls to borrow, and something too large for any of the small gaps."""
    for words in (1024, 256):  # a nearly full heap may have no longer stretch
        try:
            return [0] * (words // 4), (0,) * words
        except MemoryError:
            pass
    return [], ()
