"""The whole maze at once, with blinking markers that would otherwise hide what is under them."""

from pocketmaze.compat import const
from pocketmaze.game.walk import KEY, MARK, SEEN
from pocketmaze.view.canvas import CREAM, FLOOR
from pocketmaze.view.looks import block_looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.walk import Walk
    from pocketmaze.view.canvas import Canvas

_BLINK_MS = const(600)
_LOOKS = b"\0\2\0\0\3\0\0\0\x0d\0"  # plain inks for wall, trail and fog


def _origin(player: int, blocks: int, size: int, room: int) -> int:
    """Centre the maze, or the player if the maze is too big even at a pixel a block."""
    if blocks * size <= room:
        return (room - blocks * size) // 2
    return min(max(room // 2 - player, room - blocks - 1), 1)


class MapView:
    def __init__(self, canvas: "Canvas", game: "Game", walk: "Walk") -> None:
        self.canvas = canvas
        self.game = game
        self.maze = maze = walk.maze
        size = min(canvas.width // (maze.width + 1), canvas.height // (maze.height + 1))
        self.size = size = min(max(size, 1), canvas.block * canvas.scale)
        self.x = _origin(walk.x, maze.width, size, canvas.width)
        self.y = _origin(walk.y, maze.height, size, canvas.height)
        self.looks = block_looks(walk, _LOOKS)
        self.scale = max(size // canvas.block, 1)
        self.side = canvas.block * self.scale
        self.lit = True

        marked = [(walk.exit, b"=" if walk.locked else b")")]
        for block in sorted(walk.items):
            if maze.data[block] & SEEN or not walk.fog:
                marked.append((block, b"&" if maze.data[block] & MARK == KEY else b"$"))
        marked.append((walk.y * maze.width + walk.x, b"@"))
        self.markers = []
        for block, symbol in marked:
            x = self.x + block % maze.width * size + (size - self.side) // 2
            y = self.y + block // maze.width * size + (size - self.side) // 2
            x = min(max(x, 0), canvas.width - self.side)
            y = min(max(y, 0), canvas.height - self.side)
            self.markers.append((x, y, bytearray(symbol)))

    def refresh(self, everything: bool) -> None:
        canvas = self.canvas
        lit = self.side <= self.size or self.game.shown_ms // _BLINK_MS % 3 < 2
        changed = lit != self.lit
        self.lit = lit
        if everything:
            canvas.repaint(self, 0, 0, canvas.width, canvas.height)
        elif changed:
            for x, y, _ in self.markers:
                canvas.repaint(self, x, y, x + self.side, y + self.side)

    def paint(self) -> None:
        canvas = self.canvas
        canvas.clear()
        canvas.maze(self.maze, self.looks, self.x, self.y, self.size, self.size)
        if self.lit:
            side = self.side
            for x, y, symbol in self.markers:
                if -side < y - canvas.top < canvas.band:
                    canvas.box(x, y, side, side, FLOOR)
                    canvas.text(symbol, x, y, CREAM, self.scale)
