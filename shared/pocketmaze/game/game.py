"""The game as a whole: it routes actions to the walk or the page, and moves between scenes."""

from pocketmaze.compat import const
from pocketmaze.game.actions import GO, MAP, MENU, SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketmaze.game.mole import Mole
    from pocketmaze.game.page import Page
    from pocketmaze.game.walk import Walk
    from pocketmaze.protocols import Shelf

# Bits of `settings`.
MUTED = const(1)
STEPPING = const(2)

SEEDS = const(100000)
_DAY_MS = const(86400000)  # a count that is not wrapped would become a big integer


class Game:
    """Either a `page` is on show, or a `mole` is playing the walk, or a scene is `wanted`.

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
        self.set_aside: Walk | None = None  # a paused walk, while a maze given at start is played
        self.mole: Mole | None = None
        self.page: Page | None = None
        self.home = "title"  # where help and settings lead back to
        self.tip = ""  # shown in place of the status line until the first step
        self.tune = b""  # to be played: a byte a note, in units of 4 Hz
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
        self.page = self.mole = None
        self.wanted = (scene, detail)

    def interrupt(self, scene: str) -> None:
        """If a maze is being played, stop the mole and go to `scene`."""
        mole = self.mole
        if mole:
            mole.stop()
            if scene == "pause" and mole.walk.steps + mole.walk.hints:
                self.unsaved = True
            self.go("win" if mole.won else scene)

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
        elif self.mole and action & ~SHIFT <= GO:
            stepping = self.has_d_pad and self.settings & STEPPING > 0
            self.mole.press(action & ~SHIFT, stepping == (action >= SHIFT))
        elif action <= MENU:
            self.interrupt("pause")
        elif action >= MAP:
            self.interrupt("overview" if action == MAP else "hint")

    def update(self, ms: int, held: int) -> None:
        """Let time pass; `held` is as for `Mole.update`."""
        mole = self.mole
        if mole:
            mole.update(ms, held)
            if mole.won:
                self.go("win")
        else:
            self.shown_ms = (self.shown_ms + ms) % _DAY_MS
