"""The bytes of a save. docs/saves.md describes the format."""

import struct
from hashlib import sha256

from pocketmaze.compat import const
from pocketmaze.game.records import LAST_LEVEL, RECORD_SIZE
from pocketmaze.game.walk import GEM, HINT, KEY, KIND, LONGEST_MS, MARK, Walk
from pocketmaze.maze import EXIT, STYLES, WALL, Maze, count_blocks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from pocketmaze.game.game import Game

_MAGIC = b"PMAZE"
_DIGEST_SIZE = const(8)
_VERSION = const(1)
_STYLES = ("",) + STYLES  # as numbered in the file
_HEAD = "<BBBHHBHB"  # version, settings, free play's style, size and fog, levels won, paused
_WALK = "<HHBqHBIIBHIII"
_MOST_ITEMS = const(10)


class NewerSaveError(Exception):
    """The save is whole, but in a later release's format."""


def encode(game: "Game") -> "list[bytes | bytearray]":
    """Return the save in pieces, so that the maze is never copied."""
    walk = game.set_aside or game.walk
    style, width, height, fog = game.free_play
    levels = len(game.records) // RECORD_SIZE
    head = (_VERSION, game.settings, _STYLES.index(style), width, height, fog, levels, bool(walk))
    pieces: list[bytes | bytearray] = [struct.pack(_HEAD, *head), game.records]
    if walk:
        maze = walk.maze
        style, _, _, seed = maze.recipe or ("", 0, 0, 0)
        fields = (
            maze.width, maze.height, _STYLES.index(style), seed, walk.level, walk.fog,
            walk.y * maze.width + walk.x, walk.exit, walk.heading, walk.hints, walk.steps,
            walk.ms, walk.par,
        )  # fmt: skip
        pieces += [struct.pack(_WALK, *fields), maze.data]
    digest = sha256()
    for piece in pieces:
        digest.update(piece)
    return [_MAGIC + digest.digest()[:_DIGEST_SIZE]] + pieces


def decode(file: "BinaryIO", game: "Game") -> None:
    """Load a save into `game`, or raise ValueError or NewerSaveError and leave it as it was."""
    envelope = file.read(len(_MAGIC) + _DIGEST_SIZE)
    digest = sha256()
    while chunk := file.read(256):
        digest.update(chunk)
    _require(envelope == _MAGIC + digest.digest()[:_DIGEST_SIZE])
    file.seek(len(envelope))
    if file.read(1) > bytes((_VERSION,)):
        raise NewerSaveError
    file.seek(len(envelope))
    version, settings, style, width, height, fog, levels, paused = _unpack(file, _HEAD)
    _require(version == _VERSION and 0 < style < len(_STYLES) and levels <= LAST_LEVEL)
    count_blocks(width, height)
    records = bytearray(levels * RECORD_SIZE)
    _fill(file, records)
    _require(all(stars <= 3 for stars in (records[i * RECORD_SIZE] for i in range(levels))))
    game.walk = _decode_walk(file) if paused else None
    game.settings = settings
    game.free_play = (_STYLES[style], width, height, bool(fog))
    game.records = records


def _decode_walk(file: "BinaryIO") -> Walk:
    fields = _unpack(file, _WALK)
    width, height, style, seed, level, fog, place, exit, heading = fields[:9]
    maze = Maze(width, height)
    blocks = maze.data
    _fill(file, blocks)
    _require(style < len(_STYLES) and level <= LAST_LEVEL and heading < 4)
    _require(max(place, exit) < len(blocks) and max(blocks) < 2 * HINT)
    _require(blocks[place] & KIND not in (WALL, EXIT) and blocks[exit] & KIND == EXIT)
    if style:
        maze.recipe = (_STYLES[style], width, height, seed)
    walk = Walk(maze, place, exit, level, bool(fog))
    walk.heading = heading
    walk.hints, walk.steps, walk.ms, walk.par = fields[9:]
    _require(walk.ms <= LONGEST_MS)
    if level:  # only the campaign has items, and its mazes are small
        walk.items = {block for block, state in enumerate(blocks) if state & GEM}
        walk.locked = any(blocks[block] & MARK == KEY for block in walk.items)
        _require(len(walk.items) - walk.locked < _MOST_ITEMS)
    return walk


def _unpack(file: "BinaryIO", layout: str) -> tuple[int, ...]:
    packed = bytearray(struct.calcsize(layout))
    _fill(file, packed)
    return struct.unpack(layout, packed)


def _fill(file: "BinaryIO", buffer: bytearray) -> None:
    _require(file.readinto(buffer) == len(buffer))  # type: ignore[attr-defined]


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("damaged save")
