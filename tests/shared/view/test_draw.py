import pytest

from pocketmaze import ENTRANCE, EXIT, PATH, WALL, generate, solve
from pocketmaze.tutorial import hand_made
from pocketmaze.view.draw import MONO, draw_block, draw_maze

COLOURS = ".#rb"


class Paper:
    def __init__(self):
        self.pixels = {}

    def fill_rect(self, x, y, width, height, colour):
        self.pixels |= {(x + i, y + j): colour for i in range(width) for j in range(height)}

    def rows(self, width, height):
        return ["".join(self.pixels[x, y] for x in range(width)) for y in range(height)]


def test_a_maze_sits_five_pixels_in_with_whole_blocks():
    paper, maze = Paper(), hand_made()
    draw_maze(paper, maze, 7, 3, 160, 160, COLOURS)
    assert set(paper.pixels) == {(x, y) for x in range(7, 167) for y in range(3, 163)}
    for (x, y), colour in paper.pixels.items():
        column, row = (x - 12) // 16, (y - 8) // 25
        kind = maze.data[row * 9 + column] if 0 <= column < 9 and 0 <= row < 6 else WALL
        assert colour in (COLOURS[kind], COLOURS[PATH] if kind >= ENTRANCE else None)


@pytest.mark.parametrize(
    ("kind", "picture"),
    [
        (ENTRANCE, ["..rrr..", ".r...r.", "r.....r", "r.....r", "r.....r", ".r...r.", "..rrr.."]),
        (EXIT, ["..bbb..", ".bbbbb.", "bbbbbbb", "bbbbbbb", "bbbbbbb", ".bbbbb.", "..bbb.."]),
    ],
)
def test_the_entrance_is_a_ring_and_the_exit_a_disc(kind, picture):
    paper = Paper()
    draw_block(paper, kind, 0, 0, 7, 7, COLOURS)
    assert paper.rows(7, 7) == picture


def test_both_marks_show_and_stay_inside_a_block_of_any_size():
    for width in range(1, 14):
        for height in range(1, 14):
            for kind in (ENTRANCE, EXIT):
                paper = Paper()
                draw_block(paper, kind, 0, 0, width, height, COLOURS)
                assert len(paper.pixels) == width * height
                assert COLOURS[kind] in paper.pixels.values()


def test_a_maze_too_big_for_the_rectangle_is_refused_with_the_size_it_needs():
    paper = Paper()
    with pytest.raises(ValueError, match="at least 73x41"):
        draw_maze(paper, generate(63, 31), 0, 0, 72, 40)
    assert not paper.pixels


def test_drawing_through_a_band_gives_the_same_rows():
    whole, maze = Paper(), generate(15, 25, 3, "classic")
    draw_maze(whole, maze, 0, 0, 96, 128, COLOURS)
    for top in range(0, 128, 16):
        band = Paper()
        draw_maze(band, maze, 0, -top, 96, 128, COLOURS, 16)
        assert band.rows(96, 16) == whole.rows(96, 128)[top : top + 16]


@pytest.mark.parametrize("options", [{}, {"centre": True}, {"frame": 0}, {"frame": 2}])
def test_the_layout_says_where_each_block_is(options):
    paper, maze = Paper(), hand_made()
    layout = draw_maze(paper, maze, 7, 3, 100, 50, COLOURS, **options)
    paths = set()
    for x, y in ((x, y) for x in range(9) for y in range(6) if maze[x, y] != WALL):
        left, top, width, height = layout.block(x, y)
        paths |= {(left + i, top + j) for i in range(width) for j in range(height)}
    assert paths == {place for place, colour in paper.pixels.items() if colour != "#"}
    if "centre" in options:
        assert min(paths) == (7 + 5, 3 + 7) and max(paths) == (106 - 5, 52 - 7)


def test_seven_by_seven_fills_a_mono_matrix_with_both_ends_open():
    paper, maze = Paper(), generate(7, 7)
    draw_maze(paper, maze, 0, 0, 8, 8, frame=0)
    lit = {place for place, colour in paper.pixels.items() if colour}
    assert lit == {(x, y) for x in range(7) for y in range(7) if maze[x, y] != WALL}
    with pytest.raises(ValueError, match="at least 3x3"):
        draw_maze(paper, maze, 0, 0, 8, 8, frame=0, route=solve(maze))


@pytest.mark.parametrize("side", range(3, 30))
def test_in_mono_the_exit_never_touches_a_wall(side):
    paper = Paper()
    draw_block(paper, EXIT, 0, 0, side, side + 1, MONO)
    dark = {place for place, colour in paper.pixels.items() if not colour}
    assert dark and all(0 < x < side - 1 and 0 < y < side for x, y in dark)


def test_a_route_is_a_line_through_its_blocks_alone():
    paper, maze = Paper(), hand_made()
    layout = draw_maze(paper, maze, 0, 0, 100, 70, COLOURS, route=solve(maze, (0, 3)), start=(0, 3))
    marked = {
        ((x - layout.left) // layout.block_width, (y - layout.top) // layout.block_height)
        for (x, y), colour in paper.pixels.items()
        if colour == COLOURS[EXIT]
    }
    assert marked == set(maze.follow(solve(maze, (0, 3)), (0, 3)))
