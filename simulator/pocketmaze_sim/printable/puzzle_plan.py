"""Where a puzzle's blocks go on paper.

Ice, foxes and par all count blocks, so each keeps its whole square: the lattice has a point for
its middle, its corners and its sides, and a wall is a shaded block in a thin outline.
"""

from collections.abc import Iterator

from pocketmaze.game.puzzle import Puzzle
from pocketmaze.game.puzzle_walk import PuzzleWalk
from pocketmaze.game.world import SLID, STEPPED
from pocketmaze.game.worlds import FOX
from pocketmaze.view import art_mono
from pocketmaze.view.looks import picture_of
from pocketmaze_flash.art import mono_drawing
from pocketmaze_sim.printable.shapes import GRID, INK, MARGIN, Box, Boxes, Lines, Point, Shape

_GRID_WIDTH = 0.03
_PIECE_SIDE = 1.5  # of a block's 2


class PuzzlePlan:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.rows = self._lattice()
        self.start, self.finish = (self.point(puzzle.letters.index(end)) for end in b"SE")
        self.floor: list[Shape] = [self._grid()]
        self.pieces: list[Shape] = [Boxes(INK, list(self._piece_pixels()))]

    def point(self, block: int) -> Point:
        y, x = divmod(block, self.puzzle.width)
        return MARGIN + 2 * x + 1, MARGIN + 2 * y + 1

    def legs(self, route: bytearray) -> Iterator[tuple[Point, Point]]:
        """Yield the ends of each straight stretch above ground."""
        world = self.puzzle.make_world()
        for move in route:
            start = self.point(world.mole.block)
            world.move(move)
            for event in range(world.event_count):
                if world.event_kinds[event] in (STEPPED, SLID):
                    yield start, self.point(world.event_blocks[event])

    def _lattice(self) -> list[str]:
        puzzle = self.puzzle
        edge, inside = b"1" * (2 * puzzle.width + 1), b"1" + b"0" * (2 * puzzle.width - 1) + b"1"
        grid = [bytearray(row) for row in (edge, *[inside] * (2 * puzzle.height - 1), edge)]
        for block, letter in enumerate(puzzle.letters):
            if letter == ord("#"):
                y, x = divmod(block, puzzle.width)
                for row in grid[2 * y : 2 * y + 3]:
                    row[2 * x : 2 * x + 3] = b"111"
        return [row.decode() for row in grid]

    def _grid(self) -> Lines:
        right, bottom = MARGIN + 2 * self.puzzle.width, MARGIN + 2 * self.puzzle.height
        upright = [(x, MARGIN, x, bottom) for x in range(MARGIN, right, 2)]
        level = [(MARGIN, y, right, y) for y in range(MARGIN, bottom, 2)]
        return Lines(GRID, _GRID_WIDTH, upright + level)

    def _piece_pixels(self) -> Iterator[Box]:
        """Yield the pixels of the picture that a mono screen has for each piece."""
        walk = PuzzleWalk(self.puzzle)
        world = walk.world
        codes = [(block, picture_of(walk, tile, block)) for block, tile in world.pieces.items()]
        for block, code in codes + ([(world.fox.block, FOX)] if world.fox else []):
            drawing = mono_drawing(art_mono.PICTURES, code)
            dot = _PIECE_SIDE / len(drawing)
            left, top = (middle - _PIECE_SIDE / 2 for middle in self.point(block))
            for row, pixels in enumerate(drawing):
                for column, pixel in enumerate(pixels):
                    if pixel == "s":
                        x, y = left + column * dot, top + row * dot
                        yield x, y, x + dot, y + dot
