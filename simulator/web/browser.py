"""The page's side of Python: the simulator's handheld, on MicroPython's WebAssembly build."""

import errno
import os

from pocketmaze_device.profile import PROFILE  # type: ignore[import-not-found]

from pocketmaze import Maze
from pocketmaze.codes import from_code
from pocketmaze.game.savefile import SaveError
from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.standins import utime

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
    """One handheld. Only numbers and strings cross between this and JavaScript."""

    def __init__(self) -> None:
        self._handheld = Handheld(PROFILE, wire_time=False)
        self._maze: Maze | None = None
        self._shown_changes = -1

    def choose_maze(self, code: str) -> str:
        """Make `start` open this maze. Return what is wrong with the code, or "" if nothing is."""
        try:
            self._maze = from_code(code)
        except ValueError as error:
            return str(error)
        return ""

    def start(self, save_path: str, seed: int) -> None:
        console = self._handheld.start(save_path, maze=self._maze, seed=seed)
        assert console
        self._console = console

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
        with open(path, "wb") as file:  # noqa: PTH123
            file.write(panel.ram if panel.lit else b"")
        return True

    def save(self) -> None:
        """Save and fall silent, as at power-off. Play can go on afterwards."""
        try:
            self._console.close()
        except SaveError:
            self._console.game.wants_saving = True  # so that the game says why, if it goes on
