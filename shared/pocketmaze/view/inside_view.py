"""The maze through the mole's eyes. Nothing here allocates per frame."""

from array import array

from pocketmaze.compat import const
from pocketmaze.game.runner import FULL_TURN
from pocketmaze.game.world import ACROSS, ALONG
from pocketmaze.view import CREAM, FLOOR, GOLD, INKS, MARKERS, TEXTURES, WORLDS, swapped_colour
from pocketmaze.view.canvas import bytes_of, new_words
from pocketmaze.view.looks import Looks, world_of
from pocketmaze.view.ray_kernel import cast
from pocketmaze.view.run_kernel import paint_colour, paint_mono
from pocketmaze.view.status_line import StatusLine

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.play import Play
    from pocketmaze.view.canvas import Canvas

_BLOCK = const(256)
_RADIUS = const(11)  # blocks; more than the longest ray, at the edge of the widest view
_REACH = const(1536)  # how deep the lamp shines
_REACH_IN_FOG = const(600)
_EYE_BACK = const(90)  # the eye is behind the block's middle, so that turnings beside it show
_LAST_ROW = const(255)  # a run's end is a byte
_SHADES = const(8)
_SKY = const(14)  # its ink
_SKY_BRIGHTNESS = const(36)  # gained with each shade, toward the horizon

# A quarter of a sine wave, in 1024ths.
_SINE = (0, 100, 200, 297, 392, 483, 569, 650, 724, 792, 851, 903, 946, 980, 1004, 1019, 1024)
_BRIGHTNESS = (256, 224, 190, 156, 122, 88, 52, 8)  # of each shade, in 256ths
# For each brightness in mono, and then each shade: how many of a dither's 16 pixels are set.
_DITHERED = (bytes(8), b"\4\2\2\2\1\1\0\0", b"\x08\4\x08\4\2\2\1\0", b"\x10" * 7 + b"\0")
_BAYER = (0, 12, 3, 15, 8, 4, 11, 7, 2, 14, 1, 13, 10, 6, 9, 5)  # 4×4, column by column

# For each look, the paint of its floor: earth; red for the entrance; the trail's ink; gold.
_COLOUR_FLOORS = b"\x22\x22\x19\x06\x06\x22\x22\x17\x05\x22"
_MONO_FLOORS = b"\x01\x01\x17\x01\x01\x01\x01\x17\x05\x01"
_POINTS = (b"N", b"W", b"S", b"E")


def _sine(sixty_fourths: int) -> int:
    quarter = sixty_fourths & 31
    value = _SINE[quarter if quarter < 16 else 32 - quarter]
    return -value if sixty_fourths & 32 else value


