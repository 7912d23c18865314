import hashlib
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketmaze import ENTRANCE, EXIT, PATH, STYLES, WALL, Maze, generate, solve
from pocketmaze.codes import from_code, parse_code
from pocketmaze.digging import dig
from pocketmaze.tutorial import hand_made
from tests.benchmarks.baselines import literal_classic
from tests.support.playing import drawn

SEEDS = st.integers(-(2**63), 2**63 - 1)
PINNED = (*STYLES, "classic-loops20", "winding-loops100")


def vectors(style):
    lines = Path(__file__).with_name(f"{style}_vectors.txt").read_text().splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return [(int(width), int(height), int(seed), digest) for width, height, seed, digest in rows]


def neighbours(maze, block):
    y, x = divmod(block, maze.width)
    beside = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    inside = [y * maze.width + x for x, y in beside if 0 <= x < maze.width and 0 <= y < maze.height]
    return [other for other in inside if maze.data[other] != WALL]


def assert_perfect(maze):
    kinds = Counter(maze.data)
    assert len(maze.data) == maze.width * maze.height
    assert set(kinds) <= {PATH, WALL, ENTRANCE, EXIT}
    assert kinds[ENTRANCE] == kinds[EXIT] == 1
    reached, waiting, ends = {0}, [0], 0
    while waiting:
        beside = neighbours(maze, waiting.pop())
        ends += len(beside)
        waiting += set(beside) - reached
        reached.update(beside)
    assert len(reached) == len(maze.data) - kinds[WALL], "a path is cut off"
    assert ends == 2 * (len(reached) - 1), "there is a loop"


@pytest.mark.parametrize("style", PINNED)
def test_a_code_gives_the_same_maze_for_ever(style):
    for width, height, seed, digest in vectors(style):
        data = generate(width, height, seed, style).data
        assert hashlib.sha256(data).hexdigest()[:16] == digest, (width, height, seed)


@pytest.mark.parametrize("style", PINNED)
def test_micropython_makes_the_same_mazes(micropython, style):
    printed = micropython(
        "import hashlib, binascii\nfrom pocketmaze import generate\n"
        f"for width, height, seed, _ in {vectors(style)}:\n"
        f"    data = generate(width, height, seed, {style!r}).data\n"
        "    print(binascii.hexlify(hashlib.sha256(data).digest()[:8]).decode())"
    )
    assert printed.split() == [digest for *_, digest in vectors(style)]


@given(st.integers(1, 14), st.integers(2, 14), SEEDS)
def test_classic_matches_a_literal_port_of_the_tutorial(width, height, seed):
    assert generate(width, height, seed, "classic").data == literal_classic(width, height, seed)


@pytest.mark.parametrize("style", STYLES)
def test_every_small_size_and_the_thinnest_are_perfect(style):
    sizes = [(w, h) for w in range(1, 11) for h in range(1, 11)][1:]
    for width, height in [*sizes, (1023, 1), (1, 1023), (2, 1022), (1022, 3)]:
        maze = generate(width, height, width * 31 + height, style)
        assert (maze.width, maze.height) == (width, height)
        assert_perfect(maze)


@given(st.sampled_from(STYLES), st.integers(2, 60), st.integers(1, 60), SEEDS)
def test_any_size_and_seed_is_perfect(style, width, height, seed):
    assert_perfect(generate(width, height, seed, style))


@pytest.mark.parametrize("style", ["winding", "uniform", "rooms"])
def test_even_sizes_reach_every_edge(style):
    maze = generate(20, 10, 1, style)
    assert maze.data[19::20].count(WALL) <= 5
    assert maze.data[-20:].count(WALL) <= 10


@pytest.mark.parametrize(("style", "published"), [("winding", 0.10), ("uniform", 0.29)])
def test_dead_ends_are_near_the_published_share(style, published):
    maze = generate(199, 199, 1, style)
    cells = [y * 199 + x for y in range(0, 199, 2) for x in range(0, 199, 2)]
    share = sum(len(neighbours(maze, cell)) == 1 for cell in cells) / len(cells)
    assert share == pytest.approx(published, abs=0.012)


def test_uniform_makes_every_maze_about_equally_often():
    counts = Counter(bytes(generate(5, 3, seed, "uniform").data) for seed in range(3000))
    assert len(counts) == 15  # the spanning trees of a 3×2 grid
    chi_squared = sum((count - 200) ** 2 / 200 for count in counts.values())
    assert chi_squared < 36  # 14 degrees of freedom, p = 0.001


