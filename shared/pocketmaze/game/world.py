"""Tiles, actors and the rules. A world knows no time: a move happens all at once."""

from array import array

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.journal import Journal
from pocketmaze.maze import ACROSS, ALONG, DOWN, ENTRANCE, EXIT, LEFT, PATH, RIGHT, UP, WALL
from pocketmaze.search_kernel import find_block

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.maze import Maze

WAIT = const(4)  # a move, beside the four directions

# Events. Each happens at a block: the one that was reached, or that changed.
STEPPED = const(0)
SLID = const(1)
TUNNELLED = const(2)
TOOK_GEM = const(3)
TOOK_KEY = const(4)
OPENED = const(5)
CAVED_IN = const(6)
PULLED = const(7)
FOX_STEPPED = const(8)
_MOST_EVENTS = const(8)

# In the journal a move is one byte, _MOVE and its direction. After that come its changes, each a
# block in three bytes, then the tile that was on it or ACTOR and the actor who was.
_MOVE = const(0x80)
ACTOR = const(0x40)
_CHANGE_SIZE = const(4)
_BLOCK_BITS = const(7)  # of each of the three bytes, so that none looks like a move
_BLOCK_PART = const(0x7F)
_RESERVE = const(1024)  # bytes: more moves than the par of most levels


class Actor:
    def __init__(self, start: int) -> None:
        self.start = self.block = start
        self.heading = DOWN


