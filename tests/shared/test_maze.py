import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketmaze import DOWN, EXIT, LEFT, PATH, RIGHT, STYLES, UP, WALL, Maze, generate, solve
from pocketmaze.text import parse_maze
from tests.support.playing import drawn

OUTSIDE = [(-1, 0), (3, 0), (0, -1), (0, 2), (2**40, 0)]


def test_blocks_and_ends_are_found_by_place():
    maze = drawn(".S#", "#.E")
    assert (maze.entrance, maze.exit, maze[2, 0], maze[2, 1]) == ((1, 0), (2, 1), WALL, EXIT)
    assert (Maze(2, 2).entrance, Maze(2, 2).exit) == (None, None)
    assert str(maze) == ".S#\n#.E"
    assert parse_maze(str(maze)).data == maze.data


def test_the_edge_and_a_wall_stop_a_move():
    maze = drawn(".S#", "#.E")
    assert [maze.can_move(1, 0, way) for way in (UP, LEFT, DOWN, RIGHT)] == [0, 1, 1, 0]
    assert not maze.can_move(2, 1, RIGHT) and not maze.can_move(0, 0, LEFT)
    with pytest.raises(ValueError, match="a direction is"):
        maze.can_move(1, 0, -1)


def test_a_changed_maze_loses_its_code():
    maze = generate(5, 5)
    with pytest.raises(ValueError, match="0 to 3"):
        maze[1, 1] = 4
    assert maze.code
    maze[1, 1] = PATH
    assert (maze.data[6], maze.code) == (PATH, None)


@pytest.mark.parametrize("place", OUTSIDE)
def test_a_place_outside_is_refused_by_every_call(place):
    maze = drawn(".S#", "#.E")
    for call in (
        lambda: maze[place],
        lambda: maze.__setitem__(place, PATH),
        lambda: maze.can_move(*place, UP),
        lambda: solve(maze, start=place),
        lambda: solve(maze, goal=place),
    ):
        with pytest.raises(IndexError, match="outside the maze"):
            call()


@pytest.mark.parametrize("data", [b"\2\0\3", [2, 0, 3], bytearray(2), bytearray(b"\2\x80\3")])
def test_data_that_was_swapped_for_something_else_never_reaches_a_kernel(data):
    maze = drawn("S.E")
    maze.data = data
    with pytest.raises(ValueError, match="bytearray of width x height"):
        solve(maze)
    assert generate(3, 1, into=maze).data == bytearray(b"\2\0\3")


def test_a_route_may_pass_through_the_ends_but_no_wall():
    maze = drawn(".SE.", "###.")
    assert list(solve(maze, (0, 0), (3, 1))) == [RIGHT, RIGHT, RIGHT, DOWN]
    assert list(solve(maze, start=(3, 1))) == [UP, LEFT]
    assert solve(maze, (3, 1), (3, 1)) == solve(maze, start=(2, 0)) == bytearray()
    assert solve(maze, (0, 1), (0, 0)) is solve(maze, goal=(0, 1)) is None
    with pytest.raises(ValueError, match=r"meets a wall at \(1, 0\)"):
        list(maze.follow([DOWN]))


@given(st.sampled_from(STYLES), st.integers(0, 99), st.integers(0, 100), st.data())
def test_a_route_between_two_places_is_a_shortest_one(style, seed, loops, data):
    maze = generate(12, 9, seed, style, loops=loops)
    places = {(x, y) for x in range(12) for y in range(9) if maze[x, y] != WALL}
    start, goal = (data.draw(st.sampled_from(sorted(places))) for _ in range(2))
    reached, steps = {start}, 0
    while goal not in reached:
        near = {(x + i, y + j) for x, y in reached for i, j in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        reached, steps = reached | near & places, steps + 1
    passed = list(maze.follow(solve(maze, start, goal), start))
    assert (passed[-1], len(passed) - 1) == (goal, steps)
