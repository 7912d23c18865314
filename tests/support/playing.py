"""Short ways to get a simulated board into a game."""

from pocketmaze import Maze
from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld

D_PAD, FOUR_BUTTONS, TWO_BUTTONS = "pico-ssd1306", "waveshare-1.44", "t-display"


def drawn(*rows):
    return Maze(len(rows[0]), len(rows), bytes(".#SE".index(block) for block in "".join(rows)))


def power_on(board=D_PAD, *, save=None, maze=None, mazes=None, **options):
    handheld = Handheld(load_profile(board), **options)
    handheld.start(save and str(save), mazes and str(mazes), maze)
    handheld.settle()
    return handheld


def go(handheld, scene, detail=None):
    """Jump to a scene, for tests that are not about the way there."""
    game = handheld.console.game
    game.interrupt(scene)
    game.go(scene, detail)
    handheld.settle()
    return game


def place(handheld):
    walk = handheld.console.game.walk
    return walk.x, walk.y
