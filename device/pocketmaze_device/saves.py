"""The one owner of the save: it reads it, and adds to it whatever the player has done since.

The file is the truth, for another window may write it at any time. So each write reads it again,
joins it with this window's changes, and copies every section that it has no news for.

A save is written as PATH.new and then renamed. A cut leaves the old file, or on FAT, whose rename
deletes its target first, a whole PATH.new.
"""

import os

from pocketmaze.compat import const
from pocketmaze.game import savefile
from pocketmaze.game.progress import PLAYERS
from pocketmaze.game.savefile import SaveError

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable
    from contextlib import AbstractContextManager
    from io import BufferedReader, BufferedWriter
    from typing import TypeVar

    from pocketmaze.game.progress import Paused, Progress
    from pocketmaze.game.savefile import Bytes, Section
    from pocketmaze.game.walk import Walk

    Result = TypeVar("Result")
    Lock = AbstractContextManager[object]

_NO_SUCH_FILE = const(2)
_NO_SPACE = const(28)

replace = getattr(os, "replace", os.rename)  # on Windows, `rename` refuses to replace


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        if error.errno != _NO_SUCH_FILE:
            raise
        return False
    return True


def write_file(path: str, fill: "Callable[[BufferedWriter], object]") -> None:
    """Have `fill` write a file, and get it onto the disk; or raise OSError, leaving none."""
    try:
        with open(path, "wb") as file:
            fill(file)
            if hasattr(os, "fsync"):  # a board's filesystem has synced by the time it closes
                file.flush()
                os.fsync(file.fileno())
    except OSError:
        if exists(path):
            os.remove(path)
        raise


def write_failure(error: OSError) -> str:
    return "THE DISK " + ("IS FULL" if error.errno == _NO_SPACE else "CANNOT BE WRITTEN")


