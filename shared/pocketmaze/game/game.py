"""The game as a whole: it routes actions to the walk or the page, and moves between scenes."""

from pocketmaze.compat import const
from pocketmaze.game.walk import GO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketmaze.game.page import Page
    from pocketmaze.game.walk import Walk
    from pocketmaze.protocols import Shelf

# Actions go on from the four directions, TURN and GO. Each means one thing in a maze, and
# another on a page.
OK = const(6)  # pause; choose
MENU = const(7)  # pause; go back
BACK = const(8)  # nothing; go back
CHOOSE = const(9)  # nothing; choose
MAP = const(10)
HINT = const(11)
SHIFT = const(16)  # added to a direction: swap running and stepping

# Bits of `settings`.
MUTED = const(1)
STEPPING = const(2)

SEEDS = const(100000)


class Game:
    """Either `page` is on show, or it is None and `walk` is being played.

    A scene is a module of `pocketmaze.game.scenes`. Loading one allocates, so `go` only notes
    the wish; the caller frees what it can and then calls `enter`.
    """

    def __init__(self, labels: dict[str, str], shelf: "Shelf | None", seed: int) -> None:
        self.labels = labels  # each button's name, and what to call it on screen
        self.has_d_pad = "up" in labels and "a" in labels
        self.shelf = shelf
        self.seed = seed  # for the next maze of free play
        self.settings = 0
        self.records = bytearray()  # see pocketmaze.game.records
        self.free_play = ("winding", 31, 15, False)  # style, width, height, fog
        self.walk: Walk | None = None
        self.page: Page | None = None
        self.home = "title"  # where help and settings lead back to
        self.tip = ""  # shown in place of the status line until the first step
        self.tune = b""
        self.unsaved = False
        self.shown_ms = 0
        self.scene = ""
        self.wanted: tuple[str, Any] | None = ("title", None)

    def take_seed(self) -> int:
        """Return the seed for a new maze. The next is short enough to copy to another board."""
        seed = self.seed
        self.seed = (seed + 1) % SEEDS
        return seed

    def go(self, scene: str, detail: object = None) -> None:
        self.page = None
        self.wanted = (scene, detail)

    def interrupt(self, scene: str) -> None:
        """If a maze is being played, stop the mole and go to `scene`."""
        walk = self.walk
        if walk and not self.page and not self.wanted:
            walk.stop()
            if scene == "pause" and walk.steps + walk.hints:
                self.unsaved = True
            self.go("win" if walk.won else scene)

    def enter(self) -> None:
        """Load and enter the scene that is wanted."""
        assert self.wanted
        scene, detail = self.wanted
        self.wanted = None
        self.shown_ms = 0
        __import__("pocketmaze.game.scenes." + scene, None, None, ("enter",)).enter(self, detail)
        self.scene = scene

    def act(self, action: int) -> None:
        if self.page:
            self.page.act(self, action & ~SHIFT)
        elif action & ~SHIFT <= GO:
            assert self.walk
            stepping = self.has_d_pad and self.settings & STEPPING > 0
            self.walk.press(action & ~SHIFT, stepping == (action >= SHIFT))
        elif action <= MENU:
            self.interrupt("pause")
        elif action >= MAP:
            self.interrupt("overview" if action == MAP else "hint")

    def update(self, ms: int, held: int) -> None:
        """Let time pass; `held` is as for `Walk.update`."""
        walk = self.walk
        if self.page:
            self.shown_ms += ms
        elif walk and not self.wanted:
            walk.update(ms, held)
            if walk.tune:
                self.tune = walk.tune
                walk.tune = b""
            if walk.won:
                self.go("win")
