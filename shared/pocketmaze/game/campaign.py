"""What each level is made of. Saved best times depend on this, so it must not change."""

# Style, width, height, seed, gems, key, fog, and the tip that brings in a new idea.
# Level 1 is the tutorial's hand-made maze, and 2 and 3 are its others.
_OPENING = (
    ("classic", 9, 6, 32, 0, False, False, ""),
    ("classic", 15, 25, 32, 0, False, False, "FOLLOW THE ARROW"),
    ("winding", 15, 9, 4, 0, False, False, "A WINDING MAZE"),
    ("winding", 15, 11, 6, 2, False, False, "GATHER THE GEMS"),
    ("classic", 17, 11, 6, 3, False, False, ""),
    ("winding", 17, 13, 7, 0, True, False, "FIND THE KEY"),
    ("classic", 19, 13, 8, 2, True, False, ""),
    ("uniform", 19, 13, 9, 0, False, False, "A BRANCHING MAZE"),
    ("uniform", 21, 13, 10, 3, True, False, ""),
    ("winding", 13, 9, 11, 0, False, True, "INTO THE FOG"),
    ("classic", 15, 11, 12, 2, False, True, ""),
)


def plan(level: int) -> tuple[str, int, int, int, int, bool, bool, str]:
    """Return the ingredients of a level from 2 on. None is over 63×31, to fit any board."""
    if level - 2 < len(_OPENING):
        return _OPENING[level - 2]
    fog = level % 4 == 0
    width = min(level + 10, 63)
    if fog:
        width = width * 2 // 3
    style = ("classic", "winding", "uniform")[level % 3]
    gems = min(2 + level // 10, 9)
    return (style, width | 1, min(width // 2 + 3, 31) | 1, level, gems, level % 2 == 1, fog, "")
