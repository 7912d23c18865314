from itertools import pairwise

import pytest
from PIL import Image, ImageSequence

from pocketmaze import STYLES, WALL, solve
from pocketmaze.codes import from_code
from pocketmaze.digging import dig
from pocketmaze_sim import digging_gif
from pocketmaze_sim.cli import main
from pocketmaze_sim.printable.shapes import ROUTE
from tests.support.maze_texts import DOTS


def film(folder, code, *options):
    """Return each frame's colours by place, leaving out what is still earth."""
    assert main(["export", code, "-o", str(folder / "dig.gif"), *options]) == 0
    maze, frames = from_code(code), []
    columns, rows = maze.width + 2, maze.height + 2
    with Image.open(folder / "dig.gif") as gif:
        for frame in ImageSequence.Iterator(gif):
            rgb = frame.resize((columns, rows), Image.Resampling.NEAREST).convert("RGB").tobytes()
            colours = [rgb[at : at + 3] for at in range(0, len(rgb), 3)]
            frames.append(
                {
                    (at % columns - 1, at // columns - 1): colour
                    for at, colour in enumerate(colours)
                    if colour != colours[0]
                }
            )
    return frames


def newly_dug(frames):
    return [after.keys() - before.keys() for before, after in pairwise(frames)]


@pytest.mark.parametrize("style", [*STYLES, "winding-loops50"])
def test_a_small_maze_is_dug_a_block_a_frame_in_the_true_order(tmp_path, style):
    maze = from_code(f"{style}:8x5:1")
    frames = film(tmp_path, maze.code)
    assert newly_dug(frames) == [{place} for place in dig(maze)] + [set()]
    assert len(frames[-1]) == len(maze.data) - maze.data.count(WALL)


@pytest.mark.parametrize(("limit", "value"), [("_MOST_FRAMES", 12), ("_MOST_PIXELS", 1_500_000)])
def test_a_large_maze_is_dug_whole_in_few_frames(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(digging_gif, limit, value)
    maze = from_code("uniform:41x21:1")
    frames = film(tmp_path, maze.code)
    assert 10 <= len(frames) <= 12
    order = dig(maze)
    for places in newly_dug(frames):
        assert places == {next(order) for _ in places}
    assert list(order) == []


def test_the_last_frame_shows_the_route_when_asked(tmp_path):
    maze = from_code("winding:7x5:1")
    last = film(tmp_path, maze.code, "--solution")[-1]
    green = {place for place, colour in last.items() if colour.hex() == ROUTE[1:]}
    assert green == set(maze.follow(solve(maze))) - {maze.entrance, maze.exit}


@pytest.mark.parametrize("text", [DOTS, "S.K.D.E\n"])
def test_a_maze_from_a_file_has_no_digging_to_show(tmp_path, capsys, text):
    (tmp_path / "mine.txt").write_text(text)
    assert main(["export", str(tmp_path / "mine.txt"), "-o", str(tmp_path / "dig.gif")]) == 1
    assert "needs a code" in capsys.readouterr().err
    assert not (tmp_path / "dig.gif").exists()
