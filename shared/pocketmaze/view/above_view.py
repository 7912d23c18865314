"""The maze from above: a scrolling window of tiles, with sprites on it, under a status line.

It remembers what it last drew, and repaints only what differs. Nothing here allocates per frame.
"""

from pocketmaze.compat import const
from pocketmaze.maze import ACROSS, ALONG
from pocketmaze.view.atlas import Atlas
from pocketmaze.view.looks import MAZE_TILES, Looks, maze_table, picture_of, world_of
from pocketmaze.view.looks_kernel import find_change, note_shown
from pocketmaze.view.names import BLUE, CREAM, MOLE, POINTER
from pocketmaze.view.status_line import StatusLine

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.play import Play
    from pocketmaze.view.canvas import Canvas

NOWHERE = const(-100)


def _follow(camera: int, player: int, size: int, blocks: int, room: int) -> int:
    """Move the camera along one axis as little as keeps the player in the middle quarter."""
    if blocks * size <= room:  # then it is the outer wall, if anything, that is cut off
        return (blocks * size - room) // 2
    spare = (blocks + 2) * size - room
    margin = (room - size) * 3 // 8
    if camera < player + size + margin - room:
        camera = player + size + margin - room
    elif camera > player - margin:
        camera = player - margin
    return -size if camera < -size else spare - size if camera > spare - size else camera


class Sprite:
    """A picture whose block has its corner at (x, y) on the screen."""

    def __init__(self, view: "AboveView", ink: int) -> None:
        self.view = view
        self.ink = ink
        self.picture = bytearray(1)
        self.x = self.y = self.shown_x = self.shown_y = NOWHERE

    def place(self, x: int, y: int, picture: int) -> None:
        if x != self.x or y != self.y or (picture != self.picture[0] and y != NOWHERE):
            self.x = x
            self.y = y
            self.picture[0] = picture
            self.view.changed[self.view.change_count] = self
            self.view.change_count += 1

    def repaint(self) -> None:
        """Cover where it was and where it is: as one patch, if those overlap."""
        view = self.view
        before, after = view.outline, view.size + view.outline
        left, right = self.x, self.shown_x
        top, bottom = self.y, self.shown_y
        self.shown_x, self.shown_y = left, top
        if not (-after < left - right < after and -after < top - bottom < after):
            view.repaint_area(right - before, bottom - before, right + after, bottom + after)
            right, bottom = left, top
        if left > right:
            left, right = right, left
        if top > bottom:
            top, bottom = bottom, top
        view.repaint_area(left - before, top - before, right + after, bottom + after)


