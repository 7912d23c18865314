"""The game as a whole: a stack of scenes, and what they share."""

from pocketmaze.compat import const
from pocketmaze.game.controls import TWO_BUTTONS
from pocketmaze.game.savefile import SaveError
from pocketmaze.game.scenes import Notice, Page
from pocketmaze.game.scenes.title import Title

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.game.controls import Controls
    from pocketmaze.game.progress import Progress
    from pocketmaze.game.puzzle import Puzzle
    from pocketmaze.game.scenes import Item, Scene
    from pocketmaze.protocols import Given, Shelf, Store

_SEEDS = const(100000)  # short enough to copy to another board


class Game:
    """`scene`, the top of the stack, is on the screen and gets the presses.

    `count_pages` says how many screens a page's text takes, and `load_puzzle` gives a level of the
    campaign. With no `store` nothing is kept, and with no `open_shelf` there are no own mazes.
    """

    def __init__(
        self,
        controls: "Controls",
        progress: "Progress",
        store: "Store | None",
        open_shelf: "Callable[[], Shelf] | None",
        seed: int,
        count_pages: "Callable[[Page], int]",
        load_puzzle: "Callable[[int], Puzzle]",
    ) -> None:
        self.controls = controls
        self.progress = progress
        self.store = store
        self.open_shelf = open_shelf
        self.seed = seed % _SEEDS  # of the next new maze
        self.count_pages = count_pages
        self.load_puzzle = load_puzzle
        self.tune: tuple[int, ...] = ()  # to be played
        self.wants_saving = False  # once the screen is up to date
        self.trouble_told = False
        self.adjustment: Item | None = None  # a line of SETTINGS, for a sensor
        self.has_pointer = False  # a finger or a mouse can reach the screen
        self.can_quit = self.has_quit = False
        self.chosen: list[str] = []  # the labels of the items that led from the title to here
        self.title = Title(self)  # at the bottom of the stack
        self.scene: Scene = self.title
        self.stack: list[Scene] = [self.scene]

    @property
    def can_build(self) -> bool:
        """Two buttons cannot steer a cursor."""
        return bool(self.open_shelf) and (self.has_pointer or self.controls.scheme != TWO_BUTTONS)

    def take_seed(self) -> int:
        seed = self.seed
        self.seed = (seed + 1) % _SEEDS
        return seed

    def push(self, scene: "Scene") -> None:
        """Show a scene over this one."""
        self.scene.cover()
        self._show(self.stack + [scene])

    def pop(self) -> None:
        """Go back to the scene under this one."""
        self._show(self.stack[:-1])

    def replace(self, scene: "Scene") -> None:
        self._show(self.stack[:-1] + [scene])

    def go_home(self, *scenes: "Scene") -> None:
        """Leave every scene for the top of the title's menu, with `scenes` over it."""
        self.title.cursor = 0
        self._show(self.stack[:1] + list(scenes))

    def tell(self, title: str, text: str) -> None:
        self.push(Notice(self, title, text))

    def load(self, maze: "Given | None") -> None:
        """Take in the save, go to `maze` if one is given, and tell the player of any trouble."""
        trouble = self.store.read() if self.store else ""
        self.go_home()
        if maze:
            from pocketmaze.game.scenes.starting import start_given

            start_given(self, maze)
        if trouble:
            self.tell("ABOUT YOUR SAVE", trouble)

    def way_back(self) -> list[str]:
        """Return what to choose, after starting again, to reach what the player last asked for."""
        paused = self.progress.to_resume
        is_playing = any(scene.paused is paused for scene in self.stack)
        return ["RESUME"] if paused and paused.begun and is_playing else self.chosen

    def follow(self, labels: list[str]) -> None:
        """Choose each in turn, as far as the menus have them."""
        for label in labels:
            page = self.scene
            if not (isinstance(page, Page) and page.choose(label)):
                return

    def write(self) -> None:
        """Write whatever is new, or raise SaveError."""
        try:
            for scene in self.stack:
                scene.save()
        finally:
            if self.store:
                self.store.write()

    def save(self) -> None:
        """Write, and tell the player when that begins to fail."""
        self.wants_saving = False
        try:
            self.write()
            self.trouble_told = False
        except SaveError as error:
            if not self.trouble_told:
                self.trouble_told = True
                self.tell("NOT SAVED", str(error))

    def _show(self, stack: "list[Scene]") -> None:
        self.stack = stack
        self.scene = stack[-1]
        self.scene.show()
