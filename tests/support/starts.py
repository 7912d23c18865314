"""Short cuts to every scene and puzzle piece, whatever was played before. They run on MicroPython.

Each of `STARTS` takes a game that is at its title, and leaves it where random presses should begin.
"""

import random

from pocketmaze import solve
from pocketmaze.game.controls import MAP, MENU
from pocketmaze.game.pieces import BY_WORLD
from pocketmaze.game.progress import INSIDE, LAST_PUZZLE, WORLD_SIZE
from pocketmaze.game.scenes.starting import ReplaceQuestion, begin, build_maze_level, build_puzzle

PIECES = [piece for pieces in BY_WORLD for piece in pieces]
_ALL_BUT_THE_LAST_WON = b"\1\x9f\0\x40\0" * (LAST_PUZZLE - 1)


def pieces_at(walk):
    """Return the names of the pieces that the mole is on or beside. The fox is met from afar."""
    world = walk.world
    here = world.mole.block
    near = [world.pieces.get(world.beside(here, way)) for way in range(4)]
    near.append(world.pieces.get(here))
    return [one.name for one in PIECES if (world.fox if one.letter == "F" else one.picture in near)]


def _way(*steps):
    """Return a start that takes each step: a menu's label, an action, or a function of the game.

    Asked whether to replace a paused maze, it does.
    """

    def start(game):
        for step in steps:
            if isinstance(step, str):
                assert game.scene.choose(step), (step, type(game.scene))
                if isinstance(game.scene, ReplaceQuestion):
                    game.scene.choose("REPLACE IT")
            elif isinstance(step, int):
                game.scene.act(step)
            else:
                step(game)

    return start


def _play(game, walk):
    begin(game, lambda: walk, game.progress.paused_in(walk.mode))


def _maze(game):
    """One of the 999 that has been begun. By the twelfth there are gems, a key and fog."""
    walk = build_maze_level(random.randint(2, 12))
    walk.move(walk.way_on()[0])
    _play(game, walk)


def _best_move(walk):
    walk.move(walk.puzzle.best_move(walk.places[walk.best_moves]))


def _puzzle(game):
    walk = build_puzzle(game, random.randint(2, LAST_PUZZLE))
    _best_move(walk)
    _play(game, walk)


def _beside(piece):
    """Return a start in a level of the piece's own world, as far on as where it is first met."""
    first = [piece in pieces for pieces in BY_WORLD].index(True) * WORLD_SIZE + 1

    def start(game):
        offset = random.randrange(WORLD_SIZE)
        for number in range(WORLD_SIZE):
            walk = build_puzzle(game, first + (offset + number) % WORLD_SIZE)
            while not walk.world.won:
                if piece.name in pieces_at(walk):
                    return _play(game, walk)
                _best_move(walk)
        raise AssertionError("no best route passes a " + piece.name)

    return start


def _open_the_worlds(game):
    game.progress.campaign.packed = bytearray(_ALL_BUT_THE_LAST_WON)


def _the_last_puzzle_won(game):
    _open_the_worlds(game)
    walk = build_puzzle(game, LAST_PUZZLE)
    while not walk.world.won:
        _best_move(walk)
    _play(game, walk)
    game.scene.update(0, 0)


def _caught(game):
    walk = build_puzzle(game, LAST_PUZZLE)
    while not walk.world.caught:
        if not walk.move(random.randrange(4)):
            walk.restart()
    _play(game, walk)
    while game.scene.paused:
        game.scene.update(100, 0)


def _win(game):
    walk = game.scene.walk
    for move in solve(walk.world.maze):
        walk.move(move)
    game.scene.update(0, 0)


def _free_play(style, loops=0, fog=False):
    def choose(game):
        choices = game.progress.free_play
        choices.style, choices.loops, choices.width, choices.height = style, loops, 15, 9
        choices.gems, choices.key = random.choice(((0, False), (3, True)))
        choices.fog = fog

    return _way(choose, "FREE PLAY", "PLAY")


def _from_inside(game):
    game.progress.settings |= INSIDE


def _scatter(game):
    """Fill a draft with pieces, side by side as no designer would have them."""
    draft = game.scene.draft
    letters = [piece.letter for piece in PIECES if piece.letter != "1"] + list("#$K....")
    blocks = list(range(1, len(draft.letters) - 1))
    for letter in ["1", "1"] + [random.choice(letters) for _ in range(len(blocks) - 2)]:
        draft.place(blocks.pop(random.randrange(len(blocks))), ord(letter))
    game.save()


def _the_last_item(game):
    game.scene.choose(game.scene.items[-1].label)


def _the_first_item(game):
    game.scene.choose(game.scene.items[0].label)


def _leave(game):
    game.scene.suspend()
    game.go_home()


def _try_it(game):
    game.scene.try_it()


_two_paused = _way(_maze, _leave, _puzzle, _leave, "PAUSED MAZES")
_blank = _way(_open_the_worlds, "BUILD A LEVEL", "BLANK")
_built = _way(_blank, _try_it, _win, "MY MAZES")

STARTS = [
    _way(),
    _way("WORLD MAP"),
    _way(_open_the_worlds, "WORLD MAP", _the_last_item),
    _way("999 MAZES"),
    _way("999 MAZES", "LEVELS"),
    _way("PLAYERS"),
    _way("SETTINGS"),
    _way("HELP"),
    _way("2002 MAZES"),
    lambda game: game.adjustment and game.adjustment.action(),
    # Mazes.
    _maze,
    _way(_from_inside, _maze),
    _way(_maze, MENU),
    _way(_maze, MAP),
    _way(_maze, MENU, "MAZE CODE"),
    _way(_maze, _leave, "999 MAZES", lambda game: game.scene.choose("PLAY")),
    _way(lambda game: _play(game, build_maze_level(1)), _win),
    _two_paused,
    _way(_two_paused, _the_last_item),
    # Free play.
    _way("FREE PLAY"),
    _way("FREE PLAY", "SEED"),
    _way("FREE PLAY", "ENTER A CODE"),
    _way("FREE PLAY", "ENTER A CODE", _the_first_item),
    _free_play("rooms"),
    _free_play("winding", loops=50),
    _free_play("classic", fog=True),
    # The time attack.
    _way("TIME ATTACK"),
    _way("TIME ATTACK", "START"),
    _way("TIME ATTACK", "START", _win, MENU, "GIVE UP"),
    # Puzzles.
    _caught,
    _way(_the_last_puzzle_won, "GO HOME"),
    # The editor.
    _way(_blank, _scatter, _leave, "BUILD A LEVEL"),
    _way("BUILD A LEVEL", "SIZE", "SIZE", "FROM A MAZE"),
    _way(_blank, _scatter),
    _way(_blank, MAP),
    _way(_blank, _scatter, MENU),
    _way(_blank, MENU, "HOW TO BUILD"),
    _way(_blank, _scatter, _try_it),
    _way(_blank, _try_it, _win),
    _way(_built, _leave, "MY MAZES"),
    _built,
    _way(_built, "PLAY"),
    _way(_built, "EDIT"),
    _way(_built, "DELETE"),
    _way(_built, "DELETE", "DELETE IT"),
] + [_beside(piece) for piece in PIECES]
