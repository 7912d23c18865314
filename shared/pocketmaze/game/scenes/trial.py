"""Try a draft. Its author's first full win makes it a level, and is its par."""

from pocketmaze.compat import const
from pocketmaze.game import tunes
from pocketmaze.game.progress import PUZZLE, Paused
from pocketmaze.game.puzzle_walk import PuzzleWalk
from pocketmaze.game.savefile import SaveError
from pocketmaze.game.scenes import Item
from pocketmaze.game.scenes.puzzle_play import PuzzlePlay
from pocketmaze.game.scenes.win import Result

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.puzzle import Puzzle
    from pocketmaze.game.scenes.editor import Editor


def start_trial(editor: "Editor") -> None:
    puzzle = editor.draft.puzzle()
    try:
        puzzle.check()
    except ValueError as error:
        editor.game.tell("NOT YET", str(error))
        return
    editor.game.push(Trial(editor, PuzzleWalk(puzzle)))


class Trial(PuzzlePlay):
    """It stands over the editor. It is no paused game, so it replaces none and is never saved."""

    def __init__(self, editor: "Editor", walk: PuzzleWalk) -> None:
        super().__init__(editor.game, Paused("", 0, True, False, PUZZLE), walk)
        self.editor = editor

    @property
    def tip(self) -> str:
        return "WIN TO KEEP IT"

    @property
    def to_share(self) -> None:
        """Only a level that has been won is shared."""

    def show(self) -> None:
        self.runner = self.new_runner()

    def cover(self) -> None:
        self.runner.stop()

    def way_out(self) -> Item:
        return self.item("BUILD ON", self.game.pop)

    def pause_items(self) -> list[Item]:
        return [self.way_out()] + [one for one in super().pause_items() if one.label != "HINT"]

    def offer_hint(self) -> None:
        self.game.pop()  # the button that tries it also goes back

    def celebrate(self) -> None:
        editor = self.editor
        try:
            won = editor.draft.puzzle().won_by(self.walk.world.remembered_moves())
            editor.keep(won)
            self.game.replace(Verdict(editor, won, f"PAR {self.walk.world.moves}"))
        except (ValueError, SaveError) as error:
            self.game.tune = tunes.BUMP
            self.game.replace(Verdict(editor, None, str(error)))


class Verdict(Result):
    def __init__(self, editor: "Editor", won: "Puzzle | None", text: str) -> None:
        super().__init__(editor.game)
        self.editor = editor
        self.won = won
        self.title = won.title if won else "NOT YET"
        self.stars = 3 if won else 0
        self.lines = (text, "NOW IN MY MAZES") if won else (text,)

    @property
    def to_share(self) -> "Puzzle | None":
        return self.won

    def menu(self) -> list[Item]:
        first = Item("MY MAZES", self.show_shelf) if self.won else Item("TRY AGAIN", self.try_again)
        return [first, Item("BUILD ON", self.back)]

    def show_shelf(self) -> None:
        from pocketmaze.game.scenes.my_mazes import MyMaze, MyMazes

        game, shelf = self.game, self.editor.shelf
        game.chosen = ["MY MAZES", self.title]
        game.go_home(MyMazes(game, shelf), MyMaze(game, shelf, self.title))

    def try_again(self) -> None:
        self.back()
        self.editor.try_it()
