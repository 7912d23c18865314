"""Short ways to get a simulated board into a game."""

from pocketmaze import Maze
from pocketmaze.game.controls import Controls
from pocketmaze_device import control_names, picture_size, plays_small_game
from pocketmaze_flash.profiles import board_names, load_profile
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot

D_PAD, FOUR_BUTTONS, TWO_BUTTONS = "pico-ssd1306", "waveshare-1.44", "t-display"


def _as_played(profile):
    """What makes a board look or play differently. Each board's wiring has tests of its own."""
    kind = [bool(profile[field]) for field in ("stick", "tilt", "touch", "labels")]
    return *picture_size(profile), *kind, Controls(control_names(profile)).scheme


_FULL_GAME = [
    profile for profile in map(load_profile, board_names()) if not plays_small_game(profile)
]
DISTINCT_BOARDS = sorted({_as_played(profile): profile["name"] for profile in _FULL_GAME}.values())


def drawn(*rows):
    return Maze(len(rows[0]), len(rows), bytes(".#SE".index(block) for block in "".join(rows)))


def power_on(board=D_PAD, *, save=None, maze=None, mazes=None, **options):
    handheld = Handheld(load_profile(board), **options)
    handheld.start(save and str(save), mazes and str(mazes), maze)
    handheld.get_ready()
    return handheld


def player(board=D_PAD, **options):
    return Bot(power_on(board, **options))


def state_of(walk):
    """All that a player would miss of a walk."""
    world = walk.world
    return {
        "maze": (world.width, world.height, world.maze.code, bytes(world.tiles), world.pieces),
        "actors": [vars(actor) for actor in world.actors],
        "counts": (world.moves, world.gems, world.keys, walk.hints, walk.ms, walk.par),
        "kind": (walk.level, walk.fog),
        "marks": (bytes(walk.trail.bits), bytes(walk.seen.bits), walk.hinted_blocks()),
        "journal": [world.journal.at(index) for index in range(world.journal.length)],
    }
