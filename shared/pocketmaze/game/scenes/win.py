"""The stars and the score of the walk just won, with the reason for each star that went."""

from pocketmaze.compat import const
from pocketmaze.game.progress import LAST_LEVEL, LAST_PUZZLE, PUZZLE, WORLD_SIZE
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.starting import begin, build_maze_level, build_puzzle

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.progress import Paused, Record
    from pocketmaze.game.scenes.starting import Build
    from pocketmaze.game.walk import Walk

_DEAF_MS = const(400)
_BEAT_MS = const(1500)
_NARROWEST_LINE = const(17)


class Result(Page):
    """A page that follows play. A press meant for the last corner of the maze does nothing."""

    ms = 0

    def act(self, action: int) -> None:
        if not self.busy:
            super().act(action)

    def update(self, ms: int, held: int) -> None:  # noqa: ARG002
        self.ms += ms
        if self.ms >= _DEAF_MS + _BEAT_MS:
            self.ms = _DEAF_MS
            self.beat += 1

    @property
    def busy(self) -> bool:
        return self.ms < _DEAF_MS


class Win(Result):
    def __init__(
        self,
        game: "Game",
        paused: "Paused",
        walk: "Walk",
        result: "Record",
        is_best: bool,
        counts: bool,
    ) -> None:
        super().__init__(game)
        self.walk = walk
        self.counts = counts
        self.aside = paused.aside
        self.title = paused.label + " CLEAR!" if walk.level else "YOU GOT OUT!"
        self.stars = result.stars
        world = walk.world
        steps = f"STEPS {world.moves} PAR {walk.par}"
        lines = [
            f"LOST *: GEM{'S' * (world.gems > 1)} LEFT" if world.gems else "",
            "LOST *: OVER PAR" if world.moves > walk.par else "",
            "LOST *: HINT USED" if walk.hints else "",
            steps if len(steps) <= _NARROWEST_LINE else steps[len("STEPS ") :],
            "TIME " + result.clock + (" BEST" if is_best else ""),
        ]
        self.lines = [line for line in lines if line]

    @property
    def to_share(self) -> "Walk":
        return self.walk

    def menu(self) -> list[Item]:
        game, walk = self.game, self.walk
        level = walk.level if self.counts else 0
        items = [
            Item("PLAY AGAIN", lambda: self._begin(self._same_again)),
            Item("MAIN MENU", self.back),
        ]
        if walk.mode == PUZZLE and level:
            items.insert(1, Item("WORLD MAP", lambda: self._show_map(level)))
            following = game.progress.campaign.next_after(level)
            if level == LAST_PUZZLE:
                items = [Item("GO HOME", self._show_ending)]
            elif following and (following - 1) // WORLD_SIZE != (level - 1) // WORLD_SIZE:
                items.insert(0, Item("NEXT WORLD", lambda: self._show_map(following)))
            elif following:
                build = lambda: build_puzzle(game, following)  # noqa: E731
                items.insert(0, Item("NEXT LEVEL", lambda: self._begin(build)))
        elif 0 < level < LAST_LEVEL:
            build = lambda: build_maze_level(level + 1)  # noqa: E731
            items.insert(0, Item("NEXT LEVEL", lambda: self._begin(build)))
        elif not walk.level and walk.world.maze.recipe:
            items.insert(0, Item("NEW MAZE", lambda: self._begin(self._another)))
        return items

    def _begin(self, build: "Build") -> None:
        """The next maze takes the place of the one just won, so no other is replaced."""
        self.back()
        begin(self.game, build, aside=self.aside)

    def _show_map(self, level: int) -> None:
        from pocketmaze.game.scenes.world_map import show_level

        show_level(self.game, level)

    def _show_ending(self) -> None:
        from pocketmaze.game.scenes.ending import Ending

        self.game.replace(Ending(self.game))

    def _same_again(self) -> "Walk":
        self.walk.restart()
        return self.walk

    def _another(self) -> "Walk":
        from pocketmaze.game.setup import set_up
        from pocketmaze.generators import generate

        maze = self.walk.world.maze
        assert maze.recipe
        style, width, height, _ = maze.recipe
        # A board may have no room for a second array.
        generate(width, height, self.game.take_seed(), style, into=maze)
        return set_up(maze)
