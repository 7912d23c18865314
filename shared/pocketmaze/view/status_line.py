"""The line above the maze: level, time and what is left to find, or at first a tip."""

from pocketmaze.compat import const
from pocketmaze.view.canvas import CREAM, FLOOR, GOLD

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk
    from pocketmaze.view.canvas import Canvas

_SPACE = const(32)
_ZERO = const(48)


class StatusLine:
    """Its text is changed in place, so that it allocates nothing."""

    def __init__(self, canvas: "Canvas", walk: "Walk", tip: str) -> None:
        self.canvas = canvas
        self.walk = walk
        self.height = (canvas.letter + 1) * canvas.scale
        self.tip = None if walk.world.moves else bytearray(tip.encode())
        self.label = bytearray(f"L{walk.level}".encode() if walk.level else b"")
        self.clock = bytearray(b" 0:00")
        self.clock_x = (canvas.width - 6 * canvas.pitch * canvas.scale) // 2
        self.items = bytearray(b"& $ 0")
        self.seconds = self.left = -1

    def update(self) -> int:
        """Return where the line has changed: 0 nowhere, -1 all over, or the x of the seconds."""
        walk = self.walk
        changed = 0
        seconds = walk.ms // 1000
        if seconds != self.seconds:
            changed = self.clock_x + 3 * self.canvas.pitch * self.canvas.scale
            minutes = seconds // 60
            if minutes != self.seconds // 60:
                changed = -1
            self.seconds = seconds
            clock = self.clock
            clock[0] = _ZERO + minutes // 10 if minutes > 9 else _SPACE
            clock[1] = _ZERO + minutes % 10
            clock[3] = _ZERO + seconds % 60 // 10
            clock[4] = _ZERO + seconds % 10
        gems, locked = walk.world.gems, walk.world.locked
        if gems + locked != self.left:
            changed = -1
            self.left = gems + locked
            self.items[0] = ord("&") if locked else _SPACE
            self.items[2] = ord("$") if gems else _SPACE
            self.items[4] = _ZERO + gems if gems else _SPACE
        if self.tip and walk.world.moves:
            changed = -1
            self.tip = None
        return changed

    def paint(self) -> None:
        canvas = self.canvas
        scale = canvas.scale
        pitch = canvas.pitch * scale
        y = scale - 1
        canvas.box(0, 0, canvas.width, self.height, FLOOR)
        if self.tip:
            canvas.text(self.tip, (canvas.width - len(self.tip) * pitch) // 2, y, GOLD, scale)
        else:
            canvas.text(self.label, scale, y, GOLD, scale)
            canvas.text(self.clock, self.clock_x, y, CREAM, scale)
            canvas.text(self.items, canvas.width - 5 * pitch, y, CREAM, scale)
