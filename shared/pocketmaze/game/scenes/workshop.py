"""The way into the editor: go on with a draft, or begin one."""

from pocketmaze.compat import const
from pocketmaze.game.draft import Draft, blank
from pocketmaze.game.puzzle import MOST_BLOCKS
from pocketmaze.game.scenes import Item, Page
from pocketmaze.game.scenes.editor import Editor
from pocketmaze.generators import generate

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.protocols import Shelf

_SIZES = ((9, 7), (15, 13), (31, 15), (7, 5))


class Workshop(Page):
    title = "BUILD A LEVEL"

    def __init__(self, game: "Game", shelf: "Shelf") -> None:
        super().__init__(game)
        self.shelf = shelf
        self.size = 0

    def menu(self) -> list[Item]:
        game, (width, height) = self.game, _SIZES[self.size]
        return [self._item(name) for name in self.shelf.drafts()] + [
            Item("BLANK", lambda: self._begin(Draft(blank(width, height)))),
            Item(
                "FROM A MAZE", lambda: self._begin(Draft(generate(width, height, game.take_seed())))
            ),
            Item("SIZE", self.next_size, f"{width}X{height}"),
        ]

    def next_size(self) -> None:
        self.size = (self.size + 1) % len(_SIZES)

    def _item(self, name: str) -> Item:
        return Item(name, lambda: edit(self.game, self.shelf, name), "DRAFT" * (len(name) < 12))

    def _begin(self, draft: Draft) -> None:
        self.game.go_home(Editor(self.game, self.shelf, draft, False))


def edit(game: "Game", shelf: "Shelf", name: str) -> None:
    """Open the draft of this name, or else a copy of the level, which a win will replace."""
    has_draft = name in shelf.drafts()
    try:
        level = shelf.load(name, has_draft)
        if level.width * level.height > MOST_BLOCKS:
            game.tell("TOO BIG", f"THE EDITOR TAKES AT MOST {MOST_BLOCKS} BLOCKS.")
            return
        draft = Draft(level, name)
        if not draft.is_sound:
            raise ValueError
    except ValueError:
        from pocketmaze.game.scenes.my_mazes import ask_to_delete

        ask_to_delete(game, shelf, name, has_draft, "IT IS DAMAGED")
        return
    game.go_home(Editor(game, shelf, draft, has_draft))
