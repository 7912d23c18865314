import hashlib
import itertools
import os

import pytest

from pocketmaze import Maze, generate, solve
from pocketmaze.game.campaign import plan
from pocketmaze.game.records import LAST_LEVEL, best
from pocketmaze.game.setup import set_up
from pocketmaze.game.walk import HINT, KIND
from pocketmaze_flash.profiles import load_profile
from tests.support.bot import Bot
from tests.support.playing import FOUR_BUTTONS, TWO_BUTTONS, go, power_on


def build(level):
    style, width, height, seed, gems, key, fog, _ = plan(level)
    return set_up(generate(width, height, seed, style), level, gems, key, fog)


def steps_between(walk, start, end):
    """The distance without passing the exit, by the public solver."""
    blocks = bytearray(min(state & KIND, 1) for state in walk.maze.data)
    blocks[0], blocks[walk.exit] = 0, 1
    blocks[start], blocks[end] = 2, 3
    return len(solve(Maze(walk.maze.width, walk.maze.height, blocks)))


def test_every_level_fits_and_has_all_its_items_within_reach():
    for level in range(2, (LAST_LEVEL if os.environ.get("STRESS") else 120) + 1):
        walk = build(level)
        gems, key = plan(level)[4:6]
        assert len(walk.maze.data) <= 63 * 31
        assert len(set(walk.items)) == gems + key or level in (316, 412)  # short of dead ends
        assert all(steps_between(walk, 0, goal) for goal in [*walk.items, walk.exit])


@pytest.mark.parametrize("level", [3, 5, 8, 10, 15])
def test_par_is_the_shortest_tour_and_a_quarter(level):
    walk = build(level)
    shortest = min(
        sum(steps_between(walk, *leg) for leg in itertools.pairwise((0, *order, walk.exit)))
        for order in itertools.permutations(walk.items)
    )
    assert walk.par == shortest + shortest // 4


def test_the_campaign_never_changes():
    digest = hashlib.sha256()
    for level in range(2, 101):
        walk = build(level)
        digest.update(walk.maze.data + f"{walk.par} {walk.fog}".encode())
    assert digest.hexdigest()[:16] == "a370c6cd69f3f418"


@pytest.mark.parametrize("board", ["thumby", FOUR_BUTTONS, TWO_BUTTONS])
def test_a_bot_finishes_thirty_levels_with_only_the_buttons(micropython, board):
    printed = micropython(f"""
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
handheld = Handheld({load_profile(board)!r}, count_only=True)
game = handheld.start().game
Bot(handheld).play_campaign(30)
print(*list(game.records)[::5])
""")
    stars = [int(word) for word in printed.split()]
    assert len(stars) == 30
    assert min(stars) >= 2  # every gem and no hint; going for the nearest gem can miss par


def test_one_press_goes_from_power_on_to_playing():
    handheld = power_on()
    handheld.tap("a")
    assert handheld.console.game.mole.walk.level == 1


def test_a_hint_shows_the_way_and_costs_a_star_and_the_best_result_is_kept():
    handheld = power_on()
    bot, game = Bot(handheld), go(handheld, "begin", 1)
    bot.pause()
    bot.choose("HINT")
    hinted = [block for block, state in enumerate(game.walk.maze.data) if state & HINT]
    assert len(hinted) == 19
    assert {9, 53} <= set(hinted)
    bot.finish()
    assert best(game.records, 1)[0] == game.page.stars == 2
    bot.choose("PLAY AGAIN")
    bot.finish()
    record = best(game.records, 1)
    assert record[::2] == (3, 19)
    bot.choose("PLAY AGAIN")
    for _ in range(3):
        handheld.tap("down")
        handheld.tap("left")
    bot.finish()
    assert (game.page.stars, best(game.records, 1)) == (2, record)


def test_gems_left_behind_cost_a_star():
    handheld = power_on()
    game = go(handheld, "begin", 5)
    walk = game.walk
    while game.mole:
        clean = Maze(15, 11, bytes(state & KIND for state in walk.maze.data))
        clean.data[0] = 0
        clean.data[walk.y * 15 + walk.x] = 2
        handheld.tap(("up", "left", "down", "right")[solve(clean)[0]])
    assert (len(walk.items), game.page.stars) == (2, 2)