def _dimmed(colour: int, brightness: int) -> int:
    red, green, blue = colour >> 3 & 31, (colour & 7) << 3 | colour >> 13, colour >> 8 & 31
    dimmed = swapped_colour(0, green * brightness + 128 >> 8, 0)
    dimmed = (dimmed & 7) << 3 | dimmed >> 13
    if green and dimmed > 1:  # green has few values, so the others follow it, to keep the hue
        brightness = min((dimmed << 8) // green, 256)
    return swapped_colour(red * brightness + 128 >> 8, dimmed, blue * brightness + 128 >> 8)


class InsideView:
    def __init__(self, canvas: "Canvas", play: "Play") -> None:
        self.canvas = canvas
        self.runner = play.runner
        self.walk = walk = play.walk
        self.world = walk.world
        self.status = StatusLine(canvas, walk, play.tip)
        self.top = self.status.height
        self.bottom = min(canvas.height, _LAST_ROW)
        self.columns = (canvas.width + 1) // 2 if canvas.colour else canvas.width
        self.focus = min(canvas.width * 5 // 8, (self.bottom - self.top) * 7 // 8)
        self.focus = max(self.focus, canvas.width * 3 // 8)
        self.looks = Looks(walk, 2 * _RADIUS + 1, 2 * _RADIUS + 1)
        self.runs = bytes_of(canvas.scratch)
        self.starts = array("H", range(2 * self.columns))
        self.floors = bytearray(16)

        world = world_of(walk)
        canvas.use_world(world)
        others = TEXTURES + WORLDS
        self.kinds = kinds = bytearray(48)
        kinds[:5] = bytes((0, TEXTURES + world, 0, others, others + 1))
        kinds[16 + 5 : 16 + 7] = bytes((others + 2, others + 3))
        kinds[32:42] = _COLOUR_FLOORS if canvas.colour else _MONO_FLOORS
        self.paints = new_words(4 * _SHADES * INKS)
        self._mix_paints(bytes_of(self.paints), world)

        self.exit_marker = bytes((MARKERS + 1,))
        self.exit_x = self.point_x = 0
        self.point = _POINTS[0]
        self.moment = self.beat = self.facing = self.hints = -1

    def _mix_paints(self, paints: bytearray, world: int) -> None:
        """Each paint is four bytes: two pixels of its colour, or four columns of its dither."""
        canvas = self.canvas
        for paint in range(_SHADES * INKS):
            shade, ink = divmod(paint, INKS)
            value = canvas.ink_of(world, ink or _SKY)
            if canvas.colour:
                colour = _dimmed(value, _BRIGHTNESS[shade] if ink else _SKY_BRIGHTNESS * shade)
                paints[4 * paint : 4 * paint + 4] = colour.to_bytes(2, "little") * 2
            else:
                level = _DITHERED[value][shade] if ink else 0
                for column in range(4):
                    bits = 0
                    for row in range(4):
                        bits |= (_BAYER[4 * column + row] < level) * (0x11 << row)
                    paints[4 * paint + column] = bits
        self.paint_bytes = paints

    def refresh(self, everything: bool) -> bool:
        runner = self.runner
        everything = self.status.update() or everything
        moment = runner.moment
        if self.walk.hints != self.hints:
            self.hints = self.walk.hints
            self.beat = self.moment = -1
        if everything or moment != self.moment or runner.facing != self.facing:
            self.moment = moment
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
        cast(
            self.runs, looks.cells, looks.columns, x, y, ahead_x, ahead_y,
            _REACH_IN_FOG if self.walk.fog else _REACH, self.columns, self.top, self.bottom,
            self.focus // 2 if self.canvas.colour else self.focus, self.focus,
            self.kinds, self.canvas.pictures, len(self.runs), self.starts, self.floors,
        )  # fmt: skip

    def _set_compass(self, turned: int, x: int, y: int, ahead_x: int, ahead_y: int) -> None:
        """The nearest point of the compass slides along the top, and the exit's mark with it."""
        world, middle = self.world, self.canvas.width // 2
        self.point = _POINTS[turned + 8 >> 4 & 3]
        self.point_x = middle + ((turned + 8 & 15) - 8) * middle // 8
        x = (world.exit % world.width - self.looks.left) * 8 + 4 - (x >> 5)
        y = (world.exit // world.width - self.looks.top) * 8 + 4 - (y >> 5)
        depth, across = x * ahead_x + y * ahead_y, y * ahead_x - x * ahead_y
        edge = middle - self.canvas.block // 2
        if depth > abs(across):
            self.exit_x = edge + (across >> 4) * edge // ((depth >> 4) + 1)
        else:
            self.exit_x = 2 * edge if across > 0 else 0

    def paint(self) -> None:
        canvas = self.canvas
        if canvas.bottom > self.bottom:
            canvas.clear()
        if canvas.top < self.bottom:
            self._paint_runs(canvas)
        if canvas.top < 2 * self.top + 2:
            self._paint_compass(canvas)
        if canvas.top < self.top:
            self.status.paint()

    def _paint_runs(self, canvas: "Canvas") -> None:
        end = canvas.bottom if canvas.bottom < self.bottom else self.bottom
        if canvas.colour:
            paint_colour(
                canvas.band.words,
                self.runs,
                self.starts,
                self.columns,
                canvas.top,
                end,
                self.paints,
            )
        else:
            paint_mono(
                canvas.band.pixels, self.runs, self.starts, self.columns, canvas.top, end,
                self.paint_bytes,
            )  # fmt: skip

    def _paint_compass(self, canvas: "Canvas") -> None:
        scale = canvas.scale
        canvas.box(self.exit_x, self.top, canvas.block, canvas.block, FLOOR)
        canvas.text(self.exit_marker, self.exit_x, self.top, CREAM, 1)
        x = self.point_x - canvas.pitch * scale // 2
        canvas.box(x - scale, self.top, (canvas.pitch + 1) * scale, self.top + scale, FLOOR)
        canvas.text(self.point, x, self.top + scale, GOLD, scale)
