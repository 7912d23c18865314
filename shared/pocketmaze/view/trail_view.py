"""The campaign's map: two rows of stops, joined by a trail, in the colours of a world."""

from pocketmaze.compat import const
from pocketmaze.view.names import CREAM, EARTH, FLOOR, GOLD, QUIET, WALLS
from pocketmaze.view.page_view import PageView

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.world_map import Stop, Trail


class TrailView(PageView):
    page: "Trail"

    def arrange(self, y: int, row: int, roomy: bool) -> None:
        canvas, page = self.canvas, self.page
        scale = canvas.scale
        bottom = canvas.height
        if roomy:
            bottom -= row
            self.centre(page.legend, bottom + 2 * scale, QUIET, scale)
        bottom -= (canvas.letter + 1 + roomy) * scale
        self.centre(page.items[page.cursor].label, bottom + scale, CREAM, scale)
        if bottom - y > 9 * canvas.size:
            self.bricks(y, WALLS + page.world)
            y += canvas.size
            bottom -= canvas.size + 2 * scale
            self.bricks(bottom, WALLS + page.world)
        elif not roomy:
            y -= scale

        columns = len(page.items) // 2
        width, height = canvas.width // columns, (bottom - y) // 2
        left = (canvas.width - columns * width + width) // 2
        y += (height - canvas.size - (canvas.letter + 1) * scale + scale) // 2
        for line in range(2):
            top = y + line * height
            self.box(left, top + canvas.size // 2, (columns - 1) * width, scale, EARTH)
            for column in range(columns):
                index = line * columns + column
                x = left + column * width - width // 2
                self.places.append((index, x, top - height // 4, x + width, top + height * 3 // 4))
                self._stop(page.items[index], left + column * width, top, index == page.cursor)

    def _stop(self, stop: "Stop", x: int, y: int, is_chosen: bool) -> None:
        """The mole stands on the chosen one, in place of its symbol."""
        canvas = self.canvas
        scale, size, pitch = canvas.scale, canvas.size, canvas.pitch * canvas.scale
        symbol = "@" if is_chosen else stop.symbol
        width = len(symbol) * pitch - scale if symbol.isdigit() else size
        self.box(x - width // 2 - scale, y, width + 2 * scale, size, FLOOR)
        self.text(symbol, x - width // 2, y, CREAM, scale)
        x -= (len(stop.note) * pitch - scale) // 2
        self.text(stop.note, x, y + size + size // 8, GOLD, scale)