class AboveView:
    """The camera is the maze's pixel at the corner of the screen, behind the status line."""

    def __init__(self, canvas: "Canvas", play: "Play") -> None:
        self.canvas = canvas
        self.runner = play.runner
        self.walk = walk = play.walk
        self.world = world = walk.world
        self.size: int = canvas.size
        size = self.size
        self.looks, pictures = self.choose_looks(
            canvas.width // size + 2, canvas.height // size + 2
        )
        self.atlas = Atlas(canvas, world_of(walk), pictures)
        self.status = StatusLine(canvas, walk, play.tip)
        self.top = self.status.height
        self.shown = bytearray(len(self.looks.cells))
        self.outline = 0 if canvas.colour else 1  # how far a sprite reaches past its block
        self.even: int = ~1 if canvas.colour else ~0  # colour tiles are copied two pixels at a time

        self.sprites: list[Sprite] = []
        self.changed: list[Sprite] = []  # the first `change_count` have changed in this frame
        self.marker = self.add_sprite(BLUE)
        self.mole = self.add_sprite(CREAM)
        self.pointer = self.add_sprite(CREAM) if play.shows_heading else None
        self.change_count = 0
        self.camera_x = world.mole.block % world.width * size - canvas.width // 2
        self.camera_y = world.mole.block // world.width * size - (canvas.height + self.top) // 2
        self.hints = walk.hints
        self.moment = self.beat = self.goal = -1
        self.has_new_cells = False

    def choose_looks(self, columns: int, rows: int) -> "tuple[Looks, bytes]":
        """Return the window, and the picture of each look that it can hold."""
        pictures = bytes(picture_of(self.walk, tile) for tile in MAZE_TILES)
        return Looks(self.walk, columns, rows, maze_table()), pictures

    def add_sprite(self, ink: int) -> Sprite:
        """It is drawn over those before it."""
        self.sprites.append(Sprite(self, ink))
        self.changed.append(self.sprites[-1])
        return self.sprites[-1]

    def refresh(self, everything: bool) -> bool:
        """A frame that does not scroll repaints its sprites, and one patch of all else."""
        status_changed = self.status.update()
        if self.walk.hints != self.hints:
            self.hints = self.walk.hints
            everything = True
        runner = self.runner
        moment = runner.moment * 4 + self.world.mole.heading
        has_stepped = runner.beats != self.beat
        if everything or moment != self.moment:
            self.moment = moment
            if self._follow_mole(everything) or everything:
                self._repaint_all(0 if everything else self.top)
                if everything:
                    self.status.note_all_shown()
                    return False
                has_stepped = False
            for index in range(self.change_count):
                self.changed[index].repaint()
            self.change_count = 0
        if has_stepped and runner.lag:
            return True  # the frame that starts a step has had the rules to work out as well
        if self.has_new_cells:
            self._repaint_a_cell()
        elif status_changed:
            self.status.repaint_some(self)
        return self.has_new_cells or status_changed

    def repaint_area(self, left: int, top: int, right: int, bottom: int) -> None:
        """Repaint an area of the screen. Any changed tile that is wholly in it is then shown."""
        self.canvas.repaint(self, left, top, right, bottom)
        if self.has_new_cells and top > NOWHERE // 2:
            looks, size = self.looks, self.size
            x, y = self.camera_x % size, self.camera_y % size
            note_shown(
                looks.cells, self.shown, looks.columns, looks.rows, (left + x + size - 1) // size,
                (top + y + size - 1) // size, (right + x) // size, (bottom + y) // size,
            )  # fmt: skip

    def paint(self) -> None:
        canvas = self.canvas
        if canvas.bottom > self.top:
            self.atlas.paint(self.looks, self.camera_x % self.size, self.camera_y % self.size)
            for sprite in self.sprites:
                y = sprite.y - self.outline
                if y < canvas.bottom and sprite.y + self.size + self.outline > canvas.top:
                    canvas.text(
                        sprite.picture, sprite.x - self.outline, y, sprite.ink, canvas.scale
                    )
        if canvas.top < self.top:
            self.status.paint()

    def _follow_mole(self, everything: bool) -> bool:
        """Place the camera and the sprites, read any new tiles, and return whether it scrolled."""
        scrolled = self.place_sprites()
        has_stepped = self.runner.beats != self.beat
        if scrolled or everything or (has_stepped and self.goal != self.walk.goal):
            self.goal = self.walk.goal
            self.place_marker()
        if scrolled or everything or has_stepped:
            self._read_tiles(everything)
        return scrolled

    def place_sprites(self) -> bool:
        """Move the camera too, and return whether it scrolled."""
        world, runner, size = self.world, self.runner, self.size
        heading = world.mole.heading
        behind = runner.lag * size // runner.step_ms & self.even
        x = world.mole.block % world.width * size - ACROSS[heading] * behind
        y = world.mole.block // world.width * size - ALONG[heading] * behind
        scrolled = self.move_camera(x, y)
        picture = MOLE + 2 * heading + (world.moves & 1 if runner.lag else 0)
        self.mole.place(x - self.camera_x, y - self.camera_y, picture)
        if self.pointer:
            self.place_pointer()
        return scrolled

    def place_pointer(self) -> None:
        mole, heading = self.mole, self.world.mole.heading
        if self.pointer and self.runner.lag:
            self.pointer.place(NOWHERE, NOWHERE, POINTER)
        elif self.pointer:
            x, y = mole.x + ACROSS[heading] * self.size, mole.y + ALONG[heading] * self.size
            self.pointer.place(x, y, POINTER + heading)

    def move_camera(self, x: int, y: int) -> bool:
        world, canvas = self.world, self.canvas
        x = _follow(self.camera_x, x, self.size, world.width, canvas.width) & self.even
        y = _follow(self.camera_y + self.top, y, self.size, world.height, canvas.height - self.top)
        if x == self.camera_x and y - self.top == self.camera_y:
            return False
        self.camera_x = x
        self.camera_y = y - self.top
        return True

    def place_marker(self) -> None:
        """Put an arrow on the window's edge, toward a goal that lies mostly outside it."""
        size, world = self.size, self.world
        x = self.goal % world.width * size - self.camera_x
        y = self.goal // world.width * size - self.camera_y
        edge_x = min(max(x, 0), self.canvas.width - size)
        edge_y = min(max(y, self.top), self.canvas.height - size)
        x -= edge_x
        y -= edge_y
        if 2 * max(abs(x), abs(y)) <= size:
            self.marker.place(NOWHERE, NOWHERE, POINTER)
        elif abs(x) > abs(y):
            self.marker.place(edge_x, edge_y, POINTER + (3 if x > 0 else 1))
        else:
            self.marker.place(edge_x, edge_y, POINTER + (2 if y > 0 else 0))

    def _read_tiles(self, everything: bool) -> None:
        looks, runner = self.looks, self.runner
        left, top = self.camera_x // self.size, self.camera_y // self.size
        if everything or runner.beats != self.beat or left != looks.left or top != looks.top:
            self.beat = runner.beats
            self.read_looks(left, top)
            self.has_new_cells = True

    def read_looks(self, left: int, top: int) -> None:
        self.looks.read(left, top)
        if self.runner.taking:
            self.looks.show(self.world.mole.block, self.runner.taking)

    def _repaint_all(self, top: int) -> None:
        looks = self.looks
        for sprite in self.sprites:
            sprite.shown_x, sprite.shown_y = sprite.x, sprite.y
        self.change_count = 0
        self.canvas.repaint(self, 0, top, self.canvas.width, self.canvas.height)
        if self.has_new_cells:
            note_shown(
                looks.cells, self.shown, looks.columns, looks.rows, 0, 0, looks.columns, looks.rows
            )
            self.has_new_cells = False

    def _repaint_a_cell(self) -> None:
        looks, size = self.looks, self.size
        cell = find_change(looks.cells, self.shown, len(self.shown))
        if cell < 0:
            self.has_new_cells = False
            return
        x = cell % looks.columns * size - self.camera_x % size
        y = cell // looks.columns * size - self.camera_y % size
        # A patch holds two blocks each way, so its neighbours come at no more cost.
        self.repaint_area(x, y, x + self.canvas.patch - (x & 1), y + 2 * size)
