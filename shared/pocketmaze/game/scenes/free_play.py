"""Choose a maze of any size, style and seed."""

from pocketmaze.compat import const
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.code_entry import NumberEntry, StyleEntry
from pocketmaze.game.scenes.starting import start
from pocketmaze.game.setup import set_up
from pocketmaze.generators import generate
from pocketmaze.maze import STYLES

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.walk import Walk

_SIZES = ((15, 9), (31, 15), (63, 31), (127, 63), (255, 255))


class FreePlayMenu(Page):
    title = "FREE PLAY"

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.choices = game.progress.free_play

    def menu(self) -> list[Item]:
        game, choices = self.game, self.choices
        seed = str(game.seed if choices.seed is None else choices.seed)
        return [
            Item("PLAY", lambda: start(game, self.build)),
            Item("STYLE", self.next_style, choices.style.upper()),
            Item("SIZE", self.next_size, f"{choices.width}X{choices.height}"),
            Item("FOG", self.flip_fog, "ON" if choices.fog else "OFF"),
            Item("GEMS", self.next_gems, str(choices.gems)),
            Item("KEY", self.flip_key, "ON" if choices.key else "OFF"),
            Item("SEED", self.enter_seed, seed if len(seed) < 13 else ".." + seed[-10:]),
            Item("ENTER A CODE", self.enter_code),
        ]

    def build(self) -> "Walk":
        choices = self.choices
        seed = self.game.take_seed() if choices.seed is None else choices.seed
        maze = generate(choices.width, choices.height, seed, choices.style)
        return set_up(maze, choices.fog, 0, choices.gems, choices.key)

    def next_style(self) -> None:
        self.choices.style = STYLES[(STYLES.index(self.choices.style) + 1) % len(STYLES)]

    def next_size(self) -> None:
        wider = [(width, height) for width, height in _SIZES if width > self.choices.width]
        self.choices.width, self.choices.height = (wider or _SIZES)[0]

    def flip_fog(self) -> None:
        self.choices.fog = not self.choices.fog

    def next_gems(self) -> None:
        self.choices.gems = (self.choices.gems + 3) % 12

    def flip_key(self) -> None:
        self.choices.key = not self.choices.key

    def enter_seed(self) -> None:
        choices = self.choices
        self.cursor = 0  # so that the next press after the last digit plays
        self.game.push(NumberEntry(self.game, choices.style, [choices.width, choices.height]))

    def enter_code(self) -> None:
        self.cursor = 0
        self.game.push(StyleEntry(self.game))
