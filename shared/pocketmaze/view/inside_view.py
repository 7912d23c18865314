"""The maze through the mole's eyes. Nothing here allocates per frame."""

from array import array

from pocketmaze.compat import const
from pocketmaze.game.progress import WORLDS
from pocketmaze.game.runner import FULL_TURN
from pocketmaze.game.tiles import GEM, KEY, LOCKED_EXIT
from pocketmaze.maze import ACROSS, ALONG, EXIT, WALL
from pocketmaze.view.looks import MAZE_TILES, Looks, maze_table, world_of
from pocketmaze.view.names import CREAM, FLOOR, GOLD, MARKERS
from pocketmaze.view.ray_kernel import cast, list_runs
from pocketmaze.view.status_line import StatusLine

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.play import Play
    from pocketmaze.protocols import Painter
    from pocketmaze.view.canvas import Canvas

_BLOCK = const(256)
_RADIUS = const(12)  # blocks; more than the longest ray, at the edge of the widest view
_REACH = const(1536)  # how deep the lamp shines
_REACH_IN_FOG = const(600)
_EYE_BACK = const(90)  # the eye is behind the block's middle, so that turnings beside it show
_STANDING = const(16)  # as in `ray_kernel`: where `kinds` has what stands on each look
_FLOORS = const(32)  # and where it has their floors
_LAST_ROW = const(255)  # a run's end is a byte

# A quarter of a sine wave, in 1024ths.
_SINE = (0, 100, 200, 297, 392, 483, 569, 650, 724, 792, 851, 903, 946, 980, 1004, 1019, 1024)
_POINTS = (b"N", b"W", b"S", b"E")


def _sine(sixty_fourths: int) -> int:
    quarter = sixty_fourths & 31
    value = _SINE[quarter if quarter < 16 else 32 - quarter]
    return -value if sixty_fourths & 32 else value


class InsideView:
    def __init__(self, canvas: "Canvas", play: "Play") -> None:
        self.canvas = canvas
        self.runner = play.runner
        self.walk = walk = play.walk
        self.world = walk.world
        self.status = StatusLine(canvas, walk, play.tip)
        self.top = self.status.height
        self.bottom = min(canvas.height, _LAST_ROW)
        self.horizon = (self.top + self.bottom) // 2
        self.focus = min(canvas.width * 5 // 8, (self.bottom - self.top) * 7 // 8)
        self.focus = max(self.focus, canvas.width * 3 // 8)
        self.focus_across = self.focus // 2 if canvas.colour else self.focus
        self.reach = _REACH_IN_FOG if walk.fog else _REACH
        self.looks = Looks(walk, 2 * _RADIUS + 1, 2 * _RADIUS + 1, maze_table())

        world = world_of(walk)
        canvas.use_world(world)
        self.kinds = kinds = bytearray(_FLOORS + len(MAZE_TILES))
        kinds[MAZE_TILES.index(WALL)] = 1 + world  # textures count from 1, the walls' first
        for texture, tile in enumerate((EXIT, LOCKED_EXIT, GEM, KEY), 1 + WORLDS):
            kinds[MAZE_TILES.index(tile) + _STANDING * (tile in (GEM, KEY))] = texture
        if canvas.colour:  # a board holds only the painter for its own kind of screen
            from pocketmaze.view.colour_runs import ColourRuns

            self.painter: Painter = ColourRuns(canvas, world, self.top, self.bottom)
        else:
            from pocketmaze.view.mono_runs import MonoRuns

            self.painter = MonoRuns(canvas, self.top, self.bottom)
        kinds[_FLOORS:] = self.painter.floors
        self.room = len(self.painter.runs)
        self.hits = array("H", range(12 * self.painter.columns))

        self.goal_marker = bytearray(1)
        self.goal_x = self.point_x = 0
        self.point = _POINTS[0]
        self.moment = self.beat = self.facing = self.hints = -1

    def refresh(self, everything: bool) -> bool:
        runner = self.runner
        everything = self.status.update() or everything
        moment = runner.moment
        if self.walk.hints != self.hints:
            self.hints = self.walk.hints
            self.beat = self.moment = -1
        if everything or moment != self.moment or runner.facing != self.facing:
            self.moment = moment
            self.is_all_new = everything
            self.facing = runner.facing
            self._look()
            canvas = self.canvas
            canvas.repaint(self, 0, 0 if everything else self.top, canvas.width, canvas.height)
            if everything:
                self.status.note_all_shown()
        return False

    def _look(self) -> None:
        runner, world, looks = self.runner, self.world, self.looks
        if runner.beats != self.beat:
            self.beat = runner.beats
            block = world.mole.block
            looks.read(block % world.width - _RADIUS, block // world.width - _RADIUS)
            if runner.taking:
                looks.show(block, runner.taking)
        turned = runner.facing * 64 // FULL_TURN  # anticlockwise from north
        ahead_x, ahead_y = -_sine(turned), -_sine(turned + 16)
        behind = runner.lag * _BLOCK // runner.step_ms
        x = y = _RADIUS * _BLOCK + _BLOCK // 2
        x -= ACROSS[world.mole.heading] * behind + ahead_x * _EYE_BACK // 1024
        y -= ALONG[world.mole.heading] * behind + ahead_y * _EYE_BACK // 1024
        self._set_compass(turned, x, y, ahead_x, ahead_y)
        painter = self.painter
        gloom = cast(
            looks.cells, self.kinds, self.hits, looks.columns, x, y, ahead_x, ahead_y, self.reach,
            painter.columns, self.horizon, self.bottom, self.focus_across, self.focus,
        )  # fmt: skip
        list_runs(
            painter.runs, painter.textures, self.hits, painter.starts, self.room, painter.columns,
            self.top, self.bottom, painter.sky_rows, self.focus, gloom,
        )  # fmt: skip
        painter.begin()

    def _set_compass(self, turned: int, x: int, y: int, ahead_x: int, ahead_y: int) -> None:
        """The nearest point of the compass slides along the top, and the goal's mark with it."""
        world, middle = self.world, self.canvas.width // 2
        self.point = _POINTS[turned + 8 >> 4 & 3]
        self.point_x = middle + ((turned + 8 & 15) - 8) * middle // 8
        goal = self.walk.goal
        self.goal_marker[0] = MARKERS if goal == world.exit else MARKERS + 1
        x = (goal % world.width - self.looks.left) * 8 + 4 - (x >> 5)
        y = (goal // world.width - self.looks.top) * 8 + 4 - (y >> 5)
        depth, across = x * ahead_x + y * ahead_y, y * ahead_x - x * ahead_y
        edge = middle - self.canvas.block // 2
        if depth > abs(across):
            self.goal_x = edge + (across >> 4) * edge // ((depth >> 4) + 1)
        else:
            self.goal_x = 2 * edge if across > 0 else 0

    def paint(self) -> None:
        canvas = self.canvas
        if canvas.bottom > self.top:
            self.painter.paint()
        if canvas.top < 2 * self.top + 2:
            self._paint_compass(canvas)
        if canvas.top < self.top and (self.is_all_new or canvas.colour):
            self.status.paint()  # a mono frame still holds it from the last time

    def _paint_compass(self, canvas: "Canvas") -> None:
        scale = canvas.scale
        canvas.box(self.goal_x, self.top, canvas.block, canvas.block, FLOOR)
        canvas.text(self.goal_marker, self.goal_x, self.top, CREAM, 1)
        x = self.point_x - canvas.pitch * scale // 2
        canvas.box(x - scale, self.top, (canvas.pitch + 1) * scale, self.top + scale, FLOOR)
        canvas.text(self.point, x, self.top + scale, GOLD, scale)
