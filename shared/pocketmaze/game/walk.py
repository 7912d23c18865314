"""One attempt at one world: its clock, its score, and what the player has seen of it."""

from array import array

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.progress import MAZE, RACE
from pocketmaze.search_kernel import mask_blocks

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.puzzle import Puzzle
    from pocketmaze.game.world import World
    from pocketmaze.maze import Maze

LONGEST_MS = const(5999900)  # the clock stops at 99:59.9
_HINT_STEPS = const(20)
HINTED = const(60)  # how many blocks stay marked: those of three hints
_MOST_HINTS = const(0xFFFF)  # as a save counts them


class Marks:
    """A set of blocks, a bit each: block n is bit n % 8 of byte n // 8."""

    def __init__(self, count: int) -> None:
        self.bits = bytearray((count + 7) // 8)

    def __contains__(self, block: int) -> bool:
        return self.bits[block >> 3] >> (block & 7) & 1 == 1

    def add(self, block: int) -> None:
        self.bits[block >> 3] |= 1 << (block & 7)

    def clear(self) -> None:
        mask_blocks(self.bits, len(self.bits), 0)


class Walk:
    """`level` is the number that it has in its `mode`, or 0 for none."""

    mode = MAZE
    allowed_ms = 0  # in a time attack, when the clock runs out

    def __init__(self, world: "World", level: int, fog: bool, par: int) -> None:
        self.world = world
        self.source: Maze | Puzzle = world.maze  # what names it
        self.level = level
        self.fog = fog
        self.par = par
        count = len(world.tiles)
        self.trail = Marks(count)
        self.hinted = array("I", range(HINTED))  # a ring of blocks plus one, and 0 for none
        self.seen = Marks(count if fog else 0)
        self.key = world.exit
        for block, tile in world.pieces.items():
            if tile == tiles.KEY:
                self.key = block
        if fog:
            from pocketmaze.game.fog_kernel import look

            self.clear_fog = look
        self._forget()

    def restart(self) -> None:
        self.world.restart()
        self._forget()

    def _forget(self) -> None:
        self.ms = self.hints = self.next_hinted = 0
        self.trail.clear()
        self.seen.clear()
        for place in range(HINTED):
            self.hinted[place] = 0
        self.look()

    @property
    def begun(self) -> bool:
        return self.world.moves + self.hints > 0 or (self.mode == RACE and self.level > 1)

    @property
    def stars(self) -> int:
        """Three, less one each for gems left, going over par and any hints; at least one."""
        return max(3 - (self.world.gems > 0) - (self.world.moves > self.par) - (self.hints > 0), 1)

    @property
    def goal(self) -> int:
        """The block to point the player at: the exit, or while that is locked its key."""
        return self.key if self.world.locked else self.world.exit

    def move(self, direction: int) -> bool:
        moved = self.world.move(direction)
        if moved:
            self.look()
        return moved

    def can_see(self, block: int) -> bool:
        return not self.fog or block in self.seen

    def look(self) -> None:
        """Clear the fog around the mole."""
        if self.fog:
            world = self.world
            self.clear_fog(self.seen.bits, world.mole.block, world.width, world.height)

    def tread(self) -> None:
        """Leave the trail on the mole's block, in place of any hint."""
        block = self.world.mole.block
        self.trail.add(block)
        if self.hints:
            hinted = self.hinted
            for place in range(HINTED):
                if hinted[place] == block + 1:
                    hinted[place] = 0

    def hinted_blocks(self) -> list[int]:
        """Return the blocks that are marked, the oldest first."""
        ring = [self.hinted[(self.next_hinted + age) % HINTED] for age in range(HINTED)]
        return [entry - 1 for entry in ring if entry]

    def mark_hinted(self, block: int) -> None:
        self.hinted[self.next_hinted] = block + 1
        self.next_hinted = (self.next_hinted + 1) % HINTED

    def way_on(self) -> bytearray:
        """Return the first stretch of a shortest walk that takes every item and then leaves."""
        from pocketmaze.game.best_way import way_to_next

        return way_to_next(self.world, _HINT_STEPS)

    def hint(self) -> None:
        """Mark that stretch."""
        block = self.world.mole.block
        for direction in self.way_on():
            block = self.world.beside(block, direction)
            self.mark_hinted(block)
        self.count_hint()

    def count_hint(self) -> None:
        self.hints = min(self.hints + 1, _MOST_HINTS)
