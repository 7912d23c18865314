"""The game's speed, on a board."""

import micropython

from pocketmaze.game.maze_levels import build_level
from pocketmaze.game.progress import INSIDE
from pocketmaze.game.setup import set_up
from pocketmaze.generators import generate
from tests.benchmarks.heap import Board, fresh_folder
from tests.benchmarks.stopwatch import clock
from tests.support.bot import Bot
from tests.support.wall_follower import follow_wall


def frames(folder):
    board = Board().start(fresh_folder(folder) + "/save")
    board.settle()
    bot, console = Bot(board), board.console
    for settings in (0, INSIDE):
        bot.game.progress.settings = settings
        bot.jump_to(73)
        _play_locked(board, bot)
    view, paints = console.view, []
    console.display.window = console.display.write = lambda *_: None
    for _ in range(200):
        follow_wall(bot.game.scene.runner)
        bot.game.scene.update(16, 0)
        view.status.update()
        view.status.note_all_shown()
        paints.append(clock(view.refresh, False) / 1000)
    mean = sum(paints) / len(paints)
    print(f"painting first person, with nothing sent\t{mean:.2f} ms\tworst {max(paints):.2f} ms")
    bot.game.scene.cover()
    bot.game.save()
    bot.game.scene.cover()
    print(f"saving a paused 63x31 maze\t{clock(bot.game.save) / 1000:.0f} ms")


def _play_locked(board, bot):
    for _ in range(120):  # time to finish loading
        board.step()
    micropython.heap_lock()
    try:
        for _ in range(100):
            follow_wall(bot.game.scene.runner)
            board.step()
    finally:
        micropython.heap_unlock()
    view = "in first person" if bot.game.scene.inside else "from above"
    print(f"100 frames {view} under heap_lock()\tno allocation")


def solving():
    par = hint = fog = 0
    for level in range(60, 66):
        style = ("classic", "winding", "uniform")[level % 3]
        hint += clock(set_up(generate(63, 31, level, style)).hint)
        par += clock(set_up, generate(63, 31, level, style + "-gems8" + "-key" * (level % 2)))
        fog += clock(build_level, 4 * level)
    print(f"a whole level in fog, with its explorer's par, 43x25\t{fog / 6000:.1f} ms")
    print(f"hiding a level's items and finding par, 63x31\t{par / 6000:.1f} ms")
    print(f"finding a hint as far as the exit, 63x31\t{hint / 6000:.1f} ms")
