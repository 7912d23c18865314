"""The library in /lib, where a user's own programs import it.

No launcher stands between them and it, so a switch leans on the order of `sys.path`, in which the
top folder comes before /lib. The new copy moves to /pocketmaze, and imports find it there while the
old one leaves /lib; then it moves in.
"""

from pocketmaze_flash import manifest, on_board
from pocketmaze_flash.copies import Copies
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.home import Home, fingerprint, numbered

_LIB = "/lib"
_ARRIVING = "/pocketmaze"
_WORK = "/pocketmaze-library"  # no module can have this name
_KEPT = f"{_WORK}-kept"


class LibraryCopies(Copies):
    name = "library"
    uninstall_advice = "--library --uninstall removes the old one"
    contents = "pocketmaze-flash.contents"
    lists_hashes = True

    def __init__(self, home: Home) -> None:
        root = f"{_WORK}.new"
        super().__init__(home, f"{_LIB}/pocketmaze", f"{root}/pocketmaze", f"{_WORK}.old", root)

    def name_in_copy(self, path: str) -> str:
        return path.removeprefix("pocketmaze/")  # a copy is the package's own folder

    def check_free(self) -> None:
        """Refuse a board on which something of the user's blocks the library, or has its name."""
        taken = [
            path for path in (_LIB, self.live) if self.link.call(on_board.is_folder, path) is False
        ]
        namesakes = [stem + end for stem in (_ARRIVING, self.live) for end in (".py", ".mpy")]
        if not self._is_arriving():
            namesakes.append(_ARRIVING)
        taken += [
            path for path in namesakes if self.link.call(on_board.is_folder, path) is not None
        ]
        if taken:
            raise FlashError(f"the board's {taken[0]} is in the way of the library: rename it")

    def switch(self) -> None:
        self.link.call(on_board.rename, self.new, _ARRIVING)
        self.tidy()

    def tidy(self) -> None:
        self.remove(self.old)
        if self._is_arriving():
            self.link.call(on_board.make_folders, [_LIB])
            self._set_aside()
            self.link.call(on_board.rename, _ARRIVING, self.live)
            self.remove(self.old)

    def withdraw(self) -> bool:
        """Remove the library, and tell whether it was there."""
        self.remove(self.new)
        self.tidy()
        was_there = self._set_aside()
        self.remove(self.old)
        return was_there

    def _set_aside(self) -> bool:
        is_there = bool(self.link.call(on_board.is_folder, self.live))
        if is_there:
            self.link.call(on_board.rename, self.live, self.old)
        return is_there

    def remove(self, copy: str) -> None:
        """Delete what we or mip wrote. Anything else stays in the folder, which is renamed."""
        listing, listed = self.home.fingerprints(copy), self._listed_in(copy)
        from_mip = {
            self.name_in_copy(path): fingerprint(source.encode())
            for path, source in manifest.library().items()
        }

        def is_ours(name: str, contents: str | None) -> bool:
            may_be_half_sent = copy == self.new and name in listed
            is_as_written = contents in (listed.get(name), from_mip.get(name))
            return contents is None or name == self.contents or may_be_half_sent or is_as_written

        self._delete(copy, [tail for tail in listing if is_ours(tail[1:], listing[tail])])
        if self.link.call(on_board.is_folder, copy) is not None:
            self.link.call(on_board.rename, copy, self.home.first_free(numbered(_KEPT)))
        if copy == self.new:
            self.link.call(on_board.remove, [self.new_root])

    def kept_folders(self) -> list[str]:
        return [f"/{name}" for name in self.link.call(on_board.list_folder, "/", _KEPT[1:])]

    def _is_arriving(self) -> bool:
        return self.link.call(on_board.is_folder, f"{_ARRIVING}/{self.contents}") is False
