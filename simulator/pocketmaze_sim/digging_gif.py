"""A generated maze being dug, block by block in the true order, as a GIF."""

import io
import math
from collections.abc import Iterator

from PIL import Image

from pocketmaze import PATH, WALL, Maze
from pocketmaze.digging import dig
from pocketmaze.game.puzzle import Puzzle
from pocketmaze_sim.printable.shapes import FINISH, PAPER, ROUTE, START, palette

# A block's kind is its index in the palette.
_FRESH, _ROUTE = 4, 5
_PALETTE = palette((PAPER, "#4a3424", START, FINISH, "#ffb428", ROUTE))

_LONGER_SIDE = 480  # pixels, unless that would leave a block less than one
_LARGEST_BLOCK = 32
_MOST_FRAMES = 240
_MOST_PIXELS = 60_000_000  # in all the frames, for Pillow holds them until it writes the file
_FRAME_MS, _LAST_FRAME_MS = 50, 2500


def to_gif(maze: Maze | Puzzle, route: bytearray | None) -> bytes:
    """The last frame is the finished maze, with `route` if there is one."""
    if not isinstance(maze, Maze) or not maze.code:
        raise ValueError(
            "a GIF shows a maze being dug, so it needs a code such as winding:31x15:1; "
            "a maze from a file was never dug"
        )
    columns, rows = maze.width + 2, maze.height + 2
    block = max(1, min(_LARGEST_BLOCK, _LONGER_SIDE // max(columns, rows)))
    size = columns * block, rows * block
    stages = _stages(maze, route, min(_MOST_FRAMES, _MOST_PIXELS // math.prod(size)))
    first, *rest = (stage.resize(size, Image.Resampling.NEAREST) for stage in stages)
    durations = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _stages(maze: Maze, route: bytearray | None, most: int) -> Iterator[Image.Image]:
    """Yield at most `most` pictures of a pixel a block: solid earth, the digging, the maze."""
    columns, rows = maze.width + 2, maze.height + 2
    ground = bytearray([WALL]) * (columns * rows)

    def index(place: tuple[int, int]) -> int:
        return (place[1] + 1) * columns + place[0] + 1

    def picture() -> Image.Image:
        image = Image.frombytes("P", (columns, rows), ground)
        image.putpalette(_PALETTE)
        return image

    yield picture()
    order = list(map(index, dig(maze)))
    in_a_frame = math.ceil(len(order) / (most - 2))
    for at in range(0, len(order), in_a_frame):
        fresh = order[at : at + in_a_frame]
        for block in fresh:
            ground[block] = _FRESH
        yield picture()
        for block in fresh:
            ground[block] = PATH
    for place in maze.follow(route) if route else ():
        ground[index(place)] = _ROUTE
    for end in filter(None, (maze.entrance, maze.exit)):
        ground[index(end)] = maze[end]
    yield picture()
