"""The 2002 tutorial's three screens, one after another."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.maze import Maze


def enter(game: "Game", exhibit: "int | tuple[int, Maze]") -> None:
    """Entered twice, to make a maze and then to show it: a small heap holds one job at a time."""
    if isinstance(exhibit, tuple):
        from pocketmaze.game.page import Page

        page = Page(game, "2002", ("title", None))
        screen, page.maze = exhibit
        if screen < 2:
            page.onward = ("museum", screen + 1)
    elif exhibit == 0:
        from pocketmaze.tutorial import hand_made

        game.go("museum", (0, hand_made()))
    else:
        from pocketmaze.generators import generate

        # The third is new each time, as it was then.
        width, height, seed = (9, 6, 32) if exhibit == 1 else (15, 25, game.take_seed())
        game.go("museum", (exhibit, generate(width, height, seed, "classic")))
