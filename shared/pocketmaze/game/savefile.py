"""A save as a list of tagged sections, which docs/saves.md describes. Walks have `walkfile`."""

import struct
from binascii import hexlify
from hashlib import sha256

from pocketmaze.compat import const
from pocketmaze.game.progress import (
    LAST_LEVEL,
    LAST_PUZZLE,
    MAZE,
    PUZZLE,
    RACE,
    RECORD_SIZE,
    FreePlay,
    Paused,
    Records,
)
from pocketmaze.maze import STYLES, Maze, count_blocks

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from io import BufferedIOBase as File

    from pocketmaze.game.progress import Progress
    from pocketmaze.game.puzzle import Puzzle

    Bytes = bytes | bytearray | memoryview

PLAYER = "player"
WALK = "walk "  # starts the tag of each paused maze
FIRST_WALK = "walk of version 1"
ABOUT = "<HBB"  # a walk's level, whether it is aside and whether begun; its name follows

_MAGIC = b"PMAZE"
_DIGEST_SIZE = const(8)
_BODY_START = const(13)
_VERSION = const(2)
_CHUNK = const(512)
_RECORDS_CHUNK = const(500)  # whole records
_FREE_PLAY = "<BHHB"  # style, counted from 1; width; height; fog


class SaveError(Exception):
    """The save cannot be used or written. The text is for the player."""


class Section:
    """A stretch of an open file."""

    def __init__(self, tag: str, file: "File", start: int, length: int) -> None:
        self.tag = tag
        self.file = file
        self.start = start
        self.length = length

    def read(self) -> bytes:
        self.file.seek(self.start)
        return self.file.read(self.length)

    def read_into(self, buffer: bytearray) -> None:
        require(self.length == len(buffer))
        self.file.seek(self.start)
        self.file.readinto(buffer)

    def unpack(self, layout: str) -> tuple[int, ...]:
        """Return the numbers that it starts with. A later release may have added more."""
        size = struct.calcsize(layout)
        require(self.length >= size)
        self.file.seek(self.start)
        return struct.unpack(layout, self.file.read(size))

    def rest(self, skipped: int) -> "Section":
        return Section(self.tag, self.file, self.start + skipped, self.length - skipped)

    def chunks(self, size: int = _CHUNK) -> "Iterator[bytes]":
        for done in range(0, self.length, size):
            self.file.seek(self.start + done)
            yield self.file.read(min(size, self.length - done))

    def parts(self) -> "list[Section]":
        """Return the sections that this one is made of."""
        parts = []
        at, end = self.start, self.start + self.length
        while at < end:
            self.file.seek(at)
            tag_length = self.file.read(1)[0]
            heading = self.file.read(tag_length + 4)
            at += 1 + tag_length + 4
            require(at <= end)
            length = struct.unpack("<I", heading[tag_length:])[0]
            parts.append(Section(heading[:tag_length].decode(), self.file, at, length))
            at += length
        require(at == end)
        return parts


def require(sound: bool) -> None:
    if not sound:
        raise ValueError("damaged save")


def digest_of(chunks: "Iterable[Bytes]") -> bytes:
    digest = sha256()
    for chunk in chunks:
        digest.update(chunk)
    return bytes(digest.digest()[:_DIGEST_SIZE])


def drawn_name(width: int, height: int, blocks: "Iterable[Bytes]") -> str:
    return f"drawn:{width}x{height}:" + hexlify(digest_of(blocks)).decode()


def name_of(maze: "Maze | Puzzle") -> str:
    """Return a maze's code, or for one with none a name made from its blocks."""
    if not isinstance(maze, Maze):
        return drawn_name(maze.width, maze.height, (maze.letters,))
    return maze.code or drawn_name(maze.width, maze.height, (maze.data,))


def read_sections(file: "File") -> list[Section]:
    """Return a save's sections. Raises ValueError if it is damaged, and SaveError if too new."""
    body = Section("", file, _BODY_START, file.seek(0, 2) - _BODY_START)
    file.seek(0)
    require(body.length > 0 and file.read(_BODY_START) == _MAGIC + digest_of(body.chunks()))
    version = body.unpack("B")[0]
    if version > _VERSION:
        raise SaveError("THE SAVE IS FROM A NEWER POCKET MAZE.")
    if version == _VERSION:
        return body.rest(1).parts()
    require(version == 1)
    from pocketmaze.game.version_1 import split

    return split(body.rest(1))


def heading(tag: str, length: int) -> bytes:
    return bytes((len(tag.encode()),)) + tag.encode() + struct.pack("<I", length)


