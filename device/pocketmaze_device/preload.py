"""Load, in spare moments, the code that a press is about to need."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game

# Each comes after those that it imports, so that no step keeps a press waiting for long.
_FOR_ANY_MAZE = """
search_kernel search rng_kernel rng tutorial game.tiles game.journal game.world game.walk game.setup
game.campaign game.runner game.scenes.play game.scenes.starting view.looks_kernel view.looks
view.status_line view.{kind}_tile_kernel view.atlas view.above_view game.scenes.pause
game.scenes.overview view.map_kernel view.map_view
"""
# The first level needs none of these, so they wait until it is won.
_AFTER_A_WIN = """
game.scenes.win styles.classic_kernel styles.classic styles.cells_kernel styles.cells
styles.winding_kernel styles.winding styles.uniform_kernel styles.uniform game.scenes.code_entry
game.scenes.free_play game.scenes.settings game.scenes.guide game.scenes.levels
"""


class Preloader:
    def __init__(self, game: "Game", colour: bool, has_room: bool) -> None:
        self.records = game.progress.records
        self.waiting = _FOR_ANY_MAZE.format(kind="colour" if colour else "mono").split()
        self.later = _AFTER_A_WIN if has_room else ""

    def load_one(self) -> bool:
        """Load a module; or return False, if none is waiting."""
        if self.later and len(self.records):
            self.waiting += self.later.split()
            self.later = ""
        if not self.waiting:
            return False
        __import__("pocketmaze." + self.waiting.pop(0))
        return True
