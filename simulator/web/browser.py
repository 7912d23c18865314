"""The page's side of Python: the simulator's handheld, on MicroPython's WebAssembly build."""

import errno
import os

from pocketmaze_device.profile import PROFILE  # type: ignore[import-not-found]
from storage import Storage

from pocketmaze.compat import TYPE_CHECKING
from pocketmaze.game.links import blocks_to_dig, link_of, read_link
from pocketmaze.game.savefile import SaveError
from pocketmaze_device import saves
from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.standins import utime

if TYPE_CHECKING:
    from collections.abc import Callable

_FOLDER = "/saves"
_KEYS = {"a": "ENTER", "b": "X", "x": "C", "y": "V"}
_EMSCRIPTEN_ENOENT = 44
_emscripten_stat = os.stat


def _stat(path: str) -> "os.stat_result":
    """This build reports a missing file by Emscripten's number, which its own `errno` lacks."""
    try:
        return _emscripten_stat(path)
    except OSError as error:
        raise OSError(errno.ENOENT) if error.errno == _EMSCRIPTEN_ENOENT else error


os.stat = _stat  # type: ignore[assignment]


class Browser:
    """One handheld. Only numbers and strings cross between this and JavaScript.

    `read` and `write` reach the browser's storage, as `Storage` describes.
    """

    def __init__(
        self, read: "Callable[[], str | None]", write: "Callable[[str], bool]", seed: int
    ) -> None:
        os.mkdir(_FOLDER)
        self._storage = storage = Storage(_FOLDER, read, write, self._retitle)
        saves.replace = self._replace
        self._handheld = Handheld(PROFILE, wire_time=False)
        console = self._handheld.start(storage.save_path, _FOLDER, seed=seed, lock=storage)
        assert console
        from pocketmaze_device.inputs.gestures import Gestures  # it needs the stand-ins

        console.may_sleep = False
        self._console, self._game, self._gestures = console, console.game, Gestures(console)
        self._shown_changes = -1
        self._stack: object = None  # the one that the link was worked out for
        self._shared: list[object] = []
        self._link = self._why_no_link = ""

    def blocks_to_dig(self, link: str) -> int:
        """Return the size of the maze that a code names, which tells how long it takes; or 0."""
        try:
            return blocks_to_dig(link)
        except ValueError:
            return 0

    def open(self, text: str, is_file: bool) -> str:
        """Play a link or a pasted file. Return what is wrong with it, or "" if nothing is."""
        from pocketmaze.game.scenes.starting import start_given

        try:
            if is_file:
                from pocketmaze.authoring.pasted import link_for_file

                text = link_for_file(text)
            given = read_link(text)
        except ValueError as error:
            return str(error)
        if self._console.started:
            self.leave()
            self._console.halted = False
            start_given(self._game, given)
        else:
            self._console.first_maze = given
        return ""

    def link(self) -> str:
        """Return the link to the game on the screen, or "". It is cheap enough for every frame."""
        if self._game.stack is not self._stack:
            self._stack = self._game.stack
            shared: list[object] = [one.to_share for one in self._game.stack if one.to_share]
            if shared != self._shared:
                self._shared = shared
                try:
                    self._link, self._why_no_link = link_of(self._game), ""
                except ValueError as error:
                    self._link, self._why_no_link = "", str(error)
        return self._link

    def why_no_link(self) -> str:
        """Return why the game on the screen has no link, or "" if there is no such game."""
        return self._why_no_link

    def is_building(self) -> bool:
        return any(scene.is_drawn_on for scene in self._game.stack)

    def name_keys(self, has_keyboard: bool) -> None:
        """A gamepad's buttons have the same names as those on the page."""
        self._handheld.name_buttons(_KEYS if has_keyboard else {})

    def take_letter(self, letter: str) -> None:
        self._game.scene.take_letter(letter)

    def touch(self, x: int, y: int) -> None:
        self._gestures.touch(x, y)

    def lift(self, is_cancelled: bool) -> None:
        self._gestures.is_spent |= is_cancelled
        self._gestures.lift()

    def step(self, elapsed_ms: int, held: str) -> int:
        """Run a frame with the buttons named in `held` down; return the wait before the next."""
        for name in self._handheld.profile["buttons"]:
            if name in held.split():
                self._handheld.press(name)
            else:
                self._handheld.release(name)
        self._handheld.circuit.tones.clear()  # a log that would grow as long as the page lives
        utime.sleep_ms(elapsed_ms)
        return self._console.guarded_step()

    def tone(self) -> int:
        return self._handheld.circuit.tone

    def write_picture(self, path: str) -> bool:
        """If the picture has changed, put the controller's RAM in a file, empty for a dark panel.

        A file is the quick way to JavaScript, and `panel.glass()` is too slow for every frame.
        """
        panel = self._handheld.panel
        if panel.changes == self._shown_changes:
            return False
        self._shown_changes = panel.changes
        with open(path, "wb") as file:
            file.write(panel.ram if panel.lit else b"")
        return True

    def leave(self) -> None:
        """Pause, save and fall silent, as at power-off. Play can go on afterwards."""
        self._save(self._console.close)

    def catch_up(self) -> None:
        """Take in the levels of other tabs, and store whatever has been waiting."""
        with self._storage:
            pass
        if self._storage.save_waits:
            self._save(self._game.write)

    def is_behind(self) -> bool:
        return self._storage.is_behind

    def trouble(self) -> str:
        return self._storage.trouble

    def _save(self, write: "Callable[[], None]") -> None:
        self._storage.save_waits = False  # until it fails again: there may be nothing new by now
        try:
            write()
        except SaveError:
            if not self._storage.save_waits:
                self._game.wants_saving = True  # so that the game says why, if it goes on

    def _replace(self, old: str, new: str) -> None:
        try:
            self._storage.replace(old, new)
        finally:
            self._game.trouble_told |= self._storage.save_waits  # the page tells it, while it lasts

    def _retitle(self, old: str, new: str) -> None:
        for scene in self._game.stack:
            draft = getattr(scene, "draft", None)
            if scene.is_drawn_on and draft and draft.title == old:
                draft.title = new
