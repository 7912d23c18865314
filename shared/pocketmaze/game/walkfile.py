"""A paused maze as a section of a save, itself made of sections. See docs/saves.md."""

import struct
from binascii import hexlify

from pocketmaze.codes import from_code
from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.journal import PAGE_SIZE
from pocketmaze.game.savefile import ABOUT, FIRST_WALK, WALK, digest_of, require, section
from pocketmaze.game.walk import LONGEST_MS, Walk
from pocketmaze.game.world import World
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
_BLOCK = "<I"
_TUNNEL = "<II"
_ACTOR = "<IIB"  # the block that it began on, the block that it is on, heading
_PARTS = ("score", "pieces", "tunnels", "actors", "trail", "hinted", "seen", "journal")


def encode_walk(paused: "Paused", walk: Walk) -> "tuple[str, list[Bytes]]":
    """Return the section's tag, which is made from its contents, and the section."""
    world = walk.world
    about = struct.pack(ABOUT, walk.level, paused.aside, walk.begun) + paused.name.encode()
    score = struct.pack(_SCORE, walk.fog, walk.par, world.moves, walk.ms, walk.hints)
    pieces = [(block, tile, world.tiles[block]) for block, tile in sorted(world.pieces.items())]
    actors = [(actor.start, actor.block, actor.heading) for actor in world.actors]
    full, rest = divmod(world.journal.length, PAGE_SIZE)
    pages = world.journal.pages
    parts = section("about", (about,)) + section("score", (score,))
    if not world.maze.code:
        parts += section("blocks", (struct.pack(_SIZE, world.width, world.height), world.tiles))
    parts += section("pieces", _pack(_PIECE, pieces))
    parts += section("tunnels", _pack(_TUNNEL, sorted(world.tunnels.items())))
    parts += section("actors", _pack(_ACTOR, actors))
    parts += section("trail", (walk.trail.bits,))
    parts += section("hinted", _pack(_BLOCK, [(block,) for block in walk.hinted_blocks()]))
    parts += section("seen", (walk.seen.bits,))
    parts += section("journal", pages[:full] + ([pages[full][:rest]] if rest else []))
    tag = WALK + hexlify(digest_of(parts)).decode()
    return tag, section(tag, parts)


def decode_walk(paused: "Paused", saved: "Section") -> Walk:
    """Raises ValueError if the section is damaged."""
    if saved.tag == FIRST_WALK:
        from pocketmaze.game.version_1 import decode

        return decode(saved)
    parts = {part.tag: part for part in saved.parts()}
    require(all(tag in parts for tag in _PARTS))
    maze = _read_maze(parts["blocks"]) if "blocks" in parts else from_code(paused.name)
    world = _read_world(maze, parts)
    fog, par, world.moves, ms, hints = parts["score"].unpack(_SCORE)
    require(ms <= LONGEST_MS)
    walk = Walk(world, paused.level, bool(fog), par)
    walk.ms, walk.hints = ms, hints
    parts["trail"].read_into(walk.trail.bits)
    for (block,) in _unpack(_BLOCK, parts["hinted"]):
        require(block < len(world.tiles))
        walk.mark_hinted(block)
    parts["seen"].read_into(walk.seen.bits)
    return walk


def _read_maze(blocks: "Section") -> Maze:
    maze = Maze(*blocks.unpack(_SIZE))  # type: ignore[arg-type]
    blocks.rest(struct.calcsize(_SIZE)).read_into(maze.data)
    mask_blocks(maze.data, len(maze.data), tiles.KIND)
    return maze


def _read_world(maze: Maze, parts: "dict[str, Section]") -> World:
    count = len(maze.data)
    pieces = list(_unpack(_PIECE, parts["pieces"]))
    tunnels = {row[0]: row[1] for row in _unpack(_TUNNEL, parts["tunnels"])}
    actors = list(_unpack(_ACTOR, parts["actors"]))
    for block, began, tile in pieces:
        require(block < count and max(began, tile) < tiles.TILES)
        require(tiles.MOLEHILL not in (began, tile) or tunnels.get(block, count) < count)
        require((maze.data[block] == EXIT) == (began & tiles.KIND == EXIT))
    require(0 < len(actors) <= 2)
    require(all(max(start, block) < count and heading < 4 for start, block, heading in actors))

    fox = actors[1][0] if len(actors) > 1 else None
    world = World(maze, {block: began for block, began, _ in pieces}, tunnels, fox)
    for block, _, tile in pieces:
        world.set_tile(block, tile)
    for actor, (_, block, heading) in zip(world.actors, actors):
        actor.block, actor.heading = block, heading
    require(world.tiles[world.mole.block] != WALL)
    journal = world.journal
    journal.pages[: (parts["journal"].length + PAGE_SIZE - 1) // PAGE_SIZE] = [
        bytearray(page + bytes(PAGE_SIZE - len(page)))
        for page in parts["journal"].chunks(PAGE_SIZE)
    ]
    journal.length = parts["journal"].length
    return world


def _pack(layout: str, rows: "Iterable[tuple[int, ...]]") -> list[bytes]:
    return [b"".join([struct.pack(layout, *row) for row in rows])]


def _unpack(layout: str, rows: "Section") -> "Iterator[tuple[int, ...]]":
    size = struct.calcsize(layout)
    require(rows.length % size == 0)
    return (struct.unpack(layout, row) for row in rows.chunks(size))
