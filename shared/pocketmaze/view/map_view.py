"""The whole maze at once, with blinking markers that would otherwise hide what is under them."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.game.progress import PUZZLE
from pocketmaze.game.worlds import FOX
from pocketmaze.maze import DOWN, LEFT, RIGHT, UP, WALL
from pocketmaze.view.looks import FOG_LOOK, HINT_LOOK, TRAIL_LOOK, Looks, picture_of, world_of
from pocketmaze.view.map_kernel import fill_row
from pocketmaze.view.names import BLUE, CREAM, EARTH, FLOOR, FOG, GOLD, MARKERS, MORTAR, POINTER

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.overview import Overview
    from pocketmaze.view.canvas import Canvas

_INKS = {
    WALL: EARTH, tiles.CAVED_IN: EARTH, tiles.DOOR: CREAM, tiles.SHUT_GATE: CREAM, tiles.ICE: FOG,
    TRAIL_LOOK: MORTAR, HINT_LOOK: GOLD, FOG_LOOK: FOG,
}  # fmt: skip
_MONO_INKS = {WALL: CREAM, tiles.CAVED_IN: CREAM, tiles.DOOR: CREAM, tiles.SHUT_GATE: CREAM}

# The pictures that have a coarse twin, from MARKERS on. First person's compass uses the first two.
MARKED = b")&=$@" + bytes((FOX,) + tiles.PUZZLE_PIECES + tuple(range(POINTER, POINTER + 4)))
_MOLE = const(64)  # "@"


def _origin(player: int, blocks: int, size: int, room: int) -> int:
    """Centre the maze, or the player if the maze is too big even at a pixel a block."""
    if blocks * size <= room:
        return (room - blocks * size) // 2
    return min(max(room // 2 - player, room - blocks - 1), 1)


class Marker:
    def __init__(self, x: int, y: int, symbol: bytes) -> None:
        self.x = x
        self.y = y
        self.symbol = symbol


class MapView:
    def __init__(self, canvas: "Canvas", overview: "Overview") -> None:
        self.canvas = canvas
        self.overview = overview
        walk = overview.walk
        self.world = world = walk.world
        canvas.use_world(world_of(walk))
        size = min(canvas.width // (world.width + 1), canvas.height // (world.height + 1))
        self.size = size = min(max(size, 1), canvas.block * canvas.scale)
        self.x = _origin(world.mole.block % world.width, world.width, size, canvas.width)
        self.y = _origin(world.mole.block // world.width, world.height, size, canvas.height)
        columns = min(canvas.width // size + 2, world.width + 2)
        inks = _INKS if canvas.colour else _MONO_INKS
        self.looks = Looks(
            walk, columns, 1, bytearray(inks.get(at, 0) for at in range(FOG_LOOK + 1))
        )
        self.scale = max(size // canvas.block, 1)
        self.side = canvas.block * self.scale
        self.lit = True
        self.dither = int(walk.mode == PUZZLE and size > 2)  # so that pieces stand out from walls

        self.markers: list[Marker] = []
        for block in sorted(world.pieces):
            tile = world.tiles[block]
            is_item = tile & tiles.ITEM_BITS == tiles.GEM
            is_piece = tile in tiles.PUZZLE_PIECES and 2 * size >= self.side
            if (is_item or is_piece) and walk.can_see(block):
                self._mark(block, picture_of(walk, tile, block if size == canvas.size else -1))
        self._mark_goal(world.exit, picture_of(walk, world.tiles[world.exit]), walk.goal)
        if world.fox:
            self._mark(world.fox.block, FOX)
        self._mark(world.mole.block, _MOLE)
        self.hinted = [] if canvas.colour else walk.hinted_blocks()

    def _corner_of(self, block: int) -> tuple[int, int]:
        row, column = divmod(block, self.world.width)
        return self.x + column * self.size, self.y + row * self.size

    def _is_in_view(self, x: int, y: int) -> bool:
        return 0 <= x < self.canvas.width and 0 <= y < self.canvas.height

    def _mark(self, block: int, picture: int) -> None:
        x, y = self._corner_of(block)
        if self._is_in_view(x, y):
            self._add_marker(x, y, picture)

    def _mark_goal(self, exit: int, picture: int, goal: int) -> None:
        """Mark the exit. A goal that lies beyond the map's edge gets an arrow on that edge."""
        self._mark(exit, picture)
        x, y = self._corner_of(goal)
        if not self._is_in_view(x, y):
            across = x - min(max(x, 0), self.canvas.width)
            along = y - min(max(y, 0), self.canvas.height)
            if abs(across) > abs(along) or 0 <= y < self.canvas.height:
                self._add_marker(x, y, POINTER + (LEFT if x < 0 else RIGHT))
            else:
                self._add_marker(x, y, POINTER + (UP if y < 0 else DOWN))

    def _add_marker(self, x: int, y: int, picture: int) -> None:
        canvas, side = self.canvas, self.side
        x = min(max(x + (self.size - side) // 2, 0), canvas.width - side)
        y = min(max(y + (self.size - side) // 2, 0), canvas.height - side)
        if self.size != canvas.size:  # a fine block cannot be drawn smaller
            picture = MARKERS + MARKED.index(bytes((picture,)))
        self.markers.append(Marker(x, y, bytes((picture,))))

    def refresh(self, everything: bool) -> bool:
        canvas = self.canvas
        side = self.side
        lit = (side <= self.size and not self.hinted) or self.overview.markers_on
        changed = lit != self.lit
        self.lit = lit
        if everything or (changed and self.hinted):
            canvas.repaint(self, 0, 0, canvas.width, canvas.height)
        elif changed:
            for marker in self.markers:
                canvas.repaint(self, marker.x, marker.y, marker.x + side, marker.y + side)
        return False

    def paint(self) -> None:
        canvas = self.canvas
        size = self.size
        canvas.clear()
        looks, band = self.looks, canvas.band
        column = max(-self.x // size, -1)
        x = self.x + column * size - canvas.left
        first = max((canvas.top - self.y) // size, -1)
        for row in range(first, min((canvas.bottom - 1 - self.y) // size, self.world.height) + 1):
            looks.read(column, row)
            y = self.y + row * size - canvas.top
            fill_row(
                looks.cells, band.colours, band.pixels, looks.columns, x, y, size,  # type: ignore[arg-type]
                band.stride, canvas.bottom - canvas.top, canvas.inks, int(canvas.colour),
                self.dither,
            )  # fmt: skip
        if self.lit:
            side = self.side
            dot = (size + 1) // 3 or 1  # with no ink of its own, a hint is dots that blink
            for block in self.hinted:
                x, y = self._corner_of(block)
                canvas.box(x + (size - dot) // 2, y + (size - dot) // 2, dot, dot, CREAM)
            for marker in self.markers:
                if canvas.top - side < marker.y < canvas.bottom:
                    canvas.box(marker.x, marker.y, side, side, FLOOR)
                    canvas.text(marker.symbol, marker.x, marker.y, BLUE, self.scale)
