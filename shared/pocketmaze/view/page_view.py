"""Menus and messages, laid out to suit the screen."""

from collections import namedtuple

from pocketmaze.compat import const
from pocketmaze.view.names import CREAM, EARTH, FLOOR, GOLD, NO_STAR, QUIET, STAR, WALLS, symbols_of

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes import Page
    from pocketmaze.view.canvas import Canvas

_ROOMY = const(96)  # a screen this tall, before scaling, has room for bricks and looser rows


def wrap(text: str, columns: int) -> list[str]:
    """Break at a space where possible, or else after a hyphen, or else at the edge."""
    lines = []
    while len(text) > columns:
        space = text.rfind(" ", 1, columns + 1)
        cut = space if space > 0 else text.rfind("-", 1, columns) + 1 or columns
        lines.append(text[:cut])
        text = text[cut + (space > 0) :]
    return lines + [text]


# A line of `symbols` at a scale of `size`, or with none a box that is `size` wide.
Piece = namedtuple("Piece", ("x", "top", "bottom", "ink", "symbols", "size"))


class PageView:
    """Lays a page out as a list of pieces, and repaints the rows whose pieces change."""

    def __init__(self, canvas: "Canvas", page: "Page") -> None:
        self.canvas = canvas
        self.page = page
        self.world = page.world
        self.first = 0  # the first row shown of a list that scrolls
        self.pages = 1  # how many screens the text takes
        self._lay_out()

    def refresh(self, everything: bool) -> bool:
        canvas = self.canvas
        top, bottom = canvas.height, 0
        page = self.page
        if self.cursor != page.cursor or self.items is not page.items or self.beat != page.beat:
            old = self.pieces
            self._lay_out()
            for piece in old + self.pieces:
                if piece not in old or piece not in self.pieces:
                    top = min(top, piece.top)
                    bottom = max(bottom, piece.bottom)
        if everything or self.world != page.world:
            self.world = page.world
            canvas.use_world(page.world)
            top, bottom = 0, canvas.height
        canvas.repaint(self, 0, top, canvas.width, bottom)
        return False

    def item_at(self, x: int, y: int) -> "int | None":
        for index, left, top, right, bottom in self.places:
            if left <= x < right and top <= y < bottom:
                return index
        return None

    def paint(self) -> None:
        canvas = self.canvas
        canvas.clear()
        band_top = canvas.top
        band_bottom = canvas.bottom
        for piece in self.pieces:
            if piece.top < band_bottom and piece.bottom > band_top:
                if piece.symbols:
                    canvas.text(piece.symbols, piece.x, piece.top, piece.ink, piece.size)
                else:
                    canvas.box(piece.x, piece.top, piece.size, piece.bottom - piece.top, piece.ink)

    def box(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        self.pieces.append(Piece(x, y, y + height, ink, b"", width))

    def text(self, text: str, x: int, y: int, ink: int, scale: int) -> None:
        if text:
            bottom = y + self.canvas.block * scale
            self.pieces.append(Piece(x, y, bottom, ink, symbols_of(text), scale))

    def centre(self, text: str, y: int, ink: int, scale: int) -> None:
        canvas = self.canvas
        self.text(text, (canvas.width - (len(text) * canvas.pitch - 1) * scale) // 2, y, ink, scale)

    def _lay_out(self) -> None:
        canvas = self.canvas
        page = self.page
        self.cursor: int = page.cursor
        self.items: object = page.items
        self.beat: int = page.beat
        self.pieces: list[Piece] = []
        self.places: list[tuple[int, int, int, int, int]] = []  # each item shown, and its edges
        scale = canvas.scale
        roomy = canvas.height >= _ROOMY * scale
        gap = (4 if roomy else 2) * scale
        row = canvas.letter * scale + gap
        self.arrange(self.heading(row, gap, roomy), row, roomy)

    def heading(self, row: int, gap: int, roomy: bool) -> int:
        """Add what stands at the top of the page; return the y below it."""
        y = self._title(row, gap) if self.page.title else self._logo(roomy)
        return self._stars(y, roomy) if self.page.stars else y

    def arrange(self, y: int, row: int, roomy: bool) -> None:  # noqa: ARG002
        """Add the rest of the page from `y` down, in rows of that height."""
        canvas, page = self.canvas, self.page
        scale = canvas.scale
        gap = row - canvas.letter * scale
        # The margin holds the scroll bar; a list is never wider than 22 letters.
        pitch = canvas.pitch * scale
        columns = min((canvas.width - 4 * scale) // pitch, 22)
        left = (canvas.width - columns * pitch) // 2
        lines = [line for text in page.lines for line in wrap(text, columns)]
        bottom = canvas.height
        needed = min(len(lines) + len(page.items), 3 if canvas.height > 48 else 4)
        if (bottom - y) // row > needed:
            bottom -= row
            self.centre(page.legend, bottom + gap // 2 + gap % 2, QUIET, scale)
        rows = (bottom - y) // row

        if page.items:
            if len(lines) >= rows:
                turn = page.beat % ((len(lines) + rows - 2) // (rows - 1)) * (rows - 1)
                lines = lines[min(turn, len(lines) - rows + 1) :][: rows - 1]
            for line in lines:
                self.text(line, left, y + gap // 2, CREAM, scale)
                y += row
            rows = page.rows or rows - len(lines)
            total = len(page.items)
            self.first = min(max(self.first, page.cursor - rows + 1), page.cursor)
        else:
            # With nothing to choose, the cursor turns pages of text.
            total = len(lines)
            self.pages = max((total + rows - 1) // rows, 1)
            self.first = page.cursor * rows
        if total > rows > 1:
            x = min(left + columns * pitch + 2 * scale, canvas.width - scale)
            track = rows * row
            shown = min(rows, total - self.first)
            self.box(x, y + self.first * track // total, scale, shown * track // total + 1, QUIET)
        for index in range(self.first, min(total, self.first + rows)):
            ink = CREAM
            if page.items:
                label, note = page.items[index].label, page.items[index].note
                self.places.append((index, 0, y, canvas.width, y + row))
                if index == page.cursor:
                    edge = max(gap // 2, 1)
                    height = canvas.letter * scale + 2 * edge
                    self.box(
                        left - scale, y + gap // 2 - edge, columns * pitch + scale, height, GOLD
                    )
                    ink = FLOOR
                if note:
                    x = left + (columns - len(note)) * pitch
                    self.text(note, x, y + gap // 2, GOLD if ink == CREAM else ink, scale)
            else:
                label = lines[index]
            self.text(label, left, y + gap // 2, ink, scale)
            y += row

    def _title(self, row: int, gap: int) -> int:
        """Add the page's title over a rule; return the y below them."""
        canvas = self.canvas
        scale = canvas.scale
        self.centre(self.page.title, gap // 2, GOLD, scale)
        self.box(0, row, canvas.width, scale, EARTH)
        return row + scale + max(gap // 2, 2 - gap // 2)

    def bricks(self, y: int, wall: int = WALLS) -> int:
        canvas, picture = self.canvas, bytes((wall,))
        for x in range(0, canvas.width, canvas.size):
            self.pieces.append(Piece(x, y, y + canvas.size, CREAM, picture, canvas.scale))
        return y + canvas.size

    def _logo(self, roomy: bool) -> int:
        """Add the mole beside the game's name; return the y below them."""
        canvas = self.canvas
        scale = canvas.scale
        big = 2 * scale if roomy else scale
        y = 4 * scale if roomy else scale
        name_height = (canvas.letter + 1) * (big + scale)
        mole_scale = name_height // canvas.block
        name_width = canvas.pitch * max(6 * scale, 4 * big)
        mole_width = (canvas.block + 1) * mole_scale
        x = (canvas.width - mole_width - name_width) // 2
        self.text("@", x, y, CREAM, mole_scale)
        self.text("POCKET", x + mole_width, y, CREAM, scale)
        self.text("MAZE", x + mole_width, y + (canvas.letter + 1) * scale, GOLD, big)
        y += name_height
        if roomy:
            return self.bricks(y) + 3 * scale
        self.box(0, y, canvas.width, scale, EARTH)
        return y + 3 * scale

    def _stars(self, y: int, roomy: bool) -> int:
        """Add the three stars of a win; return the y below them."""
        canvas = self.canvas
        scale = canvas.scale * (3 if roomy else 1)
        step = (canvas.block + 1) * scale
        x = (canvas.width - 3 * step) // 2 + scale
        for star in range(3):
            self.text(
                chr(STAR if star < self.page.stars else NO_STAR), x + star * step, y, GOLD, scale
            )
        return y + canvas.block * scale + scale * roomy
