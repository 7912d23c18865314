"""The first screen. Its first item plays."""

from pocketmaze.game.progress import PUZZLE, puzzle_name
from pocketmaze.game.scenes import Item, Page


class Title(Page):
    def menu(self) -> list[Item]:
        progress, store = self.game.progress, self.game.store
        paused, level = progress.to_resume, progress.campaign.next_level
        self.mode = paused.mode if paused else PUZZLE
        who = f" AS {store.player}" if store and store.is_shared else ""
        items = [Item("RESUME", self.resume, paused.label)] if paused else []
        items.append(Item("PLAY" + who, self.play, puzzle_name(level) if level else ""))
        if len(progress.paused) > 1:
            items.append(Item("PAUSED MAZES", self.paused_mazes, str(len(progress.paused))))
        items.append(Item("WORLD MAP", self.world_map))
        items.append(Item("999 MAZES", self.maze_levels, str(progress.records.next_level)))
        items.append(Item("TIME ATTACK", self.time_attack))
        items.append(Item("FREE PLAY", self.free_play))
        if self.game.can_build:
            items.append(Item("BUILD A LEVEL", self.workshop))
        if self.game.open_shelf:
            items.append(Item("MY MAZES", self.my_mazes))
        items.append(Item("2002 MAZES", self.museum))
        items.append(Item("PLAYERS", self.players))
        items.append(Item("SETTINGS", self.settings))
        items.append(Item("HELP", self.guide))
        if self.game.can_quit:
            items.append(Item("QUIT", self.quit))
        return items

    def quit(self) -> None:
        self.game.has_quit = True

    def resume(self) -> None:
        from pocketmaze.game.scenes.starting import resume

        paused = self.game.progress.to_resume
        if paused:
            resume(self.game, paused)

    def play(self) -> None:
        from pocketmaze.game.scenes.starting import start_puzzle

        level = self.game.progress.campaign.next_level
        if level:
            start_puzzle(self.game, level)
        else:
            self.world_map()

    def paused_mazes(self) -> None:
        from pocketmaze.game.scenes.paused_mazes import PausedMazes

        self.game.push(PausedMazes(self.game))

    def world_map(self) -> None:
        from pocketmaze.game.scenes.world_map import WorldTrail

        self.game.push(WorldTrail(self.game))

    def maze_levels(self) -> None:
        from pocketmaze.game.scenes.levels import MazeLevels

        self.game.push(MazeLevels(self.game))

    def time_attack(self) -> None:
        from pocketmaze.game.scenes.time_attack import TimeAttack

        self.game.push(TimeAttack(self.game))

    def players(self) -> None:
        from pocketmaze.game.scenes.players import Players

        self.game.push(Players(self.game))

    def free_play(self) -> None:
        from pocketmaze.game.scenes.free_play import FreePlayMenu

        self.game.push(FreePlayMenu(self.game))

    def my_mazes(self) -> None:
        from pocketmaze.game.scenes.my_mazes import MyMazes

        if self.game.open_shelf:
            self.game.push(MyMazes(self.game, self.game.open_shelf()))

    def workshop(self) -> None:
        from pocketmaze.game.scenes.workshop import Workshop

        if self.game.open_shelf:
            self.game.push(Workshop(self.game, self.game.open_shelf()))

    def museum(self) -> None:
        from pocketmaze.game.scenes.museum import Exhibit

        self.game.push(Exhibit(self.game, 0))

    def settings(self) -> None:
        from pocketmaze.game.scenes.settings import Settings

        self.game.push(Settings(self.game))

    def guide(self) -> None:
        from pocketmaze.game.scenes.guide import Guide

        self.game.push(Guide(self.game))
