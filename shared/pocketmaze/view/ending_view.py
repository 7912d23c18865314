"""The ending: a stage where the mole and the fox act, over the words of each act."""

from pocketmaze.compat import const
from pocketmaze.game.scenes.ending import CORNERED, FRIENDS, PARTY, RUNNING
from pocketmaze.maze import DOWN, LEFT, RIGHT
from pocketmaze.view.names import CAKE, CREAM, FOX_SPRITE, GOLD, MOLE, QUIET, WALLS
from pocketmaze.view.page_view import PageView, Piece, wrap

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.ending import Ending

_WALKING_BEATS = const(16)
_CONFETTI = const(7)
_GEM = const(36)  # "$"
_HOME = const(41)  # ")"


class EndingView(PageView):
    page: "Ending"

    def heading(self, row: int, gap: int, roomy: bool) -> int:  # noqa: ARG002
        return 0

    def arrange(self, y: int, row: int, roomy: bool) -> None:
        canvas, page = self.canvas, self.page
        scale = canvas.scale
        lines = wrap(page.lines[0], min(canvas.width // (canvas.pitch * scale), 20))
        row = row if roomy else (canvas.letter + 1) * scale
        y = canvas.height - (3 + roomy) * row
        for number, line in enumerate(lines):
            self.centre(line, y + number * row + scale, CREAM, scale)
        if roomy:
            self.centre(page.legend, y + 3 * row, QUIET, scale)
        self.zoom = scale * (2 if y > 6 * canvas.size else 1)
        self.ground = y - canvas.size - scale
        self.bricks(self.ground, WALLS + page.world)
        self._act(page.act_number, max(page.beat, 0))

    def _act(self, act: int, beat: int) -> None:
        """Places on the stage are in sixty-fourths of its width."""
        step, come = beat >> 1 & 1, min(beat, _WALKING_BEATS)
        if act == PARTY:
            for speck in range(_CONFETTI):
                y = (
                    (beat * 2 + speck * 23)
                    * self.canvas.scale
                    % max(self.ground - self.canvas.size, 1)
                )
                x = (2 * speck + 1) * self.canvas.width // (2 * _CONFETTI + 1)
                self.text("*", x, y, GOLD, self.canvas.scale)
            self._actor(CAKE, 28, 0)
            for number, place in enumerate((2, 41, 53)):
                self._actor(MOLE + 2 * DOWN + step, place, step ^ number & 1)
            self._actor(FOX_SPRITE, 15, step ^ 1)
            return
        self._actor(_HOME, 54, 0)
        if act == RUNNING:
            self._actor(MOLE + 2 * RIGHT + (step if come == beat else 0), 10 + 2 * come, 0)
            self._actor(FOX_SPRITE, come * 3 // 2 - 12, step * (come == beat))
        else:
            self._actor(MOLE + 2 * LEFT, 42, step * (act == FRIENDS))
            self._actor(FOX_SPRITE, 12, step * (act == FRIENDS))
            self._actor(_GEM, 22 if act == CORNERED else 22 + come * 5 // 8, 0)

    def _actor(self, picture: int, place: int, hop: int) -> None:
        canvas, zoom = self.canvas, self.zoom
        side = (canvas.block + (not canvas.colour)) * zoom
        top = self.ground - side - 2 * hop * zoom
        x = place * canvas.width // 64
        self.pieces.append(Piece(x, top, top + side + zoom, CREAM, bytes((picture,)), zoom))
