"""A depth-first backtracker: long corridors and few dead ends."""

from pocketmaze.styles.cells import join_cells
from pocketmaze.styles.winding_kernel import list_choices, wind

_CHOICES = bytearray(128)
list_choices(_CHOICES)


def carve(blocks: bytearray, width: int, height: int, seed: int) -> None:
    join_cells(blocks, width, height, seed, wind, _CHOICES)
