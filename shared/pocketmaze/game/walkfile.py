"""A paused maze as a section of a save, itself made of sections. See docs/saves.md."""

import struct
from binascii import hexlify

from pocketmaze.codes import from_code
from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.journal import PAGE_SIZE
from pocketmaze.game.progress import PUZZLE, RACE
from pocketmaze.game.savefile import ABOUT, FIRST_WALK, WALK, digest_of, name_of, require, section
from pocketmaze.game.walk import LONGEST_MS, Walk
from pocketmaze.game.world import ACTOR, WAIT, World
from pocketmaze.maze import EXIT, WALL, Maze
from pocketmaze.search_kernel import mask_blocks

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from pocketmaze.game.progress import Paused
    from pocketmaze.game.savefile import Bytes, Section

_SIZE = "<HH"
_SCORE = "<BIIIH"  # fog, par, moves, milliseconds, hints
_PIECE = "<IBB"  # block, the tile that it began as, the tile that it is
_PLACE = "<IIB"  # the block that it began on, the block that it is on, heading
_NUMBER = "<I"
_PARTS = ("score", "pieces", "actors", "trail", "hinted", "seen", "journal")


def encode_walk(paused: "Paused", walk: Walk, owner: str) -> "tuple[str, list[Bytes]]":
    """Return the section's tag, which is `owner` and a hash of its contents, and the section."""
    world = walk.world
    about = struct.pack(ABOUT, walk.level, paused.aside, walk.begun) + paused.name.encode()
    score = struct.pack(_SCORE, walk.fog, walk.par, world.moves, walk.ms, walk.hints)
    pieces = [(block, tile, world.tiles[block]) for block, tile in sorted(world.pieces.items())]
    actors = [(actor.start, actor.block, actor.heading) for actor in world.actors]
    full, rest = divmod(world.journal.length, PAGE_SIZE)
    pages = world.journal.pages
    parts = section("about", (about,)) + section("score", (score,))
    if walk.mode == PUZZLE:
        from pocketmaze.game.puzzle_walk import PuzzleWalk

        assert isinstance(walk, PuzzleWalk)
        parts += section("puzzle", (struct.pack(_NUMBER, walk.hinted_until), walk.puzzle.pack()))
    elif not world.maze.code:
        parts += section("blocks", (struct.pack(_SIZE, world.width, world.height), world.tiles))
    if walk.mode == RACE:
        parts += section("race", (struct.pack(_NUMBER, walk.allowed_ms),))
    parts += section("pieces", _pack(_PIECE, pieces))
    parts += section("actors", _pack(_PLACE, actors))
    parts += section("trail", (walk.trail.bits,))
    parts += section("hinted", _pack(_NUMBER, [(block,) for block in walk.hinted_blocks()]))
    parts += section("seen", (walk.seen.bits,))
    parts += section("journal", pages[:full] + ([pages[full][:rest]] if rest else []))
    tag = owner + WALK + hexlify(digest_of(parts)).decode()
    return tag, section(tag, parts)


def decode_walk(paused: "Paused", saved: "Section") -> Walk:
    """Raises ValueError if the section is damaged."""
    if saved.tag == FIRST_WALK:
        from pocketmaze.game.version_1 import decode

        walk = decode(saved)
        paused.name = name_of(walk.source)  # a level's code now says what is hidden in it
        return walk
    parts = {part.tag: part for part in saved.parts()}
    require(all(tag in parts for tag in _PARTS))
    return _read_puzzle(paused, parts) if paused.mode == PUZZLE else _read_maze_walk(paused, parts)


def _read_puzzle(paused: "Paused", parts: "dict[str, Section]") -> Walk:
    from pocketmaze.game.puzzle import unpack
    from pocketmaze.game.puzzle_walk import PuzzleWalk

    walk = PuzzleWalk(unpack(parts["puzzle"].rest(struct.calcsize(_NUMBER)).read()), paused.level)
    walk.hinted_until = parts["puzzle"].unpack(_NUMBER)[0]
    _restore(walk, parts)
    _undo_all(walk.world)
    _restore(walk, parts)
    walk.retrace()
    return walk


def _undo_all(world: World) -> None:
    """Raise ValueError if the journal would undo a move to something that never was."""
    while (changes := world.count_changes()) >= 0:
        for change in range(changes):
            block, was = world.changed_block(change), world.was(change)
            began = world.pieces.get(block, -1)
            is_actor = ACTOR <= was < ACTOR + len(world.actors) and block < len(world.tiles)
            require(is_actor or was in (began, tiles.other_state(began)))
        require(world.last_move(changes) <= WAIT)
        world.undo()
        require(world.mole.block >= 0 and world.moves >= 0)


def _read_maze_walk(paused: "Paused", parts: "dict[str, Section]") -> Walk:
    maze = _read_maze(parts["blocks"]) if "blocks" in parts else from_code(paused.name)
    pieces = {block: began for block, began, _ in _unpack(_PIECE, parts["pieces"])}
    for block, began in pieces.items():
        require(block < len(maze.data) and began in (tiles.GEM, tiles.KEY, tiles.LOCKED_EXIT))
        require((maze.data[block] == EXIT) == (began == tiles.LOCKED_EXIT))
    fog, par = parts["score"].unpack(_SCORE)[:2]
    walk = Walk(World(maze, pieces), paused.level, bool(fog), par)
    if paused.mode == RACE:
        walk.mode, walk.allowed_ms = RACE, parts["race"].unpack(_NUMBER)[0]
    _restore(walk, parts)
    return walk


def _read_maze(blocks: "Section") -> Maze:
    maze = Maze(*blocks.unpack(_SIZE))  # type: ignore[arg-type]
    blocks.rest(struct.calcsize(_SIZE)).read_into(maze.data)
    mask_blocks(maze.data, len(maze.data), tiles.KIND)
    return maze


def _restore(walk: Walk, parts: "dict[str, Section]") -> None:
    """Bring a new walk to where the saved one had got."""
    world = walk.world
    count = len(world.tiles)
    _, _, world.moves, walk.ms, walk.hints = parts["score"].unpack(_SCORE)
    require(walk.ms <= LONGEST_MS)
    for block, began, tile in _unpack(_PIECE, parts["pieces"]):
        require(world.pieces.get(block) == began and tile in (began, tiles.other_state(began)))
        world.set_tile(block, tile)
    actors = list(_unpack(_PLACE, parts["actors"]))
    require(len(actors) == len(world.actors))
    for actor, (_, block, heading) in zip(world.actors, actors):
        require(block < count and heading < 4 and world.tiles[block] != WALL)
        actor.block, actor.heading = block, heading
    parts["trail"].read_into(walk.trail.bits)
    parts["seen"].read_into(walk.seen.bits)
    for (block,) in _unpack(_NUMBER, parts["hinted"]):
        require(block < count)
        walk.mark_hinted(block)
    journal = world.journal
    journal.pages[: (parts["journal"].length + PAGE_SIZE - 1) // PAGE_SIZE] = [
        bytearray(page + bytes(PAGE_SIZE - len(page)))
        for page in parts["journal"].chunks(PAGE_SIZE)
    ]
    journal.length = parts["journal"].length


def _pack(layout: str, rows: "Iterable[tuple[int, ...]]") -> list[bytes]:
    return [b"".join([struct.pack(layout, *row) for row in rows])]


def _unpack(layout: str, rows: "Section") -> "Iterator[tuple[int, ...]]":
    size = struct.calcsize(layout)
    require(rows.length % size == 0)
    return (struct.unpack(layout, row) for row in rows.chunks(size))
