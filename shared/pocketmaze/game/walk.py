"""One attempt at one world: its clock, its score, and what the player has seen of it."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.maze import EXIT
from pocketmaze.search_kernel import mask_blocks
from pocketmaze.solver import route_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.world import World

LONGEST_MS = const(5999900)  # the clock stops at 99:59.9
SIGHT = const(2)  # how many blocks the mole sees through fog
_HINT_STEPS = const(20)
_MOST_HINTS = const(0xFFFF)  # as a save counts them


class Marks:
    """A set of blocks, a bit each: block n is bit n % 8 of byte n // 8."""

    def __init__(self, count: int) -> None:
        self.bits = bytearray((count + 7) // 8)

    def __contains__(self, block: int) -> bool:
        return self.bits[block >> 3] >> (block & 7) & 1 == 1

    def add(self, block: int) -> None:
        self.bits[block >> 3] |= 1 << (block & 7)

    def discard(self, block: int) -> None:
        self.bits[block >> 3] &= ~(1 << (block & 7))

    def clear(self) -> None:
        mask_blocks(self.bits, len(self.bits), 0)


class Walk:
    def __init__(self, world: "World", level: int, fog: bool, par: int) -> None:
        self.world = world
        self.level = level  # 0 outside the campaign
        self.fog = fog
        self.par = par
        self.ms = self.hints = 0
        count = len(world.tiles)
        self.trail = Marks(count)
        self.hinted = Marks(count)
        self.seen = Marks(count if fog else 0)
        self.look()

    def restart(self) -> None:
        self.world.restart()
        self.ms = self.hints = 0
        for marks in (self.trail, self.hinted, self.seen):
            marks.clear()
        self.look()

    @property
    def begun(self) -> bool:
        return self.world.moves + self.hints > 0

    @property
    def stars(self) -> int:
        """Three, less one for gems left, one for going over par and one a hint; at least one."""
        return max(3 - (self.world.gems > 0) - (self.world.moves > self.par) - self.hints, 1)

    def can_see(self, block: int) -> bool:
        return not self.fog or block in self.seen

    def look(self) -> None:
        """Clear the fog around the mole."""
        if self.fog:
            width = self.world.width
            x = self.world.mole.block % width
            y = self.world.mole.block // width
            left = max(x - SIGHT, 0)
            right = min(x + SIGHT + 1, width)
            seen = self.seen
            for row in range(max(y - SIGHT, 0), min(y + SIGHT + 1, self.world.height)):
                for block in range(row * width + left, row * width + right):
                    seen.add(block)

    def way_on(self) -> bytearray:
        """Return the first stretch of the way to the nearest item, or with none left the exit."""
        world = self.world
        has_items = world.gems or world.locked
        bits, goal = (tiles.ITEM_BITS, tiles.GEM) if has_items else (tiles.KIND, EXIT)
        return route_to(world.maze, world.mole.block, bits, goal, _HINT_STEPS) or bytearray()

    def hint(self) -> None:
        """Mark that stretch."""
        block = self.world.mole.block
        for direction in self.way_on():
            block = self.world.beside(block, direction)
            self.hinted.add(block)
        self.hints = min(self.hints + 1, _MOST_HINTS)
