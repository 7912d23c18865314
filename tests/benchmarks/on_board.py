"""The game's speed, on a board."""

import time

import micropython

from pocketmaze.game.campaign import plan_of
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
    moving, scrolling = [], []
    for level in (61, 62, 63):
        bot.jump_to(level)
        for _ in range(150):
            follow_wall(bot.game.scene.runner)
            view = console.view
            camera = view.camera_x, view.camera_y
            time.sleep_ms(12)
            took = clock(console.step)
            (moving if camera == (view.camera_x, view.camera_y) else scrolling).append(took)
    for name, times in (("movement", moving), ("scrolling", scrolling)):
        mean = sum(times) / len(times) / 1000
        print(f"a frame of {name}\t{mean:.2f} ms\tworst {max(times) / 1000:.1f} ms")
    micropython.heap_lock()
    try:
        for _ in range(100):
            follow_wall(bot.game.scene.runner)
            board.step()
    finally:
        micropython.heap_unlock()
    print("100 frames under heap_lock()\tno allocation")
    bot.game.scene.cover()
    bot.game.save()
    bot.game.scene.cover()
    print(f"saving a paused 63x31 maze\t{clock(bot.game.save) / 1000:.0f} ms")


def solving():
    par = hint = 0
    for level in range(60, 66):
        plan = plan_of(level)
        maze = generate(63, 31, plan.seed, plan.style)
        hint += clock(set_up(maze).hint)
        par += clock(set_up, maze, False, level, plan.gems, plan.key)
    print(f"hiding a level's items and finding par, 63x31\t{par / 6000:.1f} ms")
    print(f"finding a hint as far as the exit, 63x31\t{hint / 6000:.1f} ms")
