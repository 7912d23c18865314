"""The ways into a maze. None of them gives up a paused maze until the new one is ready."""

from pocketmaze.compat import const
from pocketmaze.game.campaign import build_level
from pocketmaze.game.progress import Paused
from pocketmaze.game.savefile import SaveError, name_of
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.play import Play
from pocketmaze.game.setup import set_up

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketmaze.game.game import Game
    from pocketmaze.game.walk import Walk
    from pocketmaze.maze import Maze

    Build = Callable[[], Walk]  # raises ValueError with a message for the player


def start_level(game: "Game", level: int) -> None:
    start(game, lambda: build_level(level))


def start(game: "Game", build: "Build") -> None:
    """Play a maze chosen from a menu, in place of the paused one if the player agrees."""
    paused = game.progress.to_resume
    if not paused or paused.aside:
        begin(game, build)
    elif paused.begun:
        game.push(ReplaceQuestion(game, paused, build))
    else:
        begin(game, build, instead_of=paused)


def start_given(game: "Game", maze: "Maze") -> None:
    """Play a maze from a command or a link, from where it was left if it was."""
    name = name_of(maze)
    for paused in game.progress.paused:
        if paused.name == name and not paused.level and resume(game, paused):
            return
    begin(game, lambda: set_up(maze), aside=True)


def begin(
    game: "Game", build: "Build", instead_of: "Paused | None" = None, aside: bool = False
) -> None:
    _make_room(game)
    try:
        walk = build()
    except ValueError as error:
        game.tell("SORRY", str(error))
        return
    paused = Paused(name_of(walk.world.maze), walk.level, aside, begun=False)
    paused.walk = walk
    play = Play(game, paused, walk)
    game.progress.forget(instead_of)
    game.go_home(play)


def resume(game: "Game", paused: Paused) -> bool:
    """Go on with a paused maze; or else say why not, and return False."""
    walk = paused.walk
    if not walk:
        _make_room(game)
        try:
            assert game.store
            walk = paused.walk = game.store.load_walk(paused)
        except SaveError as error:
            game.tell("SORRY", str(error))
            return False
    game.go_home(Play(game, paused, walk))
    return True


def _make_room(game: "Game") -> None:
    """A board may have no room for two mazes, so let go of those that are safe in the save."""
    for paused in game.progress.paused:
        if paused.tag and not paused.unsaved:
            paused.walk = None


class ReplaceQuestion(Page):
    title = "A MAZE IS PAUSED"

    def __init__(self, game: "Game", paused: Paused, build: "Build") -> None:
        super().__init__(game)
        self.paused = paused
        self.build = build

    def menu(self) -> list[Item]:
        return [
            Item("KEEP IT", self.back, self.paused.label),
            Item("REPLACE IT", self.replace),
        ]

    def replace(self) -> None:
        self.game.pop()
        begin(self.game, self.build, instead_of=self.paused)