@pytest.mark.parametrize("style", ["winding", "uniform"])
def test_neighbouring_seeds_give_unrelated_mazes(style):
    for seed in range(20):
        one, other = (generate(63, 31, seed + step, style).data for step in (0, 1))
        differing = sum(one[block] != other[block] for block in range(1, len(one), 2))
        assert 0.42 < differing / (len(one) // 2) < 0.58


@pytest.mark.parametrize("style", STYLES)
def test_generating_again_reuses_the_array(style):
    maze = generate(12, 9, 1, "classic")
    data = maze.data
    assert generate(9, 12, 5, style, into=maze) is maze
    assert maze.data is data
    assert (maze.data, maze.code) == (generate(9, 12, 5, style).data, f"{style}:9x12:5")
    assert generate(4, 4, 5, style, into=maze).data == generate(4, 4, 5, style).data


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((1, 1), "1 to 1023"),
        ((0, 5), "1 to 1023"),
        ((5, 1024), "1 to 1023"),
        ((5.0, 5), "whole numbers"),
        ((True, 5), "whole numbers"),
        ((5, 5, 2**63), "seed must"),
        ((5, 5, "1"), "seed must"),
        ((5, 5, 1, "cells"), "classic, winding, uniform, rooms"),
        ((5, 5, 1, "rooms", None, 101), "loops must"),
        ((5, 5, 1, "rooms", None, 0.2), "loops must"),
        ((5, 5, 1, "rooms-loops020"), "-loops1 to 100"),
        ((5, 5, 1, "rooms-gems10"), "-gems1 to 9"),
    ],
)
def test_bad_arguments_are_told_what_is_allowed(arguments, said):
    with pytest.raises(ValueError, match=said):
        generate(*arguments)


def dead_ends(maze):
    paths = [block for block, kind in enumerate(maze.data) if kind == PATH]
    return sum(len(neighbours(maze, block)) == 1 for block in paths)


def open_squares(maze):
    corners = [(x, y) for x in range(maze.width - 1) for y in range(maze.height - 1)]
    return sum(all(maze[x + i, y + j] != WALL for i in (0, 1) for j in (0, 1)) for x, y in corners)


@pytest.mark.parametrize("style", ["winding", "uniform", "rooms"])
@pytest.mark.parametrize("loops", [1, 20, 50, 100])
def test_loops_open_that_share_of_the_dead_ends(style, loops):
    before = dead_ends(generate(63, 31, 3, style))
    opened = before - dead_ends(generate(63, 31, 3, style, loops=loops))
    assert 0 <= opened - before * loops / 100 <= 2


@given(st.sampled_from(STYLES), st.integers(2, 24), st.integers(1, 24), SEEDS, st.integers(1, 100))
def test_loops_only_take_walls_away_and_have_a_code(style, width, height, seed, loops):
    plain, looped = (generate(width, height, seed, style, loops=n) for n in (0, loops))
    changes = {(old, new) for old, new in zip(plain.data, looped.data) if old != new}
    assert changes <= {(WALL, PATH)}
    assert open_squares(looped) == open_squares(plain)
    assert looped.code == f"{style}-loops{loops}:{width}x{height}:{seed}"
    assert from_code(looped.code.upper()).data == looped.data


def test_rooms_has_a_wall_from_side_to_side_with_one_door():
    for seed in range(20):
        maze = generate(31, 15, seed, "rooms")
        assert any(maze.data[x::31].count(WALL) == 14 for x in range(1, 31, 2))


@given(st.sampled_from(STYLES), st.integers(2, 14), st.integers(1, 14), SEEDS, st.integers(0, 50))
def test_digging_tells_of_each_open_block_once(style, width, height, seed, loops):
    maze = generate(width, height, seed, style, loops=loops)
    places = [(x, y) for x in range(width) for y in range(height) if maze[x, y] != WALL]
    assert sorted(dig(maze)) == places


@given(st.integers(1, 14), st.integers(2, 14), SEEDS)
def test_classic_is_dug_in_the_order_of_the_tutorial(width, height, seed):
    order = []
    literal_classic(width, height, seed, order)
    assert list(dig(generate(width, height, seed, "classic"))) == [(0, 0), *order]


@pytest.mark.parametrize("size", [(21, 11), (20, 11)])
def test_winding_always_digs_on_from_what_is_dug(size):
    maze, dug = generate(*size, 5), set()
    for x, y in dig(maze):
        near = {(x + dx, y + dy) for dx in (-2, -1, 0, 1, 2) for dy in (-1, 0, 1)}
        assert near & dug or (x, y) == (0, 0)
        dug.add((x, y))


def test_only_a_generated_maze_can_be_dug_again():
    with pytest.raises(ValueError, match="only a generated maze"):
        dig(hand_made())


def test_a_maze_refuses_data_that_does_not_fit():
    for data in (b"\2\0", b"\2\4\3"):
        with pytest.raises(ValueError, match="each 0 to 3"):
            Maze(3, 1, data)


def test_a_code_is_read_whatever_its_case_and_spacing():
    assert parse_code(" Classic: 15X25 :-32\n") == ("classic", 15, 25, -32)
    assert from_code("classic:9x6:32").code == "classic:9x6:32"


def test_the_tutorials_two_small_mazes():
    made = drawn("S#.#.#...", ".#.....#.", ".#.#.#.#.", "...#.#.#.", ".###.#.#.", "....#..#E")
    dug = drawn("S#.....#.", "..##.#...", "#..#..#.#", "..##.#..#", ".#...#.#.", "...##...E")
    assert (hand_made().data, hand_made().code) == (made.data, None)
    assert from_code("classic:9x6:32").data == dug.data
    assert len(solve(made)) == 19
