"""Choose whose progress is played. The board starts as whoever played last."""

from pocketmaze.game.progress import PLAYERS
from pocketmaze.game.savefile import SaveError
from pocketmaze.game.scenes import Item, Page


class Players(Page):
    title = "WHO IS PLAYING"

    def menu(self) -> list[Item]:
        return [self._item(player) for player in range(1, PLAYERS + 1)]

    def _item(self, player: int) -> Item:
        store = self.game.store
        note = "NOW" if store and store.player == player else ""
        return Item(f"PLAYER {player}", lambda: self._switch_to(player), note)

    def _switch_to(self, player: int) -> None:
        game = self.game
        try:
            if game.store and game.store.player != player:
                game.store.switch_to(player)
        except SaveError as error:
            game.tell("NOT SAVED", str(error))
        else:
            game.go_home()
