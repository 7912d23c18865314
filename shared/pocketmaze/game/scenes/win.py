"""The stars and the score of the walk just won."""

from pocketmaze.compat import const
from pocketmaze.game.campaign import build_level
from pocketmaze.game.progress import LAST_LEVEL
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.starting import begin
from pocketmaze.game.setup import set_up
from pocketmaze.generators import generate

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.progress import Record
    from pocketmaze.game.scenes.starting import Build
    from pocketmaze.game.walk import Walk

_DEAF_MS = const(400)  # a press meant for the last corner of the maze must not dismiss the win
_NARROWEST_LINE = const(17)


class Win(Page):
    def __init__(
        self, game: "Game", walk: "Walk", result: "Record", is_best: bool, aside: bool
    ) -> None:
        super().__init__(game)
        self.walk = walk
        self.aside = aside
        self.deaf_ms = _DEAF_MS
        self.title = f"LEVEL {walk.level} CLEAR!" if walk.level else "YOU GOT OUT!"
        self.stars = result.stars
        steps = f"STEPS {walk.world.moves} PAR {walk.par}"
        if len(steps) > _NARROWEST_LINE:
            steps = f"{walk.world.moves} PAR {walk.par}"
        self.lines = ("TIME " + result.clock + (" BEST" if is_best else ""), steps)

    def menu(self) -> list[Item]:
        level = self.walk.level
        items = [
            Item("PLAY AGAIN", lambda: self._begin(self._same_again)),
            Item("MAIN MENU", self.back),
        ]
        if 0 < level < LAST_LEVEL:
            items.insert(0, Item("NEXT LEVEL", lambda: self._begin(lambda: build_level(level + 1))))
        elif not level and self.walk.world.maze.recipe:
            items.insert(0, Item("NEW MAZE", lambda: self._begin(self._another)))
        return items

    def act(self, action: int) -> None:
        if not self.busy:
            super().act(action)

    def update(self, ms: int, held: int) -> None:  # noqa: ARG002
        self.deaf_ms = max(self.deaf_ms - ms, 0)

    @property
    def busy(self) -> bool:
        return self.deaf_ms > 0

    def _begin(self, build: "Build") -> None:
        """The next maze takes the place of the one just won, so no other is replaced."""
        self.back()
        begin(self.game, build, aside=self.aside)

    def _same_again(self) -> "Walk":
        self.walk.restart()
        return self.walk

    def _another(self) -> "Walk":
        maze = self.walk.world.maze
        assert maze.recipe
        style, width, height, _ = maze.recipe
        # A board may have no room for a second array.
        generate(width, height, self.game.take_seed(), style, into=maze)
        return set_up(maze, self.game.progress.free_play.fog)
