"""The game's memory, on a board. The game is imported inside each function, to be counted."""

import gc
import os
import time


def used():
    gc.collect()
    return gc.mem_alloc()


class Board:
    """What `Bot` and `tour` need of a handheld, with actions in place of pins."""

    def start(self, save_path, maze_folder=None):
        from pocketmaze_device.profile import PROFILE

        from pocketmaze_device.main import start

        self.console = start(PROFILE, save_path, maze_folder, None, 1)
        return self

    def step(self):
        self.console.idle_ms = 0
        time.sleep_ms(self.console.step())
        if self.console.starved:
            raise MemoryError(type(self.console.game.stack[-2]).__name__)

    def settle(self):
        self.step()
        while self.console.busy:
            self.step()

    def tap(self, name):
        self.console.buttons._put(self.console.game.controls.actions[name])
        self.settle()

    def hold(self, name, ms):
        from pocketmaze.game.controls import MENU

        self.console.buttons._put(MENU)
        self.settle()


def fresh_folder(folder):
    name = f"{folder}/{len(os.listdir(folder))}"  # noqa: PTH208
    os.mkdir(name)  # noqa: PTH102
    return name


def first_level(folder):
    before = used()
    board = Board().start(fresh_folder(folder) + "/save")
    for _ in range(100):  # a player who looks at the title first
        board.step()
    board.console.game.scene.play()
    board.settle()
    print(f"heap in the first level, code included\t{(used() - before) / 1024:.1f} KB")


def every_screen(folder, kilobytes):
    gc.collect()
    surplus = gc.mem_free() - kilobytes * 1024
    ballast = bytearray(surplus)
    board = Board()
    gc.threshold(8192)  # as the game does, once it has started
    for scene in ("starting", "code_entry"):  # what the tour imports of the game
        __import__("pocketmaze.game.scenes." + scene)
    before = used()
    from tests.support.bot import Bot
    from tests.support.tour import tour

    surplus -= used() - before  # the tour's own code is not the game's
    del ballast
    gc.collect()
    ballast = bytearray(surplus)
    least = 1 << 30
    for _ in tour(board, fresh_folder(folder)):
        gc.collect()
        least = min(least, gc.mem_free())
    # Again over the largest level, now that all the code is loaded and every level has a record.
    bot = Bot(board)
    bot.jump_to(999)
    bot.move(2)
    for way in (["HINT"], ["MAP"], ["HELP"], ["MAIN MENU", "LEVELS"], ["MAIN MENU", "2002 MAZES"]):
        bot.pause()
        bot.choose(*way)
        gc.collect()
        least = min(least, gc.mem_free())
        bot.game.go_home()
        bot.choose("RESUME")
    del ballast
    print(f"least free on any screen, of {kilobytes} KB\t{least / 1024:.1f} KB")


def largest_maze(folder):
    """Play 255x255 in fog, after every other screen has been loaded; then save and resume it."""
    gc.threshold(8192)  # as the game does, once it has started
    from tests.support.bot import Bot
    from tests.support.tour import tour

    board = Board()
    for _ in tour(board, fresh_folder(folder)):
        pass
    bot = Bot(board)
    bot.game.progress.paused = []
    choices = bot.game.progress.free_play
    choices.style, choices.width, choices.height, choices.fog = "winding", 255, 255, True
    bot.game.go_home()
    bot.choose("FREE PLAY", "PLAY")
    for way in (["HINT"], ["MAP"], ["MAIN MENU", "PLAY", "KEEP IT"]):
        bot.move()
        bot.pause()
        bot.choose(*way)
        bot.game.go_home()
        bot.game.progress.paused[0].walk = None if "PLAY" in way else bot.walk
        bot.choose("RESUME")
    gc.collect()
    print(f"free while playing 255x255\t{gc.mem_free() / 1024:.1f} KB")


def small_game():
    before = used()
    from pocketmaze_device.profile import PROFILE

    from pocketmaze_device.small_main import start

    game = start(PROFILE)
    game.wins = 99  # the finest maze
    game.new_maze()
    game.step()
    print(f"heap, code included\t{(used() - before) / 1024:.1f} KB")
