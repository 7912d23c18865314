import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketmaze import ENTRANCE, EXIT, PATH, WALL, Maze, search, solve
from tests.support.playing import drawn

STEPS = ((0, -1), (-1, 0), (0, 1), (1, 0))


@st.composite
def scribbles(draw):
    width, height = draw(st.integers(2, 12)), draw(st.integers(1, 12))
    count = width * height
    data = draw(st.lists(st.sampled_from([PATH, PATH, PATH, WALL]), min_size=count, max_size=count))
    start, end = draw(st.permutations(range(count)))[:2]
    data[start], data[end] = ENTRANCE, EXIT
    return Maze(width, height, bytes(data))


def spots(maze):
    return {(i % maze.width, i // maze.width): k for i, k in enumerate(maze.data) if k != WALL}


def distance(maze):
    open_spots = spots(maze)
    reached = {spot for spot, kind in open_spots.items() if kind == ENTRANCE}
    for steps in range(len(open_spots)):
        if any(open_spots[spot] == EXIT for spot in reached):
            return steps
        reached |= {(x + dx, y + dy) for x, y in reached for dx, dy in STEPS} & open_spots.keys()
    return None


@given(scribbles())
def test_the_route_is_walkable_and_shortest_and_the_maze_untouched(maze):
    before = bytes(maze.data)
    route = solve(maze)
    assert maze.data == before
    assert (route and len(route)) == distance(maze)
    if route:
        y, x = divmod(before.index(ENTRANCE), maze.width)
        for direction in route:
            x, y = x + STEPS[direction][0], y + STEPS[direction][1]
            assert (x, y) in spots(maze)
        assert spots(maze)[x, y] == EXIT


@pytest.mark.parametrize("row", ["S#E", "S..", "..E"])
def test_no_route_is_none(row):
    assert solve(drawn(row)) is None


def test_a_frontier_longer_than_the_first_queue_is_still_solved(monkeypatch):
    sizes = []
    spread = search.spread
    monkeypatch.setattr(search, "spread", lambda *given: sizes.append(given[5]) or spread(*given))
    room = Maze(31, 33)
    room.data[len(room.data) // 2], room.data[0] = ENTRANCE, EXIT
    assert len(solve(room)) == 31
    assert len(sizes) > 1


def test_a_maze_whose_size_was_changed_never_reaches_the_kernel():
    maze = drawn("S.E")
    maze.width = 30
    with pytest.raises(ValueError, match="width x height"):
        solve(maze)
