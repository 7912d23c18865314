"""Build a level: move the cursor, or a finger, and place pieces. The draft saves itself."""

from pocketmaze.compat import const
from pocketmaze.game import tunes
from pocketmaze.game.controls import BACK, CHOOSE, D_PAD, FOUR_BUTTONS, HINT, MAP, MENU, OK, SHIFT
from pocketmaze.game.draft import MOLEHILL, ONLY_ONE, PATH
from pocketmaze.game.scenes import Scene
from pocketmaze.maze import ACROSS, ALONG, RIGHT

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.draft import Draft
    from pocketmaze.game.game import Game
    from pocketmaze.game.puzzle import Puzzle
    from pocketmaze.protocols import Shelf, View, Views

NO_BRUSH = const(0)  # a finger then only moves the cursor, and so the view
_LIFTED = const(-1)
_REPEAT_MS = const(90)
_REST_MS = const(1500)  # a draft is saved once it has been left alone this long


class Editor(Scene):
    """`brush` is the letter that is placed, and `cursor` a block.

    `stored` is the draft's letters as the shelf has them, and is empty until it has them.
    """

    is_drawn_on = True

    def __init__(self, game: "Game", shelf: "Shelf", draft: "Draft", is_stored: bool) -> None:
        super().__init__(game)
        self.shelf = shelf
        self.draft = draft
        self.stored = bytes(draft.letters) if is_stored else b""
        self.saved_version = draft.version
        self.brush = ord("#")
        self.cursor = draft.height // 2 * draft.width + draft.width // 2
        self.stroke = _LIFTED  # the letter that a finger is drawing with
        self.repeat_ms = self.until_saving_ms = 0

    def view(self, views: "Views") -> "View":
        return views.editor(self)

    def holds(self) -> dict[str, int]:
        scheme = self.game.controls.scheme
        if scheme == FOUR_BUTTONS:
            return {"up": MENU, "right": OK, "left": BACK, "down": MAP}
        return {"a": MENU} if scheme == D_PAD else super().holds()

    @property
    def is_pointing(self) -> bool:
        return self.stroke != _LIFTED

    def act(self, action: int) -> None:
        action &= ~SHIFT
        if action <= RIGHT:
            self._move(action)
        elif action == OK:
            self.point_at(self.cursor)
            self.lift()
        elif action == BACK:
            self.undo()
        elif action == HINT:
            self.try_it()
        elif action in (MENU, MAP, CHOOSE):
            from pocketmaze.game.scenes.editor_menus import Brushes, EditorMenu

            self.game.push(EditorMenu(self) if action == MENU else Brushes(self))

    def update(self, ms: int, held: int) -> None:
        self.repeat_ms = self.repeat_ms - ms if held else 0
        if self.repeat_ms < 0:
            self.repeat_ms = _REPEAT_MS
            for direction in range(4):
                if held >> direction & 1:
                    self._move(direction)
        if self.until_saving_ms and not self.is_pointing:
            self.until_saving_ms = max(self.until_saving_ms - ms, 0)
            if not self.until_saving_ms:
                self.game.wants_saving = True

    def point_at(self, block: int) -> None:
        """Draw as far as this block. A stroke that begins on the brush's own piece rubs out."""
        if block < 0:
            return
        draft = self.draft
        if not self.is_pointing:
            draft.begin_stroke()
            self.cursor = block
            self.stroke = PATH if draft.holds(block, self.brush) else self.brush
            self.game.tune = tunes.CLICK if self._place() else tunes.BUMP
            if self.brush in ONLY_ONE or self.brush == MOLEHILL:  # these go one at a time
                self.stroke = NO_BRUSH
        while self.cursor != block:
            across = block % draft.width - self.cursor % draft.width
            along = block // draft.width - self.cursor // draft.width
            if abs(across) > abs(along):
                self.cursor += 1 if across > 0 else -1
            else:
                self.cursor += draft.width if along > 0 else -draft.width
            self._place()

    def lift(self) -> None:
        self.stroke = _LIFTED

    def undo(self) -> None:
        block = self.draft.undo()
        self.game.tune = tunes.BUMP if block < 0 else tunes.HINT
        if block >= 0:
            self.cursor = block
            self.until_saving_ms = _REST_MS

    def try_it(self) -> None:
        from pocketmaze.game.scenes.trial import start_trial

        start_trial(self)

    def cover(self) -> None:
        self.lift()
        self.game.wants_saving = True

    def save(self) -> None:
        """Raises SaveError. A draft that has not been touched is not worth a file."""
        if self.draft.version != self.saved_version:
            self.keep(self.draft.puzzle())

    def keep(self, puzzle: "Puzzle") -> None:
        """Put the draft on the shelf, or with its route the finished level; or raise SaveError."""
        self.shelf.keep(puzzle, self.stored)
        self.draft.title = puzzle.title
        self.stored = b"" if puzzle.routes else puzzle.letters
        self.saved_version = self.draft.version
        self.game.chosen = ["BUILD A LEVEL", puzzle.title]  # the way back, after a full heap

    def _place(self) -> bool:
        self.until_saving_ms = _REST_MS
        return self.stroke == NO_BRUSH or self.draft.place(self.cursor, self.stroke)

    def _move(self, direction: int) -> None:
        width = self.draft.width
        x, y = self.cursor % width + ACROSS[direction], self.cursor // width + ALONG[direction]
        if 0 <= x < width and 0 <= y < self.draft.height:
            self.cursor = y * width + x
