"""A draft, with a cursor on it, under a line that shows the brush. Nothing allocates per frame."""

from pocketmaze.compat import const
from pocketmaze.game.controls import BACK, HINT, MAP, MENU
from pocketmaze.game.pieces import BY_WORLD
from pocketmaze.view.names import CREAM, FLOOR, GOLD, MOLEHILLS, QUIET, WALLS, symbols_of

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.editor import Editor
    from pocketmaze.view.canvas import Canvas

_WALL = const(35)  # "#"
_TOOLS = (("UNDO", BACK), ("TRY", HINT), ("MENU", MENU))  # after the brush, for a finger
_MOST_PATCHES = const(6)  # more changes than this are quicker as one repaint


def _pictures() -> bytearray:
    """Return the picture of each letter, or 0 for none."""
    table = bytearray(128)
    for letter, picture in zip(b"#SE$K", (WALLS,) + tuple(b"()$&")):
        table[letter] = picture
    for pieces in BY_WORLD:
        for piece in pieces:
            table[ord(piece.letter)] = piece.picture
    for number in range(9):
        table[ord("1") + number] = MOLEHILLS + number
    return table


def _follow(origin: int, at: int, size: int, blocks: int, room: int) -> int:
    """Return where the first block goes on one axis. It jumps when the cursor nears an edge."""
    if blocks * size <= room:
        return (room - blocks * size) // 2
    if not size <= origin + at * size <= room - 2 * size:
        origin = (room - size) // 2 - at * size
    return min(max(origin, room - blocks * size - size // 2), size // 2)


class EditorView:
    """The first block's corner is at (`x`, `y`) on the screen."""

    def __init__(self, canvas: "Canvas", editor: "Editor") -> None:
        self.canvas = canvas
        self.editor = editor
        self.draft = editor.draft
        self.size: int = canvas.size
        self.top: int = max(canvas.letter + 1, canvas.block) * canvas.scale
        self.pictures = _pictures()
        self.symbol = bytearray(1)
        self.shown = bytearray(self.draft.letters)
        self.version = self.cursor = -1
        self.x = self.y = -canvas.width * self.size  # so far off that the first look centres it
        self.words: list[tuple[bytes, int]] = []  # on the top line, and the x of each
        pitch = canvas.pitch * canvas.scale
        if editor.game.has_pointer:
            for place, (word, _) in enumerate(_TOOLS, 1):
                middle = (2 * place + 1) * canvas.width // 8
                self.words.append((symbols_of(word), middle - len(word) * pitch // 2))
        else:
            tip = editor.game.controls.say("HOLD {a}: MENU", "HOLD {up}: MENU", "")
            self.words.append((symbols_of(tip), canvas.width - len(tip) * pitch))

    def block_at(self, x: int, y: int) -> int:
        """Return the block under a pixel, or -1."""
        column, row, draft = (x - self.x) // self.size, (y - self.y) // self.size, self.draft
        is_inside = 0 <= column < draft.width and 0 <= row < draft.height and y >= self.top
        return row * draft.width + column if is_inside else -1

    def tool_at(self, x: int) -> int:
        """Return the action of that part of the top line."""
        quarter = min(4 * x // self.canvas.width, 3)
        return _TOOLS[quarter - 1][1] if quarter > 0 else MAP

    def refresh(self, everything: bool) -> bool:
        canvas, draft, cursor = self.canvas, self.draft, self.editor.cursor
        if everything:
            canvas.use_world(0)
        has_scrolled = (everything or not self.editor.is_pointing) and self._scroll(cursor)
        is_whole = everything or has_scrolled or draft.version - self.version > _MOST_PATCHES
        if is_whole:
            canvas.repaint(self, 0, 0, canvas.width, canvas.height)
        elif cursor != self.cursor:
            self._repaint_block(self.cursor)
            self._repaint_block(cursor)
        if draft.version != self.version:
            for block in range(len(self.shown)):
                if self.shown[block] != draft.letters[block]:
                    self.shown[block] = draft.letters[block]
                    if not is_whole:
                        self._repaint_block(block)
        self.version, self.cursor = draft.version, cursor
        return False

    def paint(self) -> None:
        canvas, size = self.canvas, self.size
        canvas.clear()
        self._paint_blocks()
        x, y = self._x_of(self.editor.cursor), self._y_of(self.editor.cursor)
        if not canvas.colour:  # or it would be lost among the walls
            self._outline(x - 2, y - 2, size + 4, FLOOR, 1)
        self._outline(x - 1, y - 1, size + 2, GOLD, 1 + canvas.scale // 2)
        if canvas.top < self.top:
            canvas.box(0, 0, canvas.width, self.top, FLOOR)
            left = canvas.width // 8 - size // 2
            self._stamp(self.editor.brush, left, 0)
            if not self.pictures[self.editor.brush]:
                self._outline(left, 0, size - 1, QUIET, 1)
            for word, x in self.words:
                canvas.text(word, x, canvas.scale - 1, CREAM, canvas.scale)

    def _paint_blocks(self) -> None:
        """Those in the canvas's band, with the outer wall."""
        canvas, draft, size = self.canvas, self.draft, self.size
        left = max((canvas.left - self.x) // size, -1)
        right = min((canvas.left + canvas.band.span - 1 - self.x) // size, draft.width)
        bottom = min((canvas.bottom - 1 - self.y) // size, draft.height)
        for row in range(max((canvas.top - self.y) // size, -1), bottom + 1):
            for column in range(left, right + 1):
                is_inside = 0 <= column < draft.width and 0 <= row < draft.height
                letter = draft.letters[row * draft.width + column] if is_inside else _WALL
                self._stamp(letter, self.x + column * size, self.y + row * size)

    def _stamp(self, letter: int, x: int, y: int) -> None:
        self.symbol[0] = self.pictures[letter]
        if self.symbol[0]:
            self.canvas.text(self.symbol, x, y, CREAM, self.canvas.scale)

    def _outline(self, x: int, y: int, side: int, ink: int, thickness: int) -> None:
        canvas = self.canvas
        canvas.box(x, y, side, thickness, ink)
        canvas.box(x, y + side - thickness, side, thickness, ink)
        canvas.box(x, y, thickness, side, ink)
        canvas.box(x + side - thickness, y, thickness, side, ink)

    def _scroll(self, cursor: int) -> bool:
        canvas, draft = self.canvas, self.draft
        size, top = self.size, self.top
        x = _follow(self.x, cursor % draft.width, size, draft.width, canvas.width)
        y = top + _follow(
            self.y - top, cursor // draft.width, size, draft.height, canvas.height - top
        )
        has_moved = x != self.x or y != self.y
        self.x, self.y = x, y
        return has_moved

    def _repaint_block(self, block: int) -> None:
        x, y, side = self._x_of(block) - 2, self._y_of(block) - 2, self.size + 4
        self.canvas.repaint(self, x, y, x + side, y + side)

    def _x_of(self, block: int) -> int:
        return self.x + block % self.draft.width * self.size

    def _y_of(self, block: int) -> int:
        return self.y + block // self.draft.width * self.size
