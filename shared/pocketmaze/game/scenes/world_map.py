"""The campaign's map: a trail through the six worlds, and one through each world's levels."""

from pocketmaze.compat import const
from pocketmaze.game.controls import SHIFT
from pocketmaze.game.progress import PUZZLE, STARS_TO_OPEN, WORLD_SIZE, WORLDS, puzzle_name
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.starting import start_puzzle
from pocketmaze.game.worlds import THEMES
from pocketmaze.maze import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pocketmaze.game.game import Game
    from pocketmaze.protocols import View, Views

_PADLOCK = "="


def show_level(game: "Game", level: int) -> None:
    worlds = WorldTrail(game)
    worlds.cursor = (level - 1) // WORLD_SIZE
    game.go_home(worlds, LevelTrail(game, worlds.cursor, level))


class Stop(Item):
    """A place on a trail, drawn as its `symbol` over its `note`. Its label shows if chosen."""

    def __init__(self, label: str, action: "Callable[[], None]", symbol: str, note: str) -> None:
        super().__init__(label, action, note)
        self.symbol = symbol


class Trail(Page):
    """Its stops stand in two rows. A d-pad that has a B to go back with moves among them freely."""

    items: "Sequence[Stop]"
    mode = PUZZLE

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.campaign = game.progress.campaign

    @property
    def legend(self) -> str:
        controls = self.game.controls
        return controls.say("{a} OK  {b} BACK", "", "") if controls.shift else controls.legend

    def view(self, views: "Views") -> "View":
        return views.trail(self)

    def act(self, action: int) -> None:
        count, direction = len(self.items), action & ~SHIFT
        if self.game.controls.shift and direction in (LEFT, RIGHT):
            self.cursor = (self.cursor + (1 if direction == RIGHT else -1)) % count
        elif self.game.controls.shift and direction in (UP, DOWN):
            self.cursor = (self.cursor + count // 2) % count
        else:
            super().act(action)


class WorldTrail(Trail):
    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        stars = self.campaign.stars_in(1, WORLDS * WORLD_SIZE)
        self.title = f"WORLDS  {stars}*"
        self.cursor = max(self.campaign.next_level - 1, 0) // WORLD_SIZE

    @property
    def world(self) -> int:  # type: ignore[override]
        return self.cursor

    def menu(self) -> list[Stop]:
        return [self._stop(world) for world in range(WORLDS)]

    def _stop(self, world: int) -> Stop:
        game, theme = self.game, THEMES[world]
        if self.campaign.is_world_open(world):
            stars = f"{self.campaign.stars_of(world)}*"
            return Stop(
                theme.name, lambda: game.push(LevelTrail(game, world)), chr(theme.piece), stars
            )
        text = f"WIN {STARS_TO_OPEN}* IN {THEMES[world - 1].name} TO OPEN IT."
        return Stop(theme.name, lambda: game.tell(theme.name, text), _PADLOCK, "")


class LevelTrail(Trail):
    def __init__(self, game: "Game", world: int, level: int = 0) -> None:
        super().__init__(game)
        self.world = world
        self.title = THEMES[world].name
        self.cursor = ((level or (self.campaign.unwon(world) + [1])[0]) - 1) % WORLD_SIZE

    def menu(self) -> list[Stop]:
        first, unwon = self.world * WORLD_SIZE + 1, self.campaign.unwon(self.world)
        return [self._stop(level, level in unwon) for level in range(first, first + WORLD_SIZE)]

    def _stop(self, level: int, is_unwon: bool) -> Stop:
        game, name, best = self.game, puzzle_name(level), self.campaign.best(level)
        if not (best.stars or is_unwon):
            text = "WIN AN EARLIER LEVEL TO OPEN IT."
            return Stop(name + " IS SHUT", lambda: game.tell(name, text), _PADLOCK, "")
        label = f"{name} BEST {best.steps}" if best.stars else name + " IS NEW"
        stars = "*" * best.stars + "%" * (3 - best.stars)
        return Stop(label, lambda: start_puzzle(game, level), name[2:], stars)