def section(tag: str, pieces: "Sequence[Bytes]") -> "list[Bytes]":
    """Return a section in pieces, so that a large maze is never copied."""
    whole: list[Bytes] = [heading(tag, sum(len(piece) for piece in pieces))]
    return whole + list(pieces)


def write_sections(file: "File", sections: "Sequence[Section | list[Bytes]]") -> None:
    """Write a save. Each section is a new one in pieces, or one to copy from the old save."""

    def body() -> "Iterator[Bytes]":
        yield bytes((_VERSION,))
        for part in sections:
            if isinstance(part, Section):
                yield heading(part.tag, part.length)
                yield from part.chunks()
            else:
                yield from part

    file.write(_MAGIC + digest_of(body()))
    for chunk in body():
        file.write(chunk)


def describe_walk(walk: Section) -> Paused:
    """Return what a menu says of a paused maze, without loading it."""
    if walk.tag == FIRST_WALK:
        from pocketmaze.game.version_1 import describe

        paused = describe(walk)
    else:
        parts = {part.tag: part for part in walk.parts()}
        require("about" in parts)
        level, aside, begun = parts["about"].unpack(ABOUT)
        name = parts["about"].rest(struct.calcsize(ABOUT)).read().decode()
        mode = PUZZLE if "puzzle" in parts else RACE if "race" in parts else MAZE
        paused = Paused(name, level, bool(aside), bool(begun), mode)
    require(paused.level <= (LAST_PUZZLE if paused.mode == PUZZLE else LAST_LEVEL))
    require(paused.name.count(":") == 2)
    paused.tag = walk.tag
    return paused


def values_of(progress: "Progress") -> dict[str, bytes]:
    """Return the sections, by tag, for the player's settings and choices."""
    free = progress.free_play
    style = STYLES.index(free.style) + 1
    return {
        "settings": bytes((progress.settings,)),
        "free play": struct.pack(_FREE_PLAY, style, free.width, free.height, free.fog),
        "items": bytes((free.gems, free.key)),
        "loops": bytes((free.loops,)),
        "seed": b"" if free.seed is None else struct.pack("<q", free.seed),
        "best race": struct.pack(">H", progress.best_race),  # high byte first, to compare as bytes
    }


def records_of(progress: "Progress") -> "dict[str, Records]":
    return {"campaign": progress.campaign, "records": progress.records}


def check_values(values: dict[str, bytes]) -> None:
    require(len(values["settings"]) == 1 and len(values["seed"]) in (0, 8))
    require(len(values["items"]) == len(values["best race"]) == 2)
    require(values["items"][0] < 10)
    require(len(values["loops"]) == 1 and values["loops"][0] <= 100)
    _set_free_play(FreePlay(), values)


def set_values(progress: "Progress", values: dict[str, bytes]) -> None:
    progress.settings = values["settings"][0]
    progress.best_race = struct.unpack(">H", values["best race"])[0]
    _set_free_play(progress.free_play, values)


def _set_free_play(free: FreePlay, values: dict[str, bytes]) -> None:
    require(len(values["free play"]) == struct.calcsize(_FREE_PLAY))
    style, free.width, free.height, fog = struct.unpack(_FREE_PLAY, values["free play"])
    require(0 < style <= len(STYLES))
    count_blocks(free.width, free.height)
    free.style = STYLES[style - 1]
    free.fog, free.loops = bool(fog), values["loops"][0]
    free.gems, free.key = values["items"][0], bool(values["items"][1])
    free.seed = struct.unpack("<q", values["seed"])[0] if values["seed"] else None


def merge(tag: str, base: bytes, ours: bytes, theirs: bytes) -> bytes:
    """Join what this window and another have each made of the section `base`."""
    if theirs == base:
        return ours
    if ours == base:
        return theirs
    if tag == "settings":
        changed = base[0] ^ ours[0]
        return bytes((theirs[0] & ~changed | ours[0] & changed,))
    return max(ours, theirs) if tag == "best race" else ours


def check_records(saved: Section) -> None:
    require(saved.length % RECORD_SIZE == 0 and saved.length <= LAST_LEVEL * RECORD_SIZE)
    for chunk in saved.chunks(_RECORDS_CHUNK):
        require(all(chunk[stars] <= 3 for stars in range(0, len(chunk), RECORD_SIZE)))


def merge_records(records: Records, saved: Section) -> None:
    """Keep the better of each level's two. It goes a chunk at a time, to need little memory."""
    start = 0
    for chunk in saved.chunks(_RECORDS_CHUNK):
        if start == len(records.packed):
            records.packed.extend(chunk)
        elif chunk != records.packed[start : start + len(chunk)]:
            others = Records(chunk)
            for level in range(1, len(others) + 1):
                records.note(start // RECORD_SIZE + level, others.best(level))
        start += len(chunk)
