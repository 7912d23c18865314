"""One attempt at a puzzle, which always knows where the player left the last best route."""

from array import array

from pocketmaze.compat import const
from pocketmaze.game.progress import PUZZLE
from pocketmaze.game.puzzle import OFF_ROUTE
from pocketmaze.game.walk import Walk

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.puzzle import Puzzle

NO_HINT = const(-1)
_HINT_MOVES = const(10)


class PuzzleWalk(Walk):
    """The first `best_moves` moves begin a best route, and `places` has the place after each.

    A hint shows each next move until there have been `hinted_until`.
    """

    mode = PUZZLE

    def __init__(self, puzzle: "Puzzle", level: int = 0) -> None:
        self.puzzle = puzzle
        par = len(puzzle.best_route())
        self.places = array("H", range(par + 1))
        self.best_moves = self.hinted_until = 0
        super().__init__(puzzle.make_world(), level, False, par)
        self.source = puzzle

    def restart(self) -> None:
        super().restart()
        self.best_moves = self.hinted_until = 0

    def move(self, direction: int) -> bool:
        was_on_route = self.is_on_route
        if not self.world.move(direction):
            return False
        if was_on_route:
            self._follow(direction)
        return True

    def undo(self) -> bool:
        undone = self.world.undo()
        if self.best_moves > self.world.moves:
            self.best_moves = self.world.moves
        return undone

    def retrace(self) -> None:
        """Find out from the journal how long a loaded walk kept to a best route."""
        moves = self.world.remembered_moves()
        if len(moves) == self.world.moves:
            for move in moves[: self.par]:
                if not self._follow(move):
                    break

    def _follow(self, move: int) -> bool:
        place = self.puzzle.follow(self.places[self.best_moves], move)
        if place != OFF_ROUTE:
            self.best_moves += 1
            self.places[self.best_moves] = place
        return place != OFF_ROUTE

    def tread(self) -> None:
        """There is no trail, for a puzzle's routes cross themselves."""

    @property
    def is_on_route(self) -> bool:
        return self.best_moves == self.world.moves

    def return_to_route(self) -> None:
        while not self.is_on_route:
            if not self.undo():  # a full heap has forgotten the way back
                self.world.restart()
                self.best_moves = 0

    def hint(self) -> None:
        self.return_to_route()
        self.hinted_until = self.best_moves + _HINT_MOVES
        self.count_hint()

    @property
    def hinted_move(self) -> int:
        """The move that a hint shows now, or NO_HINT."""
        if self.best_moves >= self.hinted_until or not self.is_on_route or self.world.won:
            return NO_HINT
        return self.puzzle.best_move(self.places[self.best_moves])
