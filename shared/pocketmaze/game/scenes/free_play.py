"""Choose a maze of any size, style and seed."""

from pocketmaze.compat import const
from pocketmaze.extras import join_style
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.code_entry import NumberEntry, StyleEntry, extras
from pocketmaze.game.scenes.starting import start
from pocketmaze.game.setup import set_up
from pocketmaze.generators import generate
from pocketmaze.maze import STYLES

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.progress import FreePlay
    from pocketmaze.game.walk import Walk

_SIZES = ((15, 9), (31, 15), (63, 31), (127, 63), (255, 255))
_LOOPS = (0, 20, 50, 80)  # per cent; some dead ends stay, for the gems and the key


class FreePlayMenu(Page):
    title = "FREE PLAY"

    @property
    def choices(self) -> "FreePlay":
        return self.game.progress.free_play

    def menu(self) -> list[Item]:
        game, choices = self.game, self.choices
        seed = str(game.seed if choices.seed is None else choices.seed)
        first = [
            Item("PLAY", lambda: start(game, self.build)),
            Item("STYLE", self.next_style, choices.style.upper()),
            Item("SIZE", self.next_size, f"{choices.width}X{choices.height}"),
        ]
        last = [
            Item("SEED", self.enter_seed, seed if len(seed) < 13 else ".." + seed[-10:]),
            Item("ENTER A CODE", self.enter_code),
        ]
        return first + extras(choices, self.next_loops, gems_step=3) + last

    def build(self) -> "Walk":
        choices = self.choices
        seed = self.game.take_seed() if choices.seed is None else choices.seed
        style = join_style(choices.style, choices.loops, choices.gems, choices.key, choices.fog)
        return set_up(generate(choices.width, choices.height, seed, style))

    def next_style(self) -> None:
        self.choices.style = STYLES[(STYLES.index(self.choices.style) + 1) % len(STYLES)]

    def next_size(self) -> None:
        wider = [(width, height) for width, height in _SIZES if width > self.choices.width]
        self.choices.width, self.choices.height = (wider or _SIZES)[0]

    def next_loops(self) -> None:
        more = [loops for loops in _LOOPS if loops > self.choices.loops]
        self.choices.loops = (more or _LOOPS)[0]

    def enter_seed(self) -> None:
        self.cursor = 0  # so that the next press after the last digit plays
        self.game.push(NumberEntry(self.game, self.choices, "SEED"))

    def enter_code(self) -> None:
        self.cursor = 0
        self.game.push(StyleEntry(self.game))
