"""A level that is being built: its letters, what placing one does, and undo."""

from pocketmaze.compat import const
from pocketmaze.game.puzzle import PIECES, Puzzle
from pocketmaze.maze import Maze

PATH = const(46)  # "."
MOLEHILL = const(49)  # "1", which stands for whichever number is next
_ENDS = tuple(b"SE")
ONLY_ONE = tuple(b"SEF")
_MOST_CHANGES = const(600)  # that can be undone; more than a level has blocks
_FIRST = const(0x100)  # marks the first change of a stroke
_BLOCK_SHIFT = const(9)


class Draft:
    """It always has one way in and one way out. `version` counts up with every change."""

    def __init__(self, level: "Maze | Puzzle", title: str = "") -> None:
        self.width = level.width
        self.height = level.height
        self.title = title
        drawn = str(level).replace("\n", "").encode() if isinstance(level, Maze) else level.letters
        self.letters = bytearray(drawn)
        self.changes: list[int] = []  # each a block, and the letter that was on it
        self.is_new_stroke = True
        self.version = 0

    @property
    def is_sound(self) -> bool:
        """Whether it could have been made by placing pieces."""
        letters = str(self.letters, "ascii")
        is_known = not letters.strip(".#SEF123456789" + "".join(PIECES))
        return is_known and letters.count("S") == letters.count("E") == 1

    def puzzle(self) -> Puzzle:
        return Puzzle(self.width, bytes(self.letters), self.title)

    def holds(self, block: int, letter: int) -> bool:
        there = self.letters[block]
        return there == letter or (letter == MOLEHILL and MOLEHILL <= there < MOLEHILL + 9)

    def begin_stroke(self) -> None:
        """What is placed from now on is undone together."""
        self.is_new_stroke = True

    def place(self, block: int, letter: int) -> bool:
        """Return False if it cannot go there. A piece of which there is only one moves."""
        if self.holds(block, letter):
            return True
        if self.letters[block] in _ENDS:
            return False
        if letter == MOLEHILL:
            letter = self._next_molehill()
        if letter in ONLY_ONE:
            for other in range(len(self.letters)):
                if self.letters[other] == letter:
                    self._set(other, PATH)
        if letter:
            self._set(block, letter)
        return letter > 0

    def undo(self) -> int:
        """Take back the last stroke, and return a block that it changed; or -1 if there is none."""
        self.is_new_stroke = True
        last = self.changes[-1] >> _BLOCK_SHIFT if self.changes else -1
        while self.changes:
            change = self.changes.pop()
            self.letters[change >> _BLOCK_SHIFT] = change & 0xFF
            self.version += 1
            if change & _FIRST:
                break
        return last

    def _next_molehill(self) -> int:
        """Return the number that lacks a twin, or else an unused one, or else 0."""
        letters = str(self.letters, "ascii")
        for count in (1, 0):
            for number in range(MOLEHILL, MOLEHILL + 9):
                if letters.count(chr(number)) == count:
                    return number
        return 0

    def _set(self, block: int, letter: int) -> None:
        changes = self.changes
        changes.append(block << _BLOCK_SHIFT | _FIRST * self.is_new_stroke | self.letters[block])
        while len(changes) > _MOST_CHANGES or not changes[0] & _FIRST:  # whole strokes go
            changes.pop(0)
        self.letters[block] = letter
        self.is_new_stroke = False
        self.version += 1


def blank(width: int, height: int) -> Maze:
    return Maze(width, height, b"\2" + bytes(width * height - 2) + b"\3")