class World:
    """A maze with `pieces` laid on it, by block. A block is y × width + x.

    The maze's own bytes become the tiles. A molehill has its twin's number in `hill_numbers`, and
    `fox` is the block that a fox starts on. Raises ValueError if there is no entrance or exit.
    """

    def __init__(
        self,
        maze: "Maze",
        pieces: "dict[int, int] | None" = None,
        hill_numbers: "dict[int, int] | None" = None,
        fox: "int | None" = None,
    ) -> None:
        self.maze = maze
        self.width = maze.width
        self.height = maze.height
        self.tiles = maze.data
        self.pieces = pieces or {}
        self.hill_numbers = hills = hill_numbers or {}
        self.tunnels = {
            block: twin for block in hills for twin in hills
            if hills[block] == hills[twin] and block != twin
        }  # fmt: skip
        count = len(self.tiles)
        self.mole = Actor(find_block(self.tiles, 0, count, tiles.TILES - 1, ENTRANCE))
        self.exit = find_block(self.tiles, 0, count, tiles.KIND, EXIT)
        if min(self.mole.start, self.exit) < 0:
            raise ValueError("a maze needs an entrance and an exit")
        self.fox = None if fox is None else Actor(fox)
        self.actors = [self.mole, self.fox] if self.fox else [self.mole]
        self.journal = Journal(_RESERVE)
        # What the last move did, in order.
        self.event_kinds = bytearray(_MOST_EVENTS)
        self.event_blocks = array("I", range(_MOST_EVENTS))
        self.restart()

    def restart(self) -> None:
        for block, tile in self.pieces.items():
            self.tiles[block] = tile
        for actor in self.actors:
            actor.block = actor.start
            actor.heading = DOWN
        self.gems = list(self.pieces.values()).count(tiles.GEM)  # still to be taken
        self.keys = 0  # in hand
        self.moves = self.event_count = self.journal.length = 0

    @property
    def won(self) -> bool:
        return self.mole.block == self.exit

    @property
    def caught(self) -> bool:
        return self.fox is not None and self.fox.block == self.mole.block

    @property
    def has_loops(self) -> bool:
        """Whether its maze's code says so."""
        return bool(self.maze.recipe and "-loops" in self.maze.recipe[0])

    @property
    def locked(self) -> bool:
        return self.tiles[self.exit] == tiles.LOCKED_EXIT

    def beside(self, block: int, direction: int) -> int:
        """Return the next block that way, or -1 past the edge."""
        if direction & 1:
            across = ACROSS[direction]
            return block + across if 0 <= block % self.width + across < self.width else -1
        block += ALONG[direction] * self.width
        return block if 0 <= block < len(self.tiles) else -1

    def can_move(self, direction: int) -> bool:
        """Tell whether the mole can enter the next block that way."""
        block = self.beside(self.mole.block, direction)
        if block < 0:
            return False
        tile = self.tiles[block]
        if tile <= EXIT:
            return tile != WALL
        if tile == tiles.DOOR:
            return self.keys > 0
        if tile == tiles.LOCKED_EXIT or tile == tiles.TRACKS[direction ^ 2]:
            return False
        return tile & tiles.KIND != WALL

    def move(self, direction: int) -> bool:
        """Make a move, a direction or WAIT, and list its events. Return False if it is no move."""
        if self.won or self.caught or not (direction == WAIT or self.can_move(direction)):
            return False
        self.event_count = 0
        self.journal.push(_MOVE | direction)
        self.moves += 1
        if direction != WAIT:
            self._walk(direction)
        if self.fox and not self.won:
            self._chase(self.fox)
        return True

    def undo(self) -> bool:
        """Take back the last move. Return False if there is none that is remembered."""
        changes = self.count_changes()
        if changes < 0:
            return False
        for change in range(changes):
            was = self.was(change)
            if was & ACTOR:
                self.actors[was ^ ACTOR].block = self.changed_block(change)
            else:
                self.set_tile(self.changed_block(change), was)
        direction = self.last_move(changes)
        self.journal.length -= changes * _CHANGE_SIZE + 1
        if direction != WAIT:
            self.mole.block = self.beside(self.mole.block, direction ^ 2)
            self.mole.heading = direction
        self.moves -= 1
        self.event_count = 0
        return True

    def count_changes(self) -> int:
        """Return how many changes the last move made, or -1 if it is not remembered."""
        journal = self.journal
        start = last = journal.length - 1
        while start >= 0 and not journal.at(start) & _MOVE:
            start -= _CHANGE_SIZE
        return (last - start) // _CHANGE_SIZE if start >= 0 else -1

    def last_move(self, changes: int) -> int:
        """Return the move that made those changes."""
        return self.was(changes) ^ _MOVE

    def changed_block(self, change: int) -> int:
        """Return where one of those changes was. They are counted from the latest."""
        journal = self.journal
        at = journal.length - (change + 1) * _CHANGE_SIZE
        return (journal.at(at) << _BLOCK_BITS | journal.at(at + 1)) << _BLOCK_BITS | journal.at(
            at + 2
        )

    def was(self, change: int) -> int:
        """Return the tile that it replaced; or, if an actor left that block, a number past any."""
        return self.journal.at(self.journal.length - 1 - change * _CHANGE_SIZE)

    def remembered_moves(self) -> bytearray:
        moves = bytearray()
        for index in range(self.journal.length):
            if self.journal.at(index) & _MOVE:
                moves.append(self.journal.at(index) ^ _MOVE)
        return moves

    def set_tile(self, block: int, tile: int) -> None:
        """Change a tile, and with it the count of gems left and of keys in hand."""
        old = self.tiles[block]
        self.tiles[block] = tile
        self.gems += (tile == tiles.GEM) - (old == tiles.GEM)
        self.keys += _worth_in_keys(old) - _worth_in_keys(tile)

    def _walk(self, direction: int) -> None:
        mole = self.mole
        mole.heading = direction
        if self.tiles[mole.block] == tiles.EARTH:
            self._change(mole.block, tiles.CAVED_IN)
            self._report(CAVED_IN, mole.block)
        mole.block = first = self.beside(mole.block, direction)
        self._report(STEPPED, first)
        if self.tiles[first] <= EXIT:
            return
        while self.tiles[mole.block] == tiles.ICE and self.can_move(direction) and not self.caught:
            mole.block = self.beside(mole.block, direction)
        if mole.block != first:
            self._note(first, ACTOR)
            self._report(SLID, mole.block)
        if not self.caught:
            self._enter(mole.block)

    def _enter(self, block: int) -> None:
        tile = self.tiles[block]
        if tile & tiles.ITEM_BITS == tiles.GEM:
            self._change(block, PATH)
            self._report(TOOK_GEM if tile == tiles.GEM else TOOK_KEY, block)
            if self.keys and self.locked:
                self._change(self.exit, EXIT)
                self._report(OPENED, self.exit)
        elif tile == tiles.DOOR:
            self._change(block, PATH)
            self._report(OPENED, block)
        elif tile == tiles.MOLEHILL:
            self._note(block, ACTOR)
            self.mole.block = self.tunnels[block]
            self._report(TUNNELLED, self.mole.block)
        elif tile == tiles.LEVER:
            for gate in self.pieces:
                if self.tiles[gate] == tiles.SHUT_GATE:
                    self._change(gate, tiles.OPEN_GATE)
                elif self.tiles[gate] == tiles.OPEN_GATE:
                    self._change(gate, tiles.SHUT_GATE)
            self._report(PULLED, block)

    def _chase(self, fox: Actor) -> None:
        """Take two steps toward the mole: across if that is open, or else up or down."""
        width = self.width
        mole = self.mole.block
        for _ in range(2):
            across = mole % width - fox.block % width
            along = mole // width - fox.block // width
            stepped = across and self._step_fox(fox, RIGHT if across > 0 else LEFT)
            if along and not stepped:
                self._step_fox(fox, DOWN if along > 0 else UP)

    def _step_fox(self, fox: Actor, direction: int) -> bool:
        """Move the fox one block, unless a wall of any sort or the exit is there."""
        block = self.beside(fox.block, direction)
        kind = self.tiles[block] & tiles.KIND
        if kind == WALL or kind == EXIT:  # noqa: SIM109 (a tuple of names would allocate)
            return False
        self._note(fox.block, ACTOR | self.actors.index(fox))
        fox.block = block
        fox.heading = direction
        self._report(FOX_STEPPED, block)
        return True

    def _change(self, block: int, tile: int) -> None:
        self._note(block, self.tiles[block])
        self.set_tile(block, tile)

    def _note(self, block: int, was: int) -> None:
        journal = self.journal
        journal.push(block >> 2 * _BLOCK_BITS)
        journal.push(block >> _BLOCK_BITS & _BLOCK_PART)
        journal.push(block & _BLOCK_PART)
        journal.push(was)

    def _report(self, kind: int, block: int) -> None:
        self.event_kinds[self.event_count] = kind
        self.event_blocks[self.event_count] = block
        self.event_count += 1


def _worth_in_keys(tile: int) -> int:
    """What the mole's keys go up by when this tile is cleared away."""
    return (tile == tiles.KEY) - (tile == tiles.DOOR) - (tile == tiles.LOCKED_EXIT)
