"""Load, in spare moments, the code that a press is about to need.

Code stays in memory, so each kind of game is loaded only once a screen has come to offer it.
"""

from pocketmaze.game.progress import MAZE, PUZZLE, RACE

# Each comes after those that it imports, so that no step keeps a press waiting for long.
_FOR_ANY = """
search_kernel game.tiles game.journal game.world game.walk game.runner game.scenes.play
game.scenes.starting view.looks_kernel view.looks view.status_line view.{kind}_tile_kernel
view.atlas view.above_view
"""
_FOR_A_MAZE = """
search rng_kernel rng extras game.setup styles.cells_kernel styles.cells styles.uniform_kernel
styles.uniform
"""
_FOR_MODE = {
    PUZZLE: """
game.puzzle game.puzzle_walk game.worlds game.puzzle_runner game.scenes.puzzle_play view.puzzle_view
""",
    MAZE: _FOR_A_MAZE
    + """
tutorial game.maze_levels styles.classic_kernel styles.classic styles.winding_kernel styles.winding
game.best_way game.worlds view.map_kernel view.map_view game.scenes.overview
""",
    RACE: _FOR_A_MAZE,
}
_FOR_INSIDE = """
view.ray_kernel view.art_textures_{kind} view.{kind}_run_kernel view.{kind}_runs view.inside_view
"""
_IN_PLAY = "game.scenes.pause game.walkfile game.scenes.win"


class Preloader:
    def __init__(self, colour: bool) -> None:
        self.kind = "colour" if colour else "mono"
        self.waiting: list[str] = []
        self.listed: list[str] = []

    def expect(self, mode: int, inside: bool, in_play: bool) -> None:
        """A game of this mode is a press away, or has begun."""
        inside_too = _FOR_INSIDE if inside and mode != PUZZLE else ""
        for names in (_FOR_ANY, _FOR_MODE[mode], inside_too, _IN_PLAY if in_play else ""):
            if names not in self.listed:
                self.listed.append(names)
                self.waiting += names.format(kind=self.kind).split()

    def load_one(self) -> bool:
        """Load a module; or return False, if none is waiting."""
        if not self.waiting:
            return False
        __import__("pocketmaze." + self.waiting.pop(0))
        return True
