"""The line above the maze: steps, time and items, or at first a tip."""

from pocketmaze.compat import const
from pocketmaze.game.progress import PUZZLE, RACE
from pocketmaze.view.looks_kernel import find_change, note_shown
from pocketmaze.view.names import CREAM, FLOOR, GOLD, symbols_of

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk
    from pocketmaze.protocols import View
    from pocketmaze.view.canvas import Canvas

_SPACE = const(32)
_ZERO = const(48)
_COLON = const(58)
_SLASH = const(47)
_MANY = const(33)  # "!"
_KEY = const(38)  # "&"
_GEM = const(36)  # "$"
_EXIT = const(41)  # ")"
_COUNT_COLUMNS = const(7)


class StatusLine:
    """Its text is two rows of `letters`, gold and cream, one over the other on the screen.

    They are changed in place, so that it allocates nothing.
    """

    def __init__(self, canvas: "Canvas", walk: "Walk", tip: str) -> None:
        self.canvas = canvas
        self.walk = walk
        self.height = max(canvas.letter + 1, canvas.block) * canvas.scale
        self.pitch = canvas.pitch * canvas.scale
        self.columns = columns = canvas.width // self.pitch
        self.x = (canvas.width - columns * self.pitch + canvas.scale) // 2
        self.letters = bytearray(b" " * 2 * columns)
        self.shown = bytearray(2 * columns)
        self.gold = memoryview(self.letters)[:columns]
        self.cream = memoryview(self.letters)[columns:]
        self.has_tip = bool(tip) and not walk.world.moves
        self.seconds = self.moves = -1
        self.has_changed = True
        if self.has_tip:
            text = symbols_of(tip)[:columns]
            self.gold[(columns - len(text)) // 2 :][: len(text)] = text

    def update(self) -> bool:
        """Bring the text up to date, and return whether any of it has yet to be shown."""
        walk = self.walk
        if self.has_tip and walk.world.moves:
            self.has_tip = False
            for column in range(self.columns):
                self.gold[column] = _SPACE
        if not self.has_tip:
            seconds = (walk.allowed_ms - walk.ms + 999 if walk.allowed_ms else walk.ms) // 1000
            if seconds != self.seconds and walk.mode != PUZZLE:
                self._set_clock(seconds if seconds > 0 else 0)
            if walk.world.moves != self.moves:
                self._set_counts()
        if self.has_changed:
            self.has_changed = self.letters != self.shown
        return self.has_changed

    def repaint_some(self, view: "View") -> None:
        """Repaint one patch, from the first letter that has changed."""
        canvas = self.canvas
        first = find_change(self.letters, self.shown, len(self.shown)) % self.columns
        x = self.x + first * self.pitch
        # A gem or a key is as wide as a block, which is wider than a letter.
        end = first + (canvas.patch - 1 - canvas.size) // self.pitch + 1
        note_shown(self.letters, self.shown, self.columns, 2, first, 0, end, 2)
        canvas.repaint(view, x, 0, x + canvas.patch - 1, self.height)

    def note_all_shown(self) -> None:
        note_shown(self.letters, self.shown, self.columns, 2, 0, 0, self.columns, 2)
        self.has_changed = False

    def paint(self) -> None:
        canvas = self.canvas
        canvas.box(0, 0, canvas.width, self.height, FLOOR)
        canvas.text(self.gold, self.x, canvas.scale - 1, GOLD, canvas.scale)
        canvas.text(self.cream, self.x, canvas.scale - 1, CREAM, canvas.scale)

    def _set_clock(self, seconds: int) -> None:
        self.seconds = seconds
        self.has_changed = True
        letters = self.cream
        at = self.columns // 2 - 2
        letters[at] = _ZERO + seconds // 600 if seconds >= 600 else _SPACE
        letters[at + 1] = _ZERO + seconds // 60 % 10
        letters[at + 2] = _COLON
        letters[at + 3] = _ZERO + seconds % 60 // 10
        letters[at + 4] = _ZERO + seconds % 10

    def _set_counts(self) -> None:
        """The key stands for one to find in a maze, and for those in hand in a puzzle."""
        walk = self.walk
        world = walk.world
        self.moves = world.moves
        self.has_changed = True
        if walk.mode == RACE:
            self.gold[0] = _EXIT
            self._set_number(2, walk.level - 1)
            return
        end = self._set_number(0, world.moves if world.moves < 1000000 else 999999)
        if end < 4 and 0 < walk.par < 1000:
            self.gold[end] = _SLASH
            end = self._set_number(end + 1, walk.par)
        for column in range(end, _COUNT_COLUMNS):
            self.gold[column] = _SPACE
        if walk.mode == PUZZLE:
            self._set_item(self.columns // 2 + 2, _KEY, world.keys)
        else:
            self.cream[-5] = _KEY if world.locked else _SPACE
        self._set_item(-1, _GEM, world.gems)

    def _set_item(self, last: int, symbol: int, count: int) -> None:
        """Put the count to end in column `last`, after its symbol, which is two columns wide."""
        cream = self.cream
        cream[last - 3] = symbol if count > 9 else _SPACE
        cream[last - 2] = symbol if 0 < count <= 9 else _SPACE
        cream[last - 1] = _MANY if count > 99 else _ZERO + count // 10 if count > 9 else _SPACE
        cream[last] = _MANY if count > 99 else _ZERO + count % 10 if count else _SPACE

    def _set_number(self, column: int, number: int) -> int:
        """Return the column after its last digit."""
        place = 1
        while place * 10 <= number:
            place *= 10
        while place:
            self.gold[column] = _ZERO + number // place % 10
            place //= 10
            column += 1
        return column
