"""The menus over the editor."""

from pocketmaze.compat import const
from pocketmaze.game.controls import FOUR_BUTTONS, TWO_BUTTONS
from pocketmaze.game.pieces import Piece, pieces_met
from pocketmaze.game.savefile import SaveError
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.editor import NO_BRUSH
from pocketmaze.game.scenes.pause import Question

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.scenes.editor import Editor

_BLANK = const(32)
_BASICS = (
    Piece("#", _BLANK, "WALL"),
    Piece(".", _BLANK, "PATH"),
    Piece("S", ord("("), "THE WAY IN"),
    Piece("E", ord(")"), "THE WAY OUT"),
    Piece("$", ord("$"), "GEM"),
    Piece("K", ord("&"), "KEY"),
)


class Brushes(Page):
    title = "WHAT TO PLACE"

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.game)
        self.editor = editor
        letters = str(editor.draft.letters, "ascii")
        self.pieces = list(_BASICS) + pieces_met(self.game.progress, letters)
        if self.game.has_pointer:
            self.pieces.append(Piece(chr(NO_BRUSH), _BLANK, "JUST SCROLL"))
        for index, piece in enumerate(self.pieces):
            if ord(piece.letter) == editor.brush:
                self.cursor = index

    def menu(self) -> list[Item]:
        return [self._item(piece) for piece in self.pieces]

    def _item(self, piece: Piece) -> Item:
        def take() -> None:
            self.editor.brush = ord(piece.letter)
            self.game.pop()

        return Item(piece.name, take, chr(piece.picture) + " ")  # it is wider than a letter


class EditorMenu(Page):
    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.game)
        self.editor = editor
        self.title = editor.draft.title or "A NEW LEVEL"

    def menu(self) -> list[Item]:
        game, editor = self.game, self.editor
        return [
            Item("WHAT TO PLACE", lambda: game.replace(Brushes(editor))),
            Item("TRY IT", self.try_it),
            Item("UNDO", self.undo),
            Item("BUILD ON", self.back),
            Item("HOW TO BUILD", lambda: game.push(EditorHelp(game))),
            Item("DELETE THE DRAFT", self.discard),
            Item("MAIN MENU", self.leave),
        ]

    def try_it(self) -> None:
        self.back()
        self.editor.try_it()

    def undo(self) -> None:
        self.back()
        self.editor.undo()

    def leave(self) -> None:
        try:
            self.editor.save()
            self.game.go_home()
        except SaveError as error:
            yes = Item("LEAVE AND LOSE IT", self.game.go_home)
            self.game.push(Question(self.game, "NOT SAVED", str(error), yes, "STAY"))

    def discard(self) -> None:
        from pocketmaze.game.scenes.my_mazes import ask_to_delete

        title = self.editor.draft.title if self.editor.stored else ""
        ask_to_delete(self.game, self.editor.shelf, title, True, "ARE YOU SURE")


class EditorHelp(Page):
    title = "HOW TO BUILD"

    def show(self) -> None:
        super().show()
        controls = self.game.controls
        lines = ["TAP OR DRAG TO PLACE."] if self.game.has_pointer else []
        if controls.scheme == FOUR_BUTTONS:
            holds = "HOLD {right}: PLACE|HOLD {left}: UNDO|HOLD {down}: PIECES|HOLD {up}: MENU"
            lines += controls.say("", holds, "").split("|")
        elif controls.scheme != TWO_BUTTONS and not controls.own_help:
            labels = controls.labels
            uses = [("a", "{} PLACES"), ("a", "HOLD {}: MENU"), ("b", "{} UNDOES")]
            uses += [("x", "{}: PIECES"), ("y", "{} TRIES IT")]
            lines += [use.format(labels[button]) for button, use in uses if button in labels]
        self.lines = lines + [
            "PLACE A PIECE ON ITSELF TO RUB IT OUT.",
            "WIN WITH EVERY GEM, AND YOUR LEVEL GOES INTO MY MAZES. THAT WIN IS ITS PAR.",
        ]
