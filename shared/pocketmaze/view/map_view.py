"""The whole maze at once, with blinking markers that would otherwise hide what is under them."""

from pocketmaze.compat import const
from pocketmaze.game import tiles
from pocketmaze.view.looks import Looks, world_of
from pocketmaze.view.map_kernel import fill_row
from pocketmaze.view.names import CREAM, FLOOR, MARKERS

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.overview import Overview
    from pocketmaze.view.canvas import Canvas

# For each look, its ink. In colour the wall, the trail and fog have one; in mono, only the wall.
_INKS = b"\0\2\0\0\0\0\0\3\0\x0d"
_MONO_INKS = b"\0\4\0\0\0\0\0\0\0\0"
_MARKED = b"@)=$&"  # in the order of MARKERS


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
        self.looks = Looks(walk, columns, 1, _INKS if canvas.colour else _MONO_INKS)
        self.scale = max(size // canvas.block, 1)
        self.side = canvas.block * self.scale
        self.lit = True

        self.markers = [self._marker(world.exit, b"=" if world.locked else b")")]
        for block in sorted(world.pieces):
            tile = world.tiles[block]
            if tile & tiles.ITEM_BITS == tiles.GEM and walk.can_see(block):
                self.markers.append(self._marker(block, b"&" if tile == tiles.KEY else b"$"))
        self.markers.append(self._marker(world.mole.block, b"@"))

    def _marker(self, block: int, symbol: bytes) -> Marker:
        canvas, size, side = self.canvas, self.size, self.side
        x = self.x + block % self.world.width * size + (size - side) // 2
        y = self.y + block // self.world.width * size + (size - side) // 2
        x = min(max(x, 0), canvas.width - side)
        if self.scale != canvas.scale:  # a fine block cannot be drawn smaller
            symbol = bytes((MARKERS + _MARKED.index(symbol),))
        return Marker(x, min(max(y, 0), canvas.height - side), symbol)

    def refresh(self, everything: bool) -> bool:
        canvas = self.canvas
        side = self.side
        lit = side <= self.size or self.overview.markers_on
        changed = lit != self.lit
        self.lit = lit
        if everything:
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
            )  # fmt: skip
        if self.lit:
            side = self.side
            for marker in self.markers:
                if canvas.top - side < marker.y < canvas.bottom:
                    canvas.box(marker.x, marker.y, side, side, FLOOR)
                    canvas.text(marker.symbol, marker.x, marker.y, CREAM, self.scale)
