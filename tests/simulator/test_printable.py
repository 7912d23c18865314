"""The picture of a maze, read back from each format by another library."""

import io
import random
from itertools import product

import pygame
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageOps

from pocketmaze import ENTRANCE, EXIT, PATH, STYLES, WALL, Maze, generate, solve
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.text import parse_maze
from pocketmaze_flash.levels import parse_level
from pocketmaze_sim.printable import shapes
from pocketmaze_sim.printable.figure import figure_of
from pocketmaze_sim.printable.maze_plan import MazePlan
from pocketmaze_sim.printable.pdf import to_pdf
from pocketmaze_sim.printable.png import to_png
from pocketmaze_sim.printable.puzzle_plan import PuzzlePlan
from pocketmaze_sim.printable.shapes import INK, SHADE, Boxes, Lines
from pocketmaze_sim.printable.svg import to_svg
from tests.support.maze_texts import WALLED

SCALE = 14
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
ALL_ROUND = tuple(product((-1, 0, 1), repeat=2))


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    monkeypatch.setattr(shapes, "_MOST_PIXELS", SCALE)


def png(figure):
    return Image.open(io.BytesIO(to_png(figure))).convert("RGB")


def svg(figure):
    surface = pygame.image.load(io.BytesIO(to_svg(figure)), "maze.svg")
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def pdf(figure):
    [page] = pypdfium2.PdfDocument(to_pdf(figure))
    return page.render(300 / 72 - 1e-4).to_pil().convert("RGB")


each_format = pytest.mark.parametrize("render", [png, svg, pdf])


def scribbled(seed):
    """Any blocks at all: with thick walls, lone ones, closed rooms, or an outer wall."""
    chance = random.Random(seed)
    density = chance.uniform(0.2, 0.7)
    thickness = [1, 1, 1, 2, 3][: chance.choice((1, 5))]
    columns = [chance.choice(thickness) for _ in range(chance.randint(2, 6))]
    rows = []
    for _ in range(chance.randint(1, 6)):
        row = b"".join(bytes([chance.random() < density]) * wide for wide in columns)
        rows += [row] * chance.choice(thickness)
    if seed % 3 == 0:
        rows = [b"\1%b\1" % row for row in (b"\1" * sum(columns), *rows, b"\1" * sum(columns))]
    data = bytearray(b"".join(rows))
    entrance, exit = chance.sample(range(len(data)), 2)
    data[entrance], data[exit] = ENTRANCE, EXIT
    return Maze(len(rows[0]), len(rows), data)


MAZES = [scribbled(seed) for seed in range(90)] + [
    generate(*size, 1, style) for style in STYLES for size in ((11, 9), (12, 8), (2, 2), (1, 6))
]
MAZES += [
    parse_maze("S....\n..#..\n....E\n"),  # a pillar
    parse_maze("#####\n###S#\n###E#\n#####\n"),  # both ends within one thick wall's rows
]


def groups(places, steps):
    left, found = set(places), []
    while left:
        group = [left.pop()]
        for x, y in group:
            near = {(x + across, y + down) for across, down in steps} & left
            left -= near
            group += near
        found.append(group)
    return found


def walls_alone(figure):
    kinds = ((Lines, INK), (Boxes, INK), (Boxes, SHADE))
    return figure._replace(shapes=[s for s in figure.shapes if (type(s), s.colour) in kinds])


def assert_same_ways(maze, point_of, picture):
    paper = picture.convert("L").point(lambda grey: 255 * (grey > 235)).convert("P")
    surface = pygame.image.frombuffer(paper.tobytes(), paper.size, "P")
    surface.set_colorkey(0)
    floor = pygame.mask.from_surface(surface)
    pixels = {
        place: tuple(SCALE * along for along in point_of(place))
        for place in product(range(maze.width), range(maze.height))
        if maze[place] != WALL
    }
    assert pixels[maze.entrance] != pixels[maze.exit]
    # No way is hidden: a pencil goes straight from each open block to the next.
    for ((x, y), here), (across, down) in product(pixels.items(), SIDES[:2]):
        there = pixels.get((x + across, y + down), here)
        assert paper.crop((*here, there[0] + 1, there[1] + 1)).getextrema()[0], maze
    # No way is added between rooms, or to the margin.
    rooms = groups(pixels, SIDES)
    for room in rooms:
        reached = floor.connected_component(pixels[room[0]])
        assert {place for place, at in pixels.items() if reached.get_at(at)} == set(room), maze
        assert not reached.get_at((0, 0)), maze
    # No closed room is added. Nor is a short cut, for that would break a wall in two.
    assert len(floor.connected_components(4)) == len(rooms) + 1, maze
    walls = set(product(range(-1, maze.width + 1), range(-1, maze.height + 1))) - set(pixels)
    floor.invert()
    assert len(floor.connected_components()) == len(groups(walls, ALL_ROUND)), maze


