"""The rules, with no screen and no time."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketmaze import DOWN, LEFT, RIGHT, UP
from pocketmaze.game import world
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.game.world import WAIT

MOVES = {"U": UP, "L": LEFT, "D": DOWN, "R": RIGHT, "W": WAIT}


def make(*rows):
    return Puzzle(len(rows[0]), "".join(rows).upper().encode()).make_world()


def play(level, moves):
    """Return which of the moves could be made."""
    return "".join(move if level.move(MOVES[move]) else "-" for move in moves)


def snapshot(level):
    places = [actor.block for actor in level.actors]
    return bytes(level.tiles), places, level.gems, level.keys, level.moves


@pytest.mark.parametrize(
    ("rows", "moves", "made", "block"),
    [
        pytest.param(["S.#E"], "ULDRR", "---R-", 1, id="walls and edges stop the mole"),
        pytest.param(["KSDDE"], "RLRRR", "-LRR-", 2, id="a key opens one door"),
        pytest.param(["S1#1.E"], "RRL", "RRL", 1, id="a molehill leads to its twin"),
        pytest.param(["S~~~.E"], "R", "R", 4, id="ice slides on to something else"),
        pytest.param(["S~~#E"], "RR", "R-", 2, id="or until the way is shut"),
        pytest.param(["KS~D.E"], "LRR", "LRR", 3, id="a slide opens a door"),
        pytest.param(["S>.E"], "RRL", "RR-", 2, id="a track is not entered against its arrow"),
        pytest.param(["S>.E"], "RL", "RL", 0, id="but is left any way"),
        pytest.param(["S:.E"], "RRL", "RR-", 2, id="earth caves in"),
        pytest.param(["]/S[E"], "RLLRR", "-L-RR", 3, id="a lever swaps the gates"),
        pytest.param(["SE."], "RR", "R-", 1, id="nothing follows a win"),
        pytest.param(["S~F~.E"], "RR", "R-", 2, id="a slide ends at the fox"),
    ],
)
def test_the_pieces_follow_their_rules(rows, moves, made, block):
    level = make(*rows)
    assert (play(level, moves), level.mole.block) == (made, block)


@pytest.mark.parametrize(
    ("rows", "block", "caught"),
    [
        pytest.param(["S...F", "....E"], 2, False, id="it takes two steps"),
        pytest.param(["S..", "..F", "#.E"], 3, False, id="across first"),
        pytest.param(["S..", ".#F", "#.E"], 1, False, id="or else up or down"),
        pytest.param(["S#F", "..E"], 2, False, id="or else it stays"),
        pytest.param(["SEF"], 2, False, id="the exit stops it"),
        pytest.param(["S[F", "#DE"], 2, False, id="and so does a shut gate"),
        pytest.param(["S>FE"], 0, True, id="but no other piece"),
    ],
)
def test_the_fox_chases_the_mole(rows, block, caught):
    level = make(*rows)
    play(level, "W")
    assert (level.fox.block, level.caught) == (block, caught)


def test_a_move_reports_what_happened_in_order():
    level = make("S:~~$.#F", "#######E")
    play(level, "RR")
    events = list(zip(level.event_kinds, level.event_blocks))[: level.event_count]
    assert events == [(world.CAVED_IN, 1), (world.STEPPED, 2), (world.SLID, 4), (world.TOOK_GEM, 4)]
    assert level.gems == 0


@given(
    st.permutations("SEF11KKDD$$~~~~::://[]^<v>##" + "." * 8),
    st.text("ULDRW", max_size=40),
)
def test_undo_goes_back_through_every_state_and_restart_to_the_first(letters, moves):
    level = make(*("".join(letters[start : start + 6]) for start in range(0, 36, 6)))
    states = [snapshot(level)]
    states += [snapshot(level) for move in moves if level.move(MOVES[move])]
    for state in states[-2::-1]:
        assert level.undo()
        assert snapshot(level) == state
    assert not level.undo()
    play(level, moves)
    level.restart()
    assert snapshot(level) == states[0]


def test_undo_has_no_limit():
    level = make("S.#E")
    play(level, "RL" * 5000)
    assert sum(iter(level.undo, False)) == 10000


def test_with_no_memory_left_play_goes_on_and_the_latest_moves_can_be_undone(micropython):
    printed = micropython("""
import micropython
from pocketmaze import Maze
from pocketmaze.game.world import World
level = World(Maze(300, 1, b"\\2" + bytes(298) + b"\\3"))
def walk():
    micropython.heap_lock()
    for move in range(5000):
        level.move(1 if move & 1 else 3)
    micropython.heap_unlock()
walk()
undone = 0
while level.undo():
    undone += 1
print(700 < undone < 5000, level.moves + undone, level.mole.block == level.moves & 1)
""")
    assert printed.split() == ["True", "5000", "True"]
