"""The maze in play: a scrolling window under a status line. Nothing here allocates per frame."""

from pocketmaze.compat import const
from pocketmaze.game.runner import STEP_MS
from pocketmaze.game.walk import SIGHT
from pocketmaze.game.world import ACROSS, ALONG
from pocketmaze.view.canvas import BLUE, CREAM
from pocketmaze.view.looks import Looks
from pocketmaze.view.status_line import StatusLine

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.play import Play
    from pocketmaze.view.canvas import Canvas

_MOLE = const(97)  # "a": two frames for each direction
_POINTER = const(105)  # "i": one for each direction
_NOWHERE = const(-100)


def _follow(camera: int, player: int, size: int, blocks: int, room: int) -> int:
    """Move the camera along one axis as little as keeps the player in the middle quarter."""
    spare = (blocks + 2) * size - room
    if spare <= 0:
        return spare // 2 - size
    margin = (room - size) * 3 // 8
    camera = min(max(camera, player + size + margin - room), player - margin)
    return min(max(camera, -size), spare - size)


class WalkView:
    """Remembers what it last drew, and repaints only what differs."""

    def __init__(self, canvas: "Canvas", play: "Play") -> None:
        self.canvas = canvas
        self.runner = play.runner
        self.walk = walk = play.walk
        self.world = world = walk.world
        self.status = StatusLine(canvas, walk, play.tip)
        self.pointer = play.shows_heading  # show the way that "go" will take
        self.size = canvas.block * canvas.scale
        self.top = self.status.height
        self.mole = bytearray(1)
        self.arrow = bytearray(1)
        self.marker = bytearray(1)
        # On a mono panel walls are what is left of a grey ground, so that sprites stand out.
        symbols = b" #();$&+~=" if canvas.display.colour else b"\1 ();$&+~="
        self.looks = Looks(
            walk, symbols, canvas.width // self.size + 2, canvas.height // self.size + 2
        )
        # The camera is the maze pixel at the window's corner; the rest are screen pixels.
        self.camera_x = world.mole.block % world.width * self.size - canvas.width // 2
        self.camera_y = world.mole.block // world.width * self.size - canvas.height // 2
        self.x = self.y = self.arrow_x = self.arrow_y = self.marker_x = self.marker_y = _NOWHERE
        self.steps = world.moves
        self.locked = world.locked
        self.hints = walk.hints

    def refresh(self, everything: bool) -> None:
        """Bring the screen up to date with the walk."""
        walk = self.walk
        world = self.world
        heading = world.mole.heading
        lag = self.runner.lag
        canvas = self.canvas
        size = self.size
        steps = world.moves - self.steps
        self.steps = world.moves
        if world.locked != self.locked or walk.hints != self.hints:
            self.locked = world.locked
            self.hints = walk.hints
            everything = True
        status = self.status.update()

        across = ACROSS[heading]
        along = ALONG[heading]
        behind = lag * size // STEP_MS
        x = world.mole.block % world.width * size - across * behind
        y = world.mole.block // world.width * size - along * behind
        # A frame that held more than the start of one step may have changed blocks anywhere.
        scrolled = everything or steps > (1 if lag else 0)
        old_x = self.x
        old_y = self.y
        if scrolled or x - self.camera_x != old_x or y - self.camera_y + self.top != old_y:
            scrolled = self._move_camera(x, y) or scrolled
        self.x = x = x - self.camera_x
        self.y = y = y - self.camera_y + self.top
        mole = _MOLE + 2 * heading + (world.moves & 1 if lag else 0)
        moved = steps or mole != self.mole[0] or x != old_x or y != old_y
        self.mole[0] = mole

        arrow_x = self.arrow_x
        arrow_y = self.arrow_y
        if self.pointer:
            self.arrow[0] = _POINTER + heading
            self.arrow_x = _NOWHERE if lag else x + across * size
            self.arrow_y = _NOWHERE if lag else y + along * size

        if scrolled or moved:
            self.looks.read(self.camera_x // size, self.camera_y // size)
            if self.runner.taking:
                self.looks.show(world.mole.block, self.runner.taking)
        if scrolled:
            self._place_marker()
            canvas.repaint(self, 0, 0 if everything else self.top, canvas.width, canvas.height)
        elif moved:
            # Cover where the mole was, where it is, and any block that it has just left.
            from_x = x - across * (size - behind) * steps
            from_y = y - along * (size - behind) * steps
            right = max(x, old_x, from_x) + size
            bottom = max(y, old_y, from_y) + size
            canvas.repaint(self, min(x, old_x, from_x), min(y, old_y, from_y), right, bottom)
        if steps and walk.fog and not scrolled:
            # A step uncovers one line of blocks, at the limit of sight.
            x += across * (behind + SIGHT * size)
            y += along * (behind + SIGHT * size)
            wide = abs(along) * SIGHT * size
            tall = abs(across) * SIGHT * size
            canvas.repaint(self, x - wide, y - tall, x + wide + size, y + tall + size)
        if (arrow_x != self.arrow_x or arrow_y != self.arrow_y) and not scrolled:
            canvas.repaint(self, arrow_x, arrow_y, arrow_x + size, arrow_y + size)
            x = self.arrow_x
            y = self.arrow_y
            canvas.repaint(self, x, y, x + size, y + size)
        if status and not everything:
            right = status + 2 * canvas.pitch * canvas.scale if status > 0 else canvas.width
            canvas.repaint(self, status, 0, right, self.top)

    def _move_camera(self, x: int, y: int) -> bool:
        canvas = self.canvas
        world = self.world
        x = _follow(self.camera_x, x, self.size, world.width, canvas.width)
        y = _follow(self.camera_y, y, self.size, world.height, canvas.height - self.top)
        moved = x != self.camera_x or y != self.camera_y
        self.camera_x = x
        self.camera_y = y
        return moved

    def _place_marker(self) -> None:
        """Put an arrow on the window's edge, toward an exit that lies mostly outside it."""
        canvas = self.canvas
        size = self.size
        row = self.world.exit // self.world.width
        x = (self.world.exit - row * self.world.width) * size - self.camera_x
        y = row * size - self.camera_y + self.top
        self.marker_x = min(max(x, 0), canvas.width - size)
        self.marker_y = min(max(y, self.top), canvas.height - size)
        x -= self.marker_x
        y -= self.marker_y
        if 2 * max(abs(x), abs(y)) <= size:
            self.marker_y = _NOWHERE
        elif abs(x) > abs(y):
            self.marker[0] = _POINTER + (3 if x > 0 else 1)
        else:
            self.marker[0] = _POINTER + (2 if y > 0 else 0)

    def paint(self) -> None:
        canvas = self.canvas
        scale = canvas.scale
        top = self.top
        if canvas.top + canvas.band > top:
            if canvas.display.colour:
                canvas.clear()
            else:
                canvas.dither()
            size = self.size
            x = -(self.camera_x % size)
            y = top - self.camera_y % size
            canvas.grid(self.looks.cells, self.looks.columns, x, y, size, scale)
            canvas.text(self.marker, self.marker_x, self.marker_y, BLUE, scale)
            canvas.text(self.mole, self.x, self.y, CREAM, scale)
            if self.pointer:
                canvas.text(self.arrow, self.arrow_x, self.arrow_y, CREAM, scale)
        if canvas.top < top:
            self.status.paint()
