import hashlib
import itertools
import os
import random

import pytest

from pocketmaze import Maze, solve
from pocketmaze.codes import from_code
from pocketmaze.extras import split_style
from pocketmaze.game.maze_levels import build_level, maze_of
from pocketmaze.game.progress import LAST_LEVEL
from pocketmaze.game.setup import set_up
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


def without_fog(level):
    return set_up(from_code(maze_of(level).code.replace("-fog", "")), level)


def test_every_level_fits_and_has_all_its_items_within_reach():
    for level in range(2, (LAST_LEVEL if os.environ.get("STRESS") else 120) + 1):
        world = build_level(level).world
        _, plan = split_style(world.maze.recipe[0])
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


def test_the_mazes_never_change():
    digest = hashlib.sha256()
    for level in range(2, 101):
        walk = build_level(level)
        blocks = bytes({GEM: 0x08, KEY: 0x0C}.get(tile, tile & KIND) for tile in walk.world.tiles)
        digest.update(blocks + f"{without_fog(level).par} {walk.fog}".encode())
    assert digest.hexdigest()[:16] == "a370c6cd69f3f418"


@pytest.mark.parametrize("board", ["thumby", FOUR_BUTTONS, TWO_BUTTONS])
def test_a_bot_finishes_the_first_levels_with_only_the_buttons(micropython, board):
    levels = 30 if os.environ.get("STRESS") else 12  # by the twelfth it has met every kind
    printed = micropython(f"""
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
handheld = Handheld({load_profile(board)!r}, count_only=True)
records = handheld.start().game.progress.records
Bot(handheld).play_mazes({levels})
print(*[records.best(level + 1).stars for level in range(len(records))])
""")
    assert printed.split() == ["3"] * levels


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
    walk.world.mole.block = walk.world.exit - walk.world.width
    walk.hint()
    assert hinted(walk) > first


def test_gems_left_behind_cost_a_star():
    bot = player()
    world = bot.jump_to(5).world
    while bot.playing:
        bot.handheld.tap(DIRECTIONS[route_between(world, world.mole.block, world.exit)[0]])
    assert (world.gems, bot.game.scene.stars) == (2, 2)


@pytest.mark.parametrize("level", [5, 8, 10, 15, 31, 63, 99])
def test_following_hints_is_a_shortest_walk_and_costs_one_star(level):
    walk = without_fog(level)
    while not walk.world.won:
        walk.hint()
        for direction in walk.way_on():
            assert walk.move(direction)
    assert (walk.world.moves * 5 // 4, walk.world.gems, walk.stars) == (walk.par, 0, 2)


def test_a_hint_button_asks_before_it_costs_a_star_and_only_then():
    bot = player("waveshare-1.3", count_only=True)
    walk = bot.jump_to(8)
    for button in ("y", "a"):
        bot.handheld.tap(button)
    assert (bot.playing, walk.hints) == (True, 0)
    bot.handheld.tap("y")
    bot.choose("SHOW A HINT")
    bot.handheld.tap("y")
    assert (bot.playing, walk.hints) == (True, 2)


def test_the_win_says_why_each_star_went_and_best_only_beside_a_better_time():
    bot = player()

    def win(hint, wait_ms):
        walk = bot.jump_to(1)
        if hint:
            bot.game.scene.hint()
        bot.move()
        walk.ms += wait_ms
        bot.finish()
        return " ".join(bot.game.scene.lines)

    assert "LOST *: HINT USED" in win(True, 0)
    assert "BEST" not in win(False, 9000)  # more stars, but slower
    assert "BEST" not in win(True, 0)  # quicker, but it is not the record
    assert "BEST" in win(False, 5000)
    walk = bot.jump_to(5)
    walk.world.moves = walk.par
    while bot.playing:
        bot.handheld.tap(
            DIRECTIONS[route_between(walk.world, walk.world.mole.block, walk.world.exit)[0]]
        )
    assert bot.game.scene.lines[:2] == ["LOST *: GEMS LEFT", "LOST *: OVER PAR"]


def explore(walk, chance):
    """Keep stepping toward the nearest item or edge of the fog, with ties left to chance."""
    world = walk.world
    while not world.won:
        routes, is_done = {world.mole.block: None}, not (world.gems or world.locked)
        waiting = [world.mole.block]
        for block in waiting:
            sides = [(way, world.beside(block, way)) for way in chance.sample(range(4), 4)]
            sides = [(way, beside) for way, beside in sides if beside >= 0]
            is_edge = any(not walk.can_see(beside) for _, beside in sides)
            if is_edge or world.tiles[block] in (GEM, KEY) or block == world.exit:
                break
            for way, beside in sides:
                is_open = world.tiles[beside] & KIND != 1 and (is_done or beside != world.exit)
                if is_open and beside not in routes:
                    routes[beside] = way if routes[block] is None else routes[block]
                    waiting.append(beside)
        assert walk.move(routes[block])
    return world.moves


@pytest.mark.parametrize("level", [11, *range(12, 100, 8)])
def test_par_in_fog_is_fair_to_an_explorer_who_sees_only_what_the_player_sees(level):
    par = build_level(level).par
    steps = explore(build_level(level), random.Random(level))
    paths = sum(tile & KIND != 1 for tile in build_level(level).world.tiles)
    assert max(steps, without_fog(level).par) <= par <= 2.5 * paths