class Store:
    """Keeps `progress` at `path`. Where two programs can share that, `lock` makes them take turns.

    `values` and `walks` are what the file held when it was last seen, so that changes can be told.
    Only the sections of one `player` are read, and the others' are copied as they stand.
    """

    def __init__(self, path: str, progress: "Progress", lock: "Lock | None" = None) -> None:
        self.path = path
        self.progress = progress
        self.lock = lock
        self.defaults = self.values = savefile.values_of(progress)
        self.walks: list[str] = []
        self.file: BufferedReader | None = None
        self.sections: list[Section] = []  # of `file`, while it is open
        self.trouble = ""
        self.has_read = False
        self.ran_short = False  # of memory, at the last write
        self.player = 0  # counted from 1; none until the save has said who played last
        self.is_shared = False  # more than one has played

    def read(self) -> str:
        """Take the save into the progress. Return any trouble to tell the player of."""
        try:
            self._with_save(lambda: None)
        except SaveError as error:
            reason = str(error)
        except MemoryError:
            reason = "THE SAVE IS TOO BIG FOR THIS BOARD."
        except OSError:
            reason = "THE SAVE CANNOT BE USED."
        else:
            self.has_read = True
            return self.trouble
        return reason + " IT IS KEPT, BUT THIS GAME WILL NOT BE SAVED."

    def write(self) -> None:
        """Add to the save whatever is new in the progress, or raise SaveError."""
        paused = self.progress.paused
        if (
            savefile.values_of(self.progress) == self.values
            and not (self.progress.records.unsaved or self.progress.campaign.unsaved)
            and not any(maze.unsaved for maze in paused)
            and not self._given_up()
        ):
            return
        self._write()

    def switch_to(self, player: int) -> None:
        """Save this player's progress, and put another's in its place; or raise SaveError."""
        self.write()
        self.progress.clear()
        self.player, self.is_shared = player, True
        self.values, self.walks = self.defaults, []
        self.has_read = False
        self._write()
        self.has_read = True

    @property
    def owner(self) -> str:
        """What the tags of this player's sections start with."""
        return f"{savefile.PLAYER} {self.player}: " if self.player > 1 else ""

    def _write(self) -> None:
        self.ran_short = False
        try:
            self._with_save(self._rewrite)
            return
        except SaveError as error:
            reason = str(error)[:-1]
        except MemoryError:
            reason, self.ran_short = "MEMORY IS FULL", True
        except OSError as error:
            reason = write_failure(error)
        raise SaveError(reason + ", SO PROGRESS IS NOT BEING SAVED.")

    def load_walk(self, paused: "Paused") -> "Walk":
        from pocketmaze.game.walkfile import decode_walk

        def load() -> "Walk":
            for section in self.sections:
                if section.tag == paused.tag:
                    return decode_walk(paused, section)
            raise SaveError("THAT MAZE HAS GONE ON IN ANOTHER WINDOW.")

        try:
            return self._with_save(load)
        except (OSError, ValueError):
            raise SaveError("THAT PAUSED MAZE CANNOT BE READ.")

    def _given_up(self) -> list[str]:
        """Return the tags of the saved walks that this window has since won or replaced."""
        held = [paused.tag for paused in self.progress.paused]
        return [tag for tag in self.walks if tag not in held]

    def _with_save(self, job: "Callable[[], Result]") -> "Result":
        """Do a job with the save open, and its latest contents taken in."""
        if self.lock:
            self.lock.__enter__()
        try:
            self._open()
            return job()
        finally:
            self._close()
            if self.lock:
                self.lock.__exit__(None, None, None)

    def _open(self) -> None:
        path = self.path
        if exists(path + ".new") and self._is_whole(path + ".new"):
            replace(path + ".new", path)
        if exists(path):
            try:
                self.file = open(path, "rb")  # noqa: SIM115
                self._take_in(savefile.read_sections(self.file))
                return
            except ValueError:
                self._close()
                self._set_aside()
        # With no file to go by, all that this window holds is news.
        self.values = self.defaults
        self.walks = []
        self.player = self.player or 1
        for records in savefile.records_of(self.progress).values():
            records.unsaved = len(records) > 0
        for paused in self.progress.paused:
            if paused.tag and paused.walk:
                paused.unsaved = True
            elif paused.tag:
                self.progress.forget(paused)

    def _close(self) -> None:
        if self.file:
            self.file.close()
        self.file = None
        self.sections = []

    def _is_whole(self, path: str) -> bool:
        with open(path, "rb") as file:
            try:
                savefile.read_sections(file)
            except ValueError:
                return False
        return True

    def _set_aside(self) -> None:
        copy = 1
        while exists(f"{self.path}.bad{copy}"):
            copy += 1
        replace(self.path, f"{self.path}.bad{copy}")
        self.trouble = f"THE SAVE IS DAMAGED. IT IS KEPT AS A .BAD{copy} FILE. STARTING AFRESH."

    def _take_in(self, sections: "list[Section]") -> None:
        """Join the file with the progress; or raise ValueError, having changed nothing."""
        progress = self.progress
        for part in sections:
            if part.tag == savefile.PLAYER:
                last = part.unpack("B")[0]
                savefile.require(0 < last <= PLAYERS)
                self.player, self.is_shared = self.player or last, True
        self.player = self.player or 1
        owner = self.owner
        own = {part.tag[len(owner) :]: part for part in sections if part.tag.startswith(owner)}
        theirs = {tag: own[tag].read() if tag in own else self.defaults[tag] for tag in self.values}
        savefile.check_values(theirs)
        records = {tag: one for tag, one in savefile.records_of(progress).items() if tag in own}
        for tag in records:
            savefile.check_records(own[tag])
        walks = [part for part in sections if part.tag.startswith(owner + savefile.WALK)]
        arrivals = [savefile.describe_walk(walk) for walk in walks if walk.tag not in self.walks]

        for tag in records:
            savefile.merge_records(records[tag], own[tag])
        ours = savefile.values_of(progress)
        joined = {
            tag: savefile.merge(tag, self.values[tag], ours[tag], theirs[tag]) for tag in ours
        }
        if joined != ours:
            savefile.set_values(progress, joined)
        for paused in arrivals:
            paused.foreign = self.has_read
        tags = [walk.tag for walk in walks]
        progress.paused = [
            paused
            for paused in progress.paused + arrivals
            if paused.tag in tags or paused.unsaved or not paused.tag
        ]
        self.sections, self.values, self.walks = sections, theirs, tags

    def _rewrite(self) -> None:
        values = savefile.values_of(self.progress)
        records = savefile.records_of(self.progress)
        fresh: dict[str, Bytes] = {self.owner + tag: values[tag] for tag in values}
        fresh.update({self.owner + tag: records[tag].packed for tag in records})
        if self.is_shared:
            fresh[savefile.PLAYER] = bytes((self.player,))
        sections: list[Section | list[Bytes]] = [
            savefile.section(tag, (fresh[tag],)) for tag in sorted(fresh)
        ]
        # What another player has, or a later release has added, is kept.
        known = self.walks + list(fresh)
        sections += [section for section in self.sections if section.tag not in known]
        walks, tags = self._walks_to_write()
        write_file(self.path + ".new", lambda file: savefile.write_sections(file, sections + walks))
        self._close()
        replace(self.path + ".new", self.path)
        self.values, self.walks = values, list(tags)
        self.progress.records.unsaved = self.progress.campaign.unsaved = False
        for tag, paused in tags.items():
            paused.tag, paused.unsaved = tag, False

    def _walks_to_write(self) -> "tuple[list[Section | list[Bytes]], dict[str, Paused]]":
        """Those that this window has not played come first, so RESUME still leads to them."""
        saved = {section.tag: section for section in self.sections}
        everything = self.progress.paused
        foreign = [paused for paused in everything if paused.foreign]
        walks: list[Section | list[Bytes]] = []
        tags = {}
        for paused in foreign + [paused for paused in everything if not paused.foreign]:
            section: Section | list[Bytes] | None = saved.get(paused.tag)
            tag = paused.tag
            if paused.unsaved and paused.walk:
                from pocketmaze.game.walkfile import encode_walk

                tag, section = encode_walk(paused, paused.walk, self.owner)
            if section and tag not in tags:
                walks.append(section)
                tags[tag] = paused
        return walks, tags
