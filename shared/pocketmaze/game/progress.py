"""What a player has: settings, records and unfinished mazes."""

import struct

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk

# Bits of `Progress.settings`.
MUTED = const(1)
STEPPING = const(2)
INSIDE = const(4)  # mazes are seen in first person

# The ways to play, each of which keeps a paused game of its own.
MAZE = const(0)
PUZZLE = const(1)
RACE = const(2)

PLAYERS = const(3)
LAST_LEVEL = const(999)
WORLDS = const(6)
WORLD_SIZE = const(10)  # levels
LAST_PUZZLE = const(WORLDS * WORLD_SIZE)
STARS_TO_OPEN = const(9)  # in the world before: one for each level but the hardest
_OPEN_AT_ONCE = const(3)  # of a world's levels that are not yet won
RECORD_SIZE = const(5)
_RECORD = "<BHH"  # stars, tenths of a second, steps
_MOST_STEPS = const(0xFFFF)


class Record:
    """A level's result. One that has not been won has no stars."""

    def __init__(self, stars: int = 0, tenths: int = 0, steps: int = 0) -> None:
        self.stars = stars
        self.tenths = tenths
        self.steps = min(steps, _MOST_STEPS)

    @property
    def clock(self) -> str:
        return f"{self.tenths // 600}:{self.tenths // 10 % 60:02}.{self.tenths % 10}"


class Records:
    """The best result of each level, packed as a save holds them."""

    def __init__(self, packed: bytes = b"") -> None:
        self.packed = bytearray(packed)
        self.unsaved = False

    def __len__(self) -> int:
        return len(self.packed) // RECORD_SIZE

    @property
    def next_level(self) -> int:
        return min(len(self) + 1, LAST_LEVEL)

    def is_open(self, level: int) -> bool:
        return level <= self.next_level

    def best(self, level: int) -> Record:
        if level > len(self):
            return Record()
        return Record(*struct.unpack_from(_RECORD, self.packed, (level - 1) * RECORD_SIZE))

    def stars_in(self, first: int, last: int) -> int:
        """Return the stars won in the levels from `first` to `last`."""
        end = min(last, len(self)) * RECORD_SIZE
        return sum(self.packed[at] for at in range((first - 1) * RECORD_SIZE, end, RECORD_SIZE))

    def note(self, level: int, result: Record) -> None:
        """Keep the most stars, and among wins with that many the least time and fewest steps."""
        best = self.best(level)
        if result.stars == best.stars:
            result = Record(
                best.stars, min(result.tenths, best.tenths), min(result.steps, best.steps)
            )
        if result.stars >= best.stars:
            end = level * RECORD_SIZE
            self.packed.extend(bytes(max(end - len(self.packed), 0)))
            self.packed[end - RECORD_SIZE : end] = struct.pack(
                _RECORD, result.stars, result.tenths, result.steps
            )
            self.unsaved = True


def puzzle_name(level: int) -> str:
    return f"{(level - 1) // WORLD_SIZE + 1}-{(level - 1) % WORLD_SIZE + 1}"


class Campaign(Records):
    """The records of the six worlds, and what they open. Levels count from 1, and worlds from 0."""

    def stars_of(self, world: int) -> int:
        return self.stars_in(world * WORLD_SIZE + 1, (world + 1) * WORLD_SIZE)

    def is_world_open(self, world: int) -> bool:
        return world == 0 or self.stars_of(world - 1) >= STARS_TO_OPEN

    def unwon(self, world: int) -> list[int]:
        """Return the levels of a world that are open, but not yet won."""
        levels = range(world * WORLD_SIZE + 1, (world + 1) * WORLD_SIZE + 1)
        unwon = [level for level in levels if not self.stars_in(level, level)]
        return unwon[:_OPEN_AT_ONCE] if self.is_world_open(world) else []

    def is_open(self, level: int) -> bool:
        return self.stars_in(level, level) > 0 or level in self.unwon((level - 1) // WORLD_SIZE)

    def next_after(self, won: int) -> int:
        """Return the level to play next: the first that is open and unwon after this one, or else
        before it. With none, return 0.
        """
        for world in range(won // WORLD_SIZE, won // WORLD_SIZE + WORLDS + 1):
            for level in self.unwon(world % WORLDS):
                if level > won or world >= WORLDS:
                    return level
        return 0

    @property
    def next_level(self) -> int:
        return self.next_after(len(self))


class FreePlay:
    """The choices of free play. `seed` is one that the player entered, until that maze is won."""

    def __init__(self) -> None:
        self.style = "winding"
        self.width = 31
        self.height = 15
        self.loops = 0
        self.fog = False
        self.gems = 0
        self.key = False
        self.seed: int | None = None


class Paused:
    """An unfinished maze. It has a `walk` while that is in memory, and a `tag` once it is saved.

    `name` is the same for every walk through one maze. One that is `aside` came from a command or
    a link, and not from a menu, so no menu offers to replace it.
    """

    def __init__(self, name: str, level: int, aside: bool, begun: bool, mode: int = MAZE) -> None:
        self.name = name
        self.mode = mode
        self.level = level
        self.aside = aside
        self.begun = begun
        self.walk: Walk | None = None
        self.tag = ""
        self.unsaved = False
        self.foreign = False  # another window paused it, and this one has not played it

    @property
    def label(self) -> str:
        if self.mode == RACE:
            return "THE RACE"
        if not self.level:
            return ""
        return "LEVEL " + puzzle_name(self.level) if self.mode == PUZZLE else f"MAZE {self.level}"


class Progress:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.settings = 0
        self.campaign = Campaign()
        self.records = Records()  # of the 999 mazes
        self.best_race = 0
        self.free_play = FreePlay()
        self.paused: list[Paused] = []  # the one last played is first

    @property
    def to_resume(self) -> "Paused | None":
        """The maze that RESUME leads to."""
        for paused in self.paused:
            if not paused.aside:
                return paused
        return self.paused[0] if self.paused else None

    def records_of(self, mode: int) -> Records:
        return self.campaign if mode == PUZZLE else self.records

    def paused_in(self, mode: int) -> "Paused | None":
        """Return the game that a new one from a menu would replace."""
        for paused in self.paused:
            if paused.mode == mode and not paused.aside:
                return paused
        return None

    def bring_to_front(self, paused: Paused) -> None:
        self.forget(paused)
        self.paused.insert(0, paused)
        paused.foreign = False

    def forget(self, paused: "Paused | None") -> None:
        self.paused = [other for other in self.paused if other is not paused]
