"""The game's memory, on a board. The game is imported inside each function, to be counted."""

import gc
import os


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
        self.console.rest(self.console.step())
        if self.console.starved or getattr(self.console.game.store, "ran_short", False):
            raise MemoryError(type(self.console.game.stack[-2]).__name__)

    def settle(self):
        self.step()
        while self.console.busy:
            self.step()

    get_ready = settle

    def advance(self, ms):
        for _ in range(ms // 16):
            self.step()

    def tap(self, name):
        self.console.buttons.put(self.console.game.controls.actions[name])
        self.settle()

    def hold(self, name, ms):
        from pocketmaze.game.controls import MENU

        self.console.buttons.put(self.console.game.scene.holds().get(name, MENU))
        self.settle()


def fresh_folder(folder):
    name = f"{folder}/{len(os.listdir(folder))}"  # noqa: PTH208
    os.mkdir(name)  # noqa: PTH102
    return name


def first_level(folder, kilobytes=None):
    """With `kilobytes`, the game has only that much heap, and so preloads nothing."""
    gc.collect()
    ballast = bytearray(gc.mem_free() - kilobytes * 1024 if kilobytes else 0)
    before = used()
    board = Board().start(fresh_folder(folder) + "/save")
    for _ in range(100):  # a player who looks at the title first
        board.step()
    board.console.game.scene.play()
    board.settle()
    within = f", of {kilobytes} KB" if kilobytes else ""
    print(f"heap in the first level, code included{within}\t{(used() - before) / 1024:.1f} KB")
    return ballast


def leave_only(kilobytes):
    """Return ballast that leaves the game this much heap, beside the code of `Bot` and `tour`."""
    gc.collect()
    surplus = gc.mem_free() - kilobytes * 1024
    ballast = bytearray(surplus)
    gc.threshold(8192)  # as the game does in a small heap
    for scene in ("starting", "code_entry"):  # what those import of the game
        __import__("pocketmaze.game.scenes." + scene)
    before = used()
    __import__("tests.support.tour")
    surplus -= used() - before
    del ballast
    gc.collect()
    return bytearray(surplus)


def least_free(screens):
    least = 1 << 29
    for _ in screens:  # not min(), for a Pico's stack has no room for a generator more
        gc.collect()
        least = min(least, gc.mem_free())
    return least / 1024


def largest_level(folder, kilobytes, settings):
    """Play a 63x31 level, with a hint, its map, the pause menu and a save."""
    ballast = leave_only(kilobytes)
    from tests.support.bot import Bot

    def screens():
        bot = Bot(Board().start(fresh_folder(folder) + "/save"))
        bot.handheld.settle()
        bot.game.progress.settings = settings
        bot.jump_to(61)
        for label in ("HINT", "MAP"):
            yield bot.move()
            yield bot.pause()
            yield bot.choose(label)

    view = "in first person" if settings else "from above"
    print(f"least free in a 63x31 level {view}, of {kilobytes} KB\t{least_free(screens()):.1f} KB")
    return ballast


def whole_campaign(folder, kilobytes):
    """Win the last level of each world, with a hint and the map, and see the ending."""
    ballast = leave_only(kilobytes)
    from tests.support.bot import Bot

    def screens():
        bot = Bot(Board().start(fresh_folder(folder) + "/save"))
        bot.handheld.settle()
        bot.choose("WORLD MAP", "THE CELLAR")
        for level in range(10, 61, 10):
            walk = bot.jump_to_puzzle(level)
            for label in ("MAP", "HINT"):
                bot.pause()
                yield bot.choose(label)
                if not bot.playing:
                    bot.back()
            for move in walk.puzzle.best_route():
                walk.move(move)
            yield bot.handheld.settle()
        yield bot.choose("GO HOME")

    print(f"least free in the campaign, of {kilobytes} KB\t{least_free(screens()):.1f} KB")
    return ballast


def editor(folder, kilobytes):
    """Build the largest level from a maze, choose a piece, try it and win it."""
    ballast = leave_only(kilobytes)
    from pocketmaze import solve
    from pocketmaze.game.controls import MENU
    from tests.support.bot import Bot

    def screens():
        home = fresh_folder(folder)
        bot = Bot(Board().start(home + "/save", home))
        bot.handheld.settle()
        yield bot.choose("BUILD A LEVEL", "SIZE", "SIZE", "FROM A MAZE")
        for way in (("WHAT TO PLACE", "GEM"), ("TRY IT",)):
            bot.game.scene.act(MENU)
            bot.handheld.settle()
            yield bot.choose(*way)
        walk = bot.game.scene.walk
        for move in solve(walk.world.maze):
            walk.move(move)
        yield bot.handheld.settle()
        yield bot.choose("MY MAZES")

    print(f"least free in the editor, of {kilobytes} KB\t{least_free(screens()):.1f} KB")
    return ballast


def every_screen(folder, kilobytes):
    """Visit every screen in one sitting, so that all the code is loaded, with every level won."""
    ballast = leave_only(kilobytes)
    from tests.support.tour import tour

    least = least_free(tour(Board(), fresh_folder(folder)))
    print(f"least free on any screen, of {kilobytes} KB\t{least:.1f} KB")
    return ballast


def largest_maze(folder, side, fog, afresh=False):
    """Play a square maze, once all that is preloaded is in; then save and resume it.

    `afresh` preloads nothing, as after the reset that a full heap brings.
    """
    board = Board().start(fresh_folder(folder) + "/save")
    board.console.is_second_start = afresh
    board.console.game.progress.records.packed.extend(b"\3\1\0\1\0")
    for _ in range(120):
        board.step()
    from tests.support.bot import Bot

    bot = Bot(board)
    choices = bot.game.progress.free_play
    choices.style, choices.width, choices.height, choices.fog = "winding", side, side, fog
    bot.game.go_home()
    bot.choose("FREE PLAY", "PLAY")
    for way in (["HINT"], ["MAP"], ["MAIN MENU", "FREE PLAY", "PLAY", "KEEP IT"]):
        bot.move()
        bot.pause()
        bot.choose(*way)
        bot.game.go_home()
        bot.game.progress.paused[0].walk = None if "PLAY" in way else bot.walk
        bot.choose("RESUME")
    gc.collect()
    how = " in fog" * fog + ", afresh" * afresh
    print(f"free while playing {side}x{side}{how}\t{gc.mem_free() / 1024:.1f} KB")


def small_game():
    before = used()
    from pocketmaze_device.profile import PROFILE

    from pocketmaze_device.small_main import start

    game = start(PROFILE)
    game.wins = 99  # the finest maze
    game.new_maze()
    game.step()
    print(f"heap, code included\t{(used() - before) / 1024:.1f} KB")
