"""Start a maze from its entrance."""

from pocketmaze.game.keys import for_scheme
from pocketmaze.game.walk import Walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.maze import Maze

    # A level, a (style, width, height, seed), the name of a maze on the shelf, a maze, or a
    # walk to do again.
    Source = int | tuple[str, int, int, int] | str | Maze | Walk


def enter(game: "Game", source: "Source") -> None:
    level = gems = 0
    key = fog = False
    tip = ""
    game.walk = None  # a small board has no room for two mazes

    if isinstance(source, Walk):
        fog = source.fog
        source = source.maze
    elif isinstance(source, int):
        level = source
        if level == 1:
            from pocketmaze.tutorial import hand_made

            source = hand_made()
        else:
            from pocketmaze.game.campaign import plan

            style, width, height, seed, gems, key, fog, tip = plan(level)
            source = (style, width, height, seed)
    elif isinstance(source, tuple):
        fog = game.free_play[3]
    if level == 2:
        tip = for_scheme(game, "{a} PAUSES", "HOLD ONE TO PAUSE", "HOLD {a} TO PAUSE")
    elif level < 2:
        tip = for_scheme(
            game, "^_<> TO THE EXIT", "{up}^ {down}_ {left}< {right}>", "{a} TURNS  {b} GOES"
        )

    try:
        if isinstance(source, tuple):
            from pocketmaze.generators import generate

            source = generate(source[1], source[2], source[3], source[0])
        elif isinstance(source, str):
            assert game.shelf
            source = game.shelf.load(source)
    except ValueError as error:
        game.go("notice", ("SORRY", str(error), ("title", None)))
        return
    game.tip = tip
    game.go("prepare", (source, level, gems, key, fog))
