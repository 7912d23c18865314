"""Find every shortest win that takes all the gems, by trying moves in a `World`.

A board is given the result, so its hints take no search.
"""

import struct

from pocketmaze.compat import TYPE_CHECKING
from pocketmaze.game import tiles
from pocketmaze.game.puzzle import ANOTHER, ONWARD_SHIFT, Puzzle
from pocketmaze.game.world import WAIT, World

MOST_STATES = 150_000
MOST_PIECES = 1000
LONGEST_ROUTE = 20_000
_WORK_A_STATE = 27  # blocks slid over and pieces looked at, which is about as long again
_MOST_CHOICES = 4000  # for hints: 8 KB of a board's memory

if TYPE_CHECKING:
    State = tuple[int, int, int]  # the mole's block, the fox's or -1, and a bit a changed piece
    Choices = dict[State, list[tuple[int, State]]]  # from a state: each move, and where it leads


class GaveUpError(ValueError):
    """The level is too large to search, so it may yet have a win."""


def solved(puzzle: Puzzle, most_states: int = MOST_STATES) -> Puzzle:
    """Return the puzzle with its routes, or raise ValueError with the reason that it has none."""
    explorer = Explorer(puzzle.make_world())
    layers = _best_choices(explorer, most_states)
    if sum(len(moves) for layer in layers for moves in layer.values()) > _MOST_CHOICES:
        layers = _one_route(layers)
    return Puzzle(puzzle.width, puzzle.letters, puzzle.title, _pack(layers))


class Explorer:
    """Puts a world into any state that it has reached, and lists the states one move on."""

    def __init__(self, world: World) -> None:
        if len(world.pieces) > MOST_PIECES:
            raise ValueError(f"too many pieces: {len(world.pieces):,}, of at most {MOST_PIECES:,}")
        self.world = world
        self.blocks = list(world.pieces)
        self.bits = {block: 1 << index for index, block in enumerate(self.blocks)}
        self.blocks_by_bit = {bit: block for block, bit in self.bits.items()}
        self.gems = sum(self.bits[at] for at, tile in world.pieces.items() if tile == tiles.GEM)
        self.changed = self.work = 0
        self.start: State = (world.mole.block, world.fox.block if world.fox else -1, 0)

    def is_out(self, state: "State") -> bool:
        return state[0] == self.world.exit

    def has_every_gem(self, state: "State") -> bool:
        return state[2] & self.gems == self.gems

    def moves_from(self, state: "State") -> "list[tuple[int, State]]":
        """Leave out those that get the mole caught."""
        world, fox = self.world, self.world.fox
        self._enter(state)
        found = []
        for move in range(WAIT + bool(fox)):
            if world.move(move):
                changed = state[2] if world.journal.length == 1 else self._note_changes(state[2])
                if not world.caught:
                    found.append((move, (world.mole.block, fox.block if fox else -1, changed)))
                world.undo()
        return found

    def _note_changes(self, changed: int) -> int:
        world = self.world
        for change in range(world.count_changes()):
            if world.was(change) < tiles.TILES:
                changed ^= self.bits[world.changed_block(change)]
                self.work += 10
            elif world.tiles[world.changed_block(change)] == tiles.ICE:
                self.work += min(len(self.blocks), max(world.width, world.height)) // 2
        if world.tiles[world.mole.block] == tiles.LEVER:
            self.work += len(self.blocks) // 8
        return changed

    def _enter(self, state: "State") -> None:
        world = self.world
        world.mole.block, fox, changed = state
        if world.fox:
            world.fox.block = fox
        differences, self.changed = self.changed ^ changed, changed
        while differences:
            bit = differences & -differences  # the lowest
            differences ^= bit
            block = self.blocks_by_bit[bit]
            tile = world.pieces[block]
            world.set_tile(block, tiles.other_state(tile) if changed & bit else tile)
            self.work += 1


def _best_choices(explorer: Explorer, most_states: int) -> "list[Choices]":
    """Return, for each number of moves made, the choices that keep to a shortest win."""
    most_work = most_states * _WORK_A_STATE
    seen = {explorer.start}
    layers: list[Choices] = []
    front = [explorer.start]
    while not (
        wins := {one for one in front if explorer.is_out(one) and explorer.has_every_gem(one)}
    ):
        if not front:
            raise ValueError(_why_not(explorer, seen))
        if len(layers) == LONGEST_ROUTE:
            raise ValueError(f"too long: any win takes over {LONGEST_ROUTE:,} moves")
        layer: Choices = {}
        reached: dict[State, None] = {}
        for state in front:
            layer[state] = [one for one in explorer.moves_from(state) if one[1] not in seen]
            for _, after in layer[state]:
                reached[after] = None
            if len(seen) + len(reached) > most_states or explorer.work > most_work:
                raise GaveUpError(
                    f"too many states to check: gave up after {len(seen) + len(reached):,}."
                    " Each gem, key, door or block of loose earth can double them, so use fewer,"
                    " or a smaller level"
                )
        seen.update(reached)
        layers.append(layer)
        front = list(reached)

    onward = wins
    for depth in reversed(range(len(layers))):
        layers[depth] = {
            state: kept
            for state, moves in layers[depth].items()
            if (kept := [one for one in moves if one[1] in onward])
        }
        onward = set(layers[depth])
    return layers


def _why_not(explorer: Explorer, seen: "set[State]") -> str:
    world = explorer.world
    without_capture = " without being caught" if world.fox else ""
    if not any(map(explorer.is_out, seen)):
        return f"no win: the exit cannot be reached{without_capture}"
    ever_taken = 0
    for _, _, changed in seen:
        ever_taken |= changed
    for block, bit in explorer.bits.items():
        if bit & explorer.gems & ~ever_taken:
            row, column = divmod(block, world.width)
            where = f"row {row + 1}, column {column + 1}"
            return f"no win: the gem in {where} cannot be reached{without_capture}"
    return "no win takes every gem: each can be had, but not all of them and then the exit"


def _one_route(layers: "list[Choices]") -> "list[Choices]":
    state = next(iter(layers[0]))
    route = []
    for layer in layers:
        route.append({state: layer[state][:1]})
        state = layer[state][0][1]
    return route


def _pack(layers: "list[Choices]") -> bytes:
    choices = [choice for layer in layers for choice in layer.items()]
    places, count = {}, 0
    for state, moves in choices:
        places[state] = count
        count += len(moves)
    packed: list[int] = []
    for _, moves in choices:
        for index, (move, after) in enumerate(moves, 1):
            onward = places[after] - len(packed) if after in places else 0
            packed.append(move | ANOTHER * (index < len(moves)) | onward << ONWARD_SHIFT)
    return struct.pack(f"<{len(packed)}H", *packed)
