"""Open a save of version 1, whose fields had fixed places. See docs/saves.md.

Its settings, free play and records are already sections of today's format, but for their tags. Its
paused maze is carried along as it is until it is resumed, so it is kept even on a board that has no
room to load it.
"""

import struct

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.progress import RECORD_SIZE, Paused
from pocketmaze.game.savefile import FIRST_WALK, Section, drawn_name, require
from pocketmaze.maze import EXIT, PATH, STYLES, WALL, Maze, count_blocks
from pocketmaze.search_kernel import mask_blocks

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.walk import Walk

_HEAD = "<B6sHB"  # settings, free play, levels won, whether a maze is paused
_FREE_PLAY_SIZE = const(6)
_WALK = "<HHBqHBIIBHIII"

# Bits of a block, above its kind.
_TRAIL = const(0x04)
_ITEM = const(0x08)  # with _TRAIL, the key
_SEEN = const(0x10)
_HINTED = const(0x20)


class _Fields:
    def __init__(self, walk: Section) -> None:
        (
            self.width, self.height, style, seed, self.level, self.fog, self.place, _,
            self.heading, self.hints, self.steps, self.ms, self.par,
        ) = walk.unpack(_WALK)  # fmt: skip
        self.blocks = walk.rest(struct.calcsize(_WALK))
        require(self.blocks.length == count_blocks(self.width, self.height) > self.place)
        require(style <= len(STYLES) and self.heading < 4)
        name = STYLES[style - 1] + "-fog" * (self.fog > 0)
        self.recipe = (name, self.width, self.height, seed) if style else None


def split(body: Section) -> list[Section]:
    _, _, levels, is_paused = body.unpack(_HEAD)
    records = body.rest(struct.calcsize(_HEAD))
    walk = records.rest(levels * RECORD_SIZE)
    require(walk.length >= 0)
    sections = [
        Section("settings", body.file, body.start, 1),
        Section("free play", body.file, body.start + 1, _FREE_PLAY_SIZE),
        Section("records", body.file, records.start, levels * RECORD_SIZE),
    ]
    if is_paused:
        sections.append(Section(FIRST_WALK, body.file, walk.start, walk.length))
    return sections


def describe(walk: Section) -> Paused:
    fields = _Fields(walk)
    if fields.recipe:
        name = "{}:{}x{}:{}".format(*fields.recipe)
    else:
        name = drawn_name(fields.width, fields.height, map(_kinds, fields.blocks.chunks()))
    return Paused(name, fields.level, aside=False, begun=fields.steps + fields.hints > 0)


def decode(saved: Section) -> "Walk":
    """The moves were not kept, so undo reaches back only as far as this moment."""
    from pocketmaze.game.maze_levels import build_level
    from pocketmaze.game.walk import LONGEST_MS, Walk
    from pocketmaze.game.world import World

    fields = _Fields(saved)
    if fields.level:  # only a level has items, and only the level knows where those taken were
        walk = build_level(fields.level)
    else:
        maze = Maze(fields.width, fields.height)
        maze.recipe = fields.recipe
        fields.blocks.read_into(maze.data)
        mask_blocks(maze.data, len(maze.data), tiles.KIND)
        walk = Walk(World(maze), 0, bool(fields.fog), fields.par)
    world = walk.world
    require(len(world.tiles) == fields.blocks.length and fields.ms <= LONGEST_MS)
    require(world.tiles[fields.place] & tiles.KIND not in (WALL, EXIT))
    block = 0
    for chunk in fields.blocks.chunks():
        for state in chunk:
            if state > EXIT:
                _restore(walk, block, state)
            block += 1
    if world.keys:
        world.set_tile(world.exit, EXIT)
    world.mole.block, world.mole.heading, world.moves = fields.place, fields.heading, fields.steps
    walk.hints, walk.ms = fields.hints, fields.ms
    return walk


def _restore(walk: "Walk", block: int, state: int) -> None:
    if state & (_TRAIL | _ITEM) == _TRAIL:
        walk.trail.add(block)
        if walk.world.tiles[block] & tiles.ITEM_BITS == tiles.GEM:
            walk.world.set_tile(block, PATH)
    if state & _SEEN and walk.fog:
        walk.seen.add(block)
    if state & _HINTED:
        walk.mark_hinted(block)


def _kinds(chunk: bytes) -> bytearray:
    kinds = bytearray(chunk)
    mask_blocks(kinds, len(kinds), tiles.KIND)
    return kinds
