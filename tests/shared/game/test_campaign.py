import hashlib
import itertools
import os

import pytest

from pocketmaze import Maze, solve
from pocketmaze.game.campaign import build_level, plan_of
from pocketmaze.game.progress import LAST_LEVEL
from pocketmaze.game.tiles import GEM, KEY, KIND
from pocketmaze_flash.profiles import load_profile
from tests.support.bot import DIRECTIONS
from tests.support.playing import FOUR_BUTTONS, TWO_BUTTONS, player


def items_of(world):
    return [block for block, tile in world.pieces.items() if tile in (GEM, KEY)]


def route_between(world, start, end):
    """A route that does not pass the exit, by the public solver."""
    blocks = bytearray(min(tile & KIND, 1) for tile in world.tiles)
    blocks[0], blocks[world.exit] = 0, 1
    blocks[start], blocks[end] = 2, 3
    return solve(Maze(world.width, world.height, blocks))


def test_every_level_fits_and_has_all_its_items_within_reach():
    for level in range(2, (LAST_LEVEL if os.environ.get("STRESS") else 120) + 1):
        world, plan = build_level(level).world, plan_of(level)
        assert len(world.tiles) <= 63 * 31
        assert len(items_of(world)) == plan.gems + plan.key or level in (316, 412)  # few dead ends
        assert all(route_between(world, 0, goal) for goal in [*items_of(world), world.exit])


@pytest.mark.parametrize("level", [3, 5, 8, 10, 15])
def test_par_is_the_shortest_tour_and_a_quarter(level):
    walk = build_level(level)
    world = walk.world
    shortest = min(
        sum(len(route_between(world, *leg)) for leg in itertools.pairwise((0, *order, world.exit)))
        for order in itertools.permutations(items_of(world))
    )
    assert walk.par == shortest + shortest // 4


def test_the_campaign_never_changes():
    digest = hashlib.sha256()
    for level in range(2, 101):
        walk = build_level(level)
        blocks = bytes({GEM: 0x08, KEY: 0x0C}.get(tile, tile & KIND) for tile in walk.world.tiles)
        digest.update(blocks + f"{walk.par} {walk.fog}".encode())
    assert digest.hexdigest()[:16] == "a370c6cd69f3f418"


@pytest.mark.parametrize("board", ["thumby", FOUR_BUTTONS, TWO_BUTTONS])
def test_a_bot_finishes_thirty_levels_with_only_the_buttons(micropython, board):
    printed = micropython(f"""
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
handheld = Handheld({load_profile(board)!r}, count_only=True)
records = handheld.start().game.progress.records
Bot(handheld).play_campaign(30)
print(*[records.best(level + 1).stars for level in range(len(records))])
""")
    stars = [int(word) for word in printed.split()]
    assert len(stars) == 30
    assert min(stars) >= 2  # every gem and no hint; going for the nearest gem can miss par


def hinted(walk):
    return set(walk.hinted_blocks())


def test_one_press_goes_from_power_on_to_playing():
    bot = player()
    bot.handheld.tap("a")
    assert (bot.playing, bot.walk.level) == (True, 1)


def test_a_hint_shows_the_way_and_costs_a_star_and_the_best_result_is_kept():
    bot = player()
    records, walk = bot.game.progress.records, bot.jump_to(1)
    bot.pause()
    bot.choose("HINT")
    assert len(hinted(walk)) == 19
    assert {9, 53} <= hinted(walk)
    bot.finish()
    assert records.best(1).stars == bot.game.scene.stars == 2
    bot.choose("PLAY AGAIN")
    bot.finish()
    record = vars(records.best(1))
    assert (record["stars"], record["steps"]) == (3, 19)
    bot.choose("PLAY AGAIN")
    for _ in range(3):
        bot.handheld.tap("down")
        bot.handheld.tap("left")
    bot.finish()
    assert (bot.game.scene.stars, vars(records.best(1))) == (2, record)


def test_a_search_leaves_earlier_hints_in_place():
    walk = build_level(8)
    walk.hint()
    first = hinted(walk)
    walk.world.mole.block = items_of(walk.world)[0]
    walk.hint()
    assert hinted(walk) > first


def test_gems_left_behind_cost_a_star():
    bot = player()
    world = bot.jump_to(5).world
    while bot.playing:
        bot.handheld.tap(DIRECTIONS[route_between(world, world.mole.block, world.exit)[0]])
    assert (world.gems, bot.game.scene.stars) == (2, 2)
