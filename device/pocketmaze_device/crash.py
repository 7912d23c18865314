"""After a fault in the game: save, and say what and where, on the serial port and the screen."""

import io
import sys

from pocketmaze.compat import const
from pocketmaze.game.savefile import SaveError
from pocketmaze.view.names import CREAM, GOLD, UNDERSCORE
from pocketmaze.view.page_view import wrap

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.view.canvas import Canvas
    from pocketmaze_device.console import Console

# The font has capitals, and few marks. Anything else is shown as a space.
_MARKS = {"_": chr(UNDERSCORE), '"': "'"}
_MARKS.update({mark: mark for mark in "'.,:-/!"})


def report(console: "Console", error: Exception) -> None:
    """It uses no scene and no view, for the fault may be in any of them."""
    traceback = traceback_of(error)
    print(traceback, end="", file=sys.stderr)
    try:
        console.game.scene.suspend()
    except Exception:
        pass  # the same fault again, most likely; a scene puts its progress in order first
    try:
        console.close()
    except SaveError as trouble:
        print(trouble, file=sys.stderr)
    canvas = console.screens.canvas
    CrashView(canvas, *summarise(traceback, error)).refresh(True)
    if not console.lit:
        console.display.wake()
        console.lit = True
    console.buttons.spend()
    console.buttons.waiting = 0


def traceback_of(error: Exception) -> str:
    text = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    else:
        import traceback

        traceback.print_exception(error, file=text)
    return text.getvalue()


def summarise(traceback: str, error: Exception) -> tuple[list[str], str]:
    """Return the lines that say where the fault was, and what it was."""
    places = [line.strip() for line in traceback.split("\n") if line.startswith('  File "')]
    where = []
    if places:  # there was no memory to record any, if not
        _, path, rest = places[-1].split('"', 2)
        name = path.replace("\\", "/").split("/")[-1]
        line, _, function = rest.partition(", in ")
        where = [name + line.replace(", line ", ":"), "in " + function]
    return where, f"{type(error).__name__}: {error}"


class CrashView:
    def __init__(self, canvas: "Canvas", where: list[str], what: str) -> None:
        self.canvas = canvas
        columns = canvas.width // (canvas.pitch * canvas.scale)
        self.rows = [(line, GOLD) for text in where for line in wrap(_printable(text), columns)]
        self.rows += [(line, CREAM) for line in wrap(_printable(what[:400]), columns)]

    def refresh(self, everything: bool) -> bool:
        if everything:
            self.canvas.use_world(0)
            self.canvas.repaint(self, 0, 0, self.canvas.width, self.canvas.height)
        return False

    def paint(self) -> None:
        canvas = self.canvas
        canvas.clear()
        y = canvas.scale
        for text, ink in self.rows:
            canvas.text(text.encode(), 0, y, ink, canvas.scale)
            y += (canvas.letter + 1) * canvas.scale


def _printable(text: str) -> str:
    return "".join(
        letter if "A" <= letter <= "Z" or "0" <= letter <= "9" else _MARKS.get(letter, " ")
        for letter in text.upper()
    )
