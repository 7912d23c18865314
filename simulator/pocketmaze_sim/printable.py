"""Draw a maze for paper: white margin, sharp blocks, and marks that survive a mono printer."""

import io
import os
from collections.abc import Iterator
from itertools import pairwise

from pocketmaze import ENTRANCE, EXIT, PATH, WALL, Maze
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.game.puzzle_walk import PuzzleWalk
from pocketmaze.game.world import SLID, STEPPED
from pocketmaze.game.worlds import FOX
from pocketmaze.text import route_blocks
from pocketmaze.view import art_mono
from pocketmaze.view.draw import draw_block
from pocketmaze.view.looks import picture_of
from pocketmaze_flash.art import mono_drawing
from pocketmaze_flash.drawings import Drawing

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

# A block's kind is its index in the palette, so the maze's data is already a picture.
_ROUTE = 4
_PALETTE = ((255, 255, 255), (0, 0, 0), (210, 0, 0), (0, 50, 220), (0, 140, 70))
_LONGER_SIDE = 2400  # pixels: the width of A4 or Letter at about 300 dots an inch
_SMALLEST_BLOCK = 6  # leaves white on both sides of the route, and a hole in the ring
_LARGEST_BLOCK = 120


class _Sheet:
    """A surface with the one FrameBuffer method that the renderer draws with."""

    def __init__(self, width: int, height: int) -> None:
        self.surface = pygame.Surface((width, height), depth=8)
        self.surface.set_palette(_PALETTE)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None:
        self.surface.fill(colour, (x, y, width, height))


def to_png(level: Maze | Puzzle, route: bytearray | None) -> bytes:
    """Return the picture, with `route` as a line along the middle of its paths."""
    maze = level if isinstance(level, Maze) else _walls_of(level)
    border = 1 if _is_enclosed(maze) else 2  # in blocks: the margin, and the outer wall if needed
    columns, rows = maze.width + 2 * border, maze.height + 2 * border
    size = max(_SMALLEST_BLOCK, min(_LARGEST_BLOCK, _LONGER_SIDE // max(columns, rows)))

    def corner(index: int) -> tuple[int, int]:
        row, column = divmod(index, maze.width)
        return (border + column) * size, (border + row) * size

    sheet = _Sheet(columns * size, rows * size)
    sheet.fill_rect(size, size, (columns - 2) * size, (rows - 2) * size, WALL)
    sheet.surface.blit(_enlarged(maze, size), corner(0))

    if route:
        inset = size * 3 // 8
        legs = (
            pairwise(route_blocks(level, route)) if isinstance(level, Maze) else _legs(level, route)
        )
        for leg in legs:
            here, there = (pygame.Rect(corner(index), (size, size)) for index in leg)
            sheet.surface.fill(_ROUTE, here.union(there).inflate(-2 * inset, -2 * inset))
    if isinstance(level, Puzzle):
        for index, drawing in _piece_drawings(level):
            _draw_piece(sheet, drawing, *corner(index), size)
    for kind in (ENTRANCE, EXIT):
        x, y = corner(maze.data.index(kind))
        draw_block(sheet, kind, x, y, size, size, (PATH, WALL, ENTRANCE, EXIT))

    file = io.BytesIO()
    pygame.image.save(sheet.surface, file, "maze.png")
    return file.getvalue()


def _walls_of(puzzle: Puzzle) -> Maze:
    kinds = bytes(max(b".#SE".find(letter), PATH) for letter in puzzle.letters)
    return Maze(puzzle.width, puzzle.height, kinds)


def _legs(puzzle: Puzzle, route: bytearray) -> Iterator[tuple[int, int]]:
    """Yield the ends of each straight stretch above ground."""
    world = puzzle.make_world()
    for move in route:
        start = world.mole.block
        world.move(move)
        for event in range(world.event_count):
            if world.event_kinds[event] in (STEPPED, SLID):
                yield start, world.event_blocks[event]


def _piece_drawings(puzzle: Puzzle) -> Iterator[tuple[int, Drawing]]:
    """Yield each piece's block, and the picture that a mono screen has for it."""
    walk = PuzzleWalk(puzzle)
    world = walk.world
    codes = [(block, picture_of(walk, tile, block)) for block, tile in world.pieces.items()]
    for block, code in codes + ([(world.fox.block, FOX)] if world.fox else []):
        yield block, mono_drawing(art_mono.PICTURES, code)


def _draw_piece(sheet: _Sheet, drawing: Drawing, x: int, y: int, size: int) -> None:
    dot = max(size * 3 // 4 // len(drawing), 1)
    margin = (size - dot * len(drawing)) // 2
    for row, pixels in enumerate(drawing):
        for column, pixel in enumerate(pixels):
            if pixel == "s":
                sheet.fill_rect(x + margin + column * dot, y + margin + row * dot, dot, dot, WALL)


def _enlarged(maze: Maze, size: int) -> pygame.Surface:
    """Repeat each block exactly; `pygame.transform.scale` strays by a pixel on long rows."""
    wide = bytearray(len(maze.data) * size)
    for offset in range(size):
        wide[offset::size] = maze.data
    width = maze.width * size
    pixels = b"".join(wide[at : at + width] * size for at in range(0, len(wide), width))
    surface = pygame.image.frombuffer(pixels, (width, maze.height * size), "P")
    surface.set_palette(_PALETTE)
    return surface


def _is_enclosed(maze: Maze) -> bool:
    """Whether the maze was drawn with an outer wall of its own."""
    data, width = maze.data, maze.width
    edges = data[:width] + data[-width:] + data[::width] + data[width - 1 :: width]
    return PATH not in edges and data[0] == WALL
