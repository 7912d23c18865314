"""The first screen. Its first item plays."""

from pocketmaze.game.scenes import Item, Page


class Title(Page):
    def menu(self) -> list[Item]:
        progress = self.game.progress
        paused = progress.to_resume
        items = [Item("RESUME", self.resume, paused.label)] if paused else []
        items.append(Item("PLAY", self.play, f"LEVEL {progress.records.next_level}"))
        if len(progress.paused) > 1:
            items.append(Item("PAUSED MAZES", self.paused_mazes, str(len(progress.paused))))
        items.append(Item("LEVELS", self.levels))
        items.append(Item("FREE PLAY", self.free_play))
        if self.game.shelf:
            items.append(Item("MY MAZES", self.my_mazes))
        items.append(Item("2002 MAZES", self.museum))
        items.append(Item("SETTINGS", self.settings))
        items.append(Item("HELP", self.guide))
        return items

    def resume(self) -> None:
        from pocketmaze.game.scenes.starting import resume

        paused = self.game.progress.to_resume
        if paused:
            resume(self.game, paused)

    def play(self) -> None:
        from pocketmaze.game.scenes.starting import start_level

        start_level(self.game, self.game.progress.records.next_level)

    def paused_mazes(self) -> None:
        from pocketmaze.game.scenes.paused_mazes import PausedMazes

        self.game.push(PausedMazes(self.game))

    def levels(self) -> None:
        from pocketmaze.game.scenes.levels import Levels

        self.game.push(Levels(self.game, 1, self.game.progress.records.next_level))

    def free_play(self) -> None:
        from pocketmaze.game.scenes.free_play import FreePlayMenu

        self.game.push(FreePlayMenu(self.game))

    def my_mazes(self) -> None:
        from pocketmaze.game.scenes.my_mazes import MyMazes

        if self.game.shelf:
            self.game.push(MyMazes(self.game, self.game.shelf))

    def museum(self) -> None:
        from pocketmaze.game.scenes.museum import Exhibit

        self.game.push(Exhibit(self.game, 0))

    def settings(self) -> None:
        from pocketmaze.game.scenes.settings import Settings

        self.game.push(Settings(self.game))

    def guide(self) -> None:
        from pocketmaze.game.scenes.guide import Guide

        self.game.push(Guide(self.game))
