"""The ways into a maze. None of them gives up a paused maze until the new one is ready.

Each kind of game is imported only when it is played, for code stays in a board's memory.
"""

from pocketmaze.compat import const
from pocketmaze.game.progress import MAZE, PUZZLE, RACE, Paused
from pocketmaze.game.savefile import SaveError, name_of
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.play import Play
from pocketmaze.maze import Maze

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.game.game import Game
    from pocketmaze.game.puzzle import Puzzle
    from pocketmaze.game.walk import Walk
    from pocketmaze.protocols import Given

    Build = Callable[[], Walk]  # raises ValueError with a message for the player


def build_maze_level(level: int) -> "Walk":
    from pocketmaze.game.maze_levels import build_level

    return build_level(level)


def build_puzzle(game: "Game", level: int) -> "Walk":
    return build_own(game.load_puzzle(level), level)


def build_own(maze: "Maze | Puzzle", level: int = 0) -> "Walk":
    if isinstance(maze, Maze):
        from pocketmaze.game.setup import set_up

        return set_up(maze)
    from pocketmaze.game.puzzle_walk import PuzzleWalk

    return PuzzleWalk(maze, level)


def start_level(game: "Game", level: int) -> None:
    start(game, lambda: build_maze_level(level))


def start_puzzle(game: "Game", level: int) -> None:
    """Play a level of the campaign, from where it was left if it is the paused one."""
    paused = game.progress.paused_in(PUZZLE)
    if paused and paused.level == level and paused.begun and resume(game, paused):
        return
    start(game, lambda: build_puzzle(game, level), PUZZLE)


def start(game: "Game", build: "Build", mode: int = MAZE) -> None:
    """Play a game from a menu, in place of the paused one of its mode if the player agrees."""
    paused = game.progress.paused_in(mode)
    if paused and paused.begun:
        game.push(ReplaceQuestion(game, paused, build))
    else:
        begin(game, build, instead_of=paused)


def start_given(game: "Game", given: "Given") -> None:
    """Play a game from a command or a link, from where it was left if it was."""
    if isinstance(given, tuple):
        _start_given_level(game, *given)
        return
    name = name_of(given)
    for paused in game.progress.paused:
        if paused.name == name and not paused.level and resume(game, paused):
            return
    begin(game, lambda: build_own(given), aside=True)


def _start_given_level(game: "Game", mode: int, level: int) -> None:
    """It is the player's own game, as from a menu, if it is open and has none to replace."""
    progress = game.progress
    for paused in progress.paused:
        if (paused.mode, paused.level) == (mode, level) and resume(game, paused):
            return
    aside = progress.paused_in(mode) is not None or not progress.records_of(mode).is_open(level)
    if mode == PUZZLE:
        begin(game, lambda: build_puzzle(game, level), aside=aside)
    else:
        begin(game, lambda: build_maze_level(level), aside=aside)


def begin(
    game: "Game", build: "Build", instead_of: "Paused | None" = None, aside: bool = False
) -> None:
    _make_room(game)
    try:
        walk = build()
    except ValueError as error:
        game.tell("SORRY", str(error))
        return
    paused = Paused(name_of(walk.source), walk.level, aside, False, walk.mode)
    paused.walk = walk
    play = _play_of(game, paused, walk)
    game.progress.forget(instead_of)
    game.go_home(play)


def resume(game: "Game", paused: Paused) -> bool:
    """Go on with a paused maze; or else say why not, and return False."""
    walk = paused.walk
    if not walk:
        _make_room(game)
        if paused.mode != PUZZLE:  # deep in the loading, a Pico's stack has no room to import this
            __import__("pocketmaze.styles.cells")
        try:
            assert game.store
            walk = paused.walk = game.store.load_walk(paused)
        except SaveError as error:
            game.tell("SORRY", str(error))
            return False
    game.go_home(_play_of(game, paused, walk))
    return True


def _play_of(game: "Game", paused: Paused, walk: "Walk") -> Play:
    if walk.mode == PUZZLE:
        from pocketmaze.game.puzzle_walk import PuzzleWalk
        from pocketmaze.game.scenes.puzzle_play import PuzzlePlay

        assert isinstance(walk, PuzzleWalk)
        return PuzzlePlay(game, paused, walk)
    if walk.mode == RACE:
        from pocketmaze.game.scenes.time_attack import RacePlay

        return RacePlay(game, paused, walk)
    return Play(game, paused, walk)


def _make_room(game: "Game") -> None:
    """A board may have no room for two mazes, so let go of those that are safe in the save."""
    for paused in game.progress.paused:
        if paused.tag and not paused.unsaved:
            paused.walk = None


class ReplaceQuestion(Page):
    title = "A MAZE IS PAUSED"

    def __init__(self, game: "Game", paused: Paused, build: "Build") -> None:
        super().__init__(game)
        self.old = paused
        self.build = build

    def menu(self) -> list[Item]:
        return [
            Item("KEEP IT", self.back, self.old.label.replace("LEVEL ", "")),
            Item("REPLACE IT", self.replace),
        ]

    def replace(self) -> None:
        self.game.pop()
        begin(self.game, self.build, instead_of=self.old)