@each_format
def test_a_picture_shows_every_way_and_no_other(render):
    for maze in MAZES:
        assert_same_ways(maze, MazePlan(maze).point, render(walls_alone(figure_of(maze))))


def test_the_picture_of_a_puzzle_shows_every_way_and_no_other():
    for maze in MAZES[:40]:
        puzzle = Puzzle(maze.width, str(maze).replace("\n", "").encode(), routes=bytes(2))
        plan, picture = PuzzlePlan(puzzle), png(walls_alone(figure_of(puzzle)))
        assert_same_ways(maze, lambda at, m=maze, p=plan: p.point(m.index(*at)), picture)


def test_the_hairlines_of_the_largest_picture_have_no_gaps(monkeypatch):
    monkeypatch.setattr(shapes, "_LONGER_SIDE", 1)
    maze = generate(15, 25, 32, "classic")
    maze[list(maze.follow(solve(maze)))[20]] = WALL
    figure = walls_alone(figure_of(maze))
    picture, scale = png(figure), figure.pixels_per_unit
    start, finish = ((x * scale, y * scale) for x, y in (figure.start, figure.finish))
    ImageDraw.floodfill(picture, start, (255, 0, 0))
    assert (scale, picture.getpixel(finish)) == (6, (255, 255, 255))


@each_format
def test_the_ring_the_disc_and_the_route_are_told_apart_in_grey(render):
    maze = generate(12, 8, 1, "classic")
    route, point_of = solve(maze), MazePlan(maze).point
    grey = render(figure_of(maze, route)).convert("L")

    def is_dark(place, aside=0):
        x, y = point_of(place)
        return grey.getpixel((x * SCALE - int(aside * SCALE), y * SCALE)) < 128

    paths = {place for place in product(range(12), range(8)) if maze[place] == PATH}
    assert set(filter(is_dark, paths)) == set(maze.follow(route)) & paths
    assert (is_dark(maze.entrance), is_dark(maze.entrance, 0.5)) == (False, True)
    assert is_dark(maze.exit) and is_dark(maze.exit, 0.5)


@each_format
def test_a_puzzle_has_its_pieces_in_their_blocks(render):
    puzzle = parse_level("S.K.\n$#D#\n..E.\n")
    grey, point_of = render(figure_of(puzzle)).convert("L"), PuzzlePlan(puzzle).point
    for block, letter in enumerate(puzzle.letters.decode()):
        x, y = (SCALE * along for along in point_of(block))
        darkest = grey.crop((x - 10, y - 10, x + 10, y + 10)).getextrema()[0]
        assert (darkest < 128) == (letter not in ".#"), letter


@pytest.mark.parametrize("size", [(31, 21), (30, 20), (31, 20)])
@pytest.mark.parametrize("style", ["winding", "uniform", "rooms"])
def test_a_maze_of_cells_has_only_thin_walls_at_any_size(style, size):
    figure = figure_of(generate(*size, 1, style))
    assert not any(shape.boxes for shape in figure.shapes if isinstance(shape, Boxes))


@pytest.mark.parametrize("style", STYLES)
def test_a_picture_takes_little_ink(style):
    grey = png(figure_of(generate(31, 21, 1, style))).convert("L")
    assert 0.03 < sum(grey.histogram()[:128]) / (grey.width * grey.height) < 0.15


def test_an_outer_wall_is_drawn_once_whether_the_maze_has_one_or_not():
    inside = "".join(row[1:-1] + "\n" for row in WALLED.splitlines()[1:-1]).replace(" ", ".")
    walled, bare = (ImageOps.invert(png(figure_of(parse_maze(text)))) for text in (WALLED, inside))
    assert walled.crop(walled.getbbox()) == bare.crop(bare.getbbox())
