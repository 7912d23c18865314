import argparse
import errno
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from pocketmaze import WALL, generate, solve
from pocketmaze.text import format_maze
from pocketmaze_flash.mazes import load_maze
from pocketmaze_sim import export
from tests.support.maze_texts import WALLED

CODE = "classic:15x25:32"
MAZE = generate(15, 25, 32, "classic")
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def run(*arguments):
    parser = argparse.ArgumentParser()
    export.add_arguments(parser)
    export.run(parser.parse_args([str(argument) for argument in arguments]))


def blocks_of(path, columns):
    """Cut a picture into its square blocks, row by row."""
    with Image.open(path) as file:
        picture = file.convert("RGB")
    size = picture.width // columns
    assert picture.width % columns == picture.height % size == 0
    return [
        [picture.crop((x, y, x + size, y + size)) for x in range(0, picture.width, size)]
        for y in range(0, picture.height, size)
    ]


def colours(block):
    return {colour for _, colour in block.getcolors()}


def centre(block):
    return block.getpixel((block.width // 2, block.height // 2))


def test_text_is_printed_with_nothing_else(capsys):
    run("classic:9x6:32")
    rows = "S#.....#. ..##.#... #..#..#.# ..##.#..# .#...#.#. ...##...E"
    assert capsys.readouterr().out == rows.replace(" ", "\n") + "\n"


@pytest.mark.parametrize("options", [(), ("--solution",)])
def test_a_text_file_reads_back_as_the_same_maze(tmp_path, options):
    path = tmp_path / "maze.TXT"
    run(CODE, "-o", path, *options)
    assert load_maze(str(path)).data == MAZE.data
    assert path.read_text().count("*") == (len(solve(MAZE)) - 1 if options else 0)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("route", [None, solve(MAZE)], ids=["plain", "solved"])
def test_a_picture_shows_each_block_inside_a_wall_and_a_margin(tmp_path, route):
    run(CODE, "-o", tmp_path / "maze.png", *(["--solution"] if route else []))
    rows = [f" #{row}# " for row in format_maze(MAZE, route).splitlines()]
    edge = [" " * 19, " " + "#" * 17 + " "]
    blocks = blocks_of(tmp_path / "maze.png", 19)
    for letters, row in zip(edge + rows + edge[::-1], blocks, strict=True):
        for letter, block in zip(letters, row, strict=True):
            if letter in " .#":
                assert colours(block) == {BLACK if letter == "#" else WHITE}
                continue
            # Ring, disc and line differ in shape, and each is dark enough for a mono printer.
            grey = block.convert("L")
            inked = sum(grey.histogram()[:128]) / block.width**2
            assert (centre(grey) < 128, inked > 0.6) == (letter != "S", letter == "E")
            assert inked > 0.1


def test_a_drawn_outer_wall_is_not_doubled_on_paper(tmp_path):
    (tmp_path / "mine.txt").write_text(WALLED)
    run(tmp_path / "mine.txt", "-o", tmp_path / "maze.png")
    inside = [row[1:-1] for row in blocks_of(tmp_path / "maze.png", 9)[1:-1]]
    walls = [centre(block) == BLACK for row in inside for block in row]
    assert walls == [kind == WALL for kind in load_maze(str(tmp_path / "mine.txt")).data]


@pytest.mark.parametrize("name", ["maze.txt", "maze.png"])
def test_an_existing_file_is_replaced_only_when_asked(tmp_path, name):
    path = tmp_path / name
    path.write_bytes(b"mine")
    with pytest.raises(ValueError, match="already exists; add --force"):
        run(CODE, "-o", path)
    assert path.read_bytes() == b"mine"
    run(CODE, "-o", path, "--force")
    assert path.read_bytes().startswith((b"S", b"\x89PNG"))


def test_a_file_that_appears_during_the_export_is_not_replaced(tmp_path, monkeypatch):
    path = tmp_path / "maze.txt"
    monkeypatch.setattr(export, "load_maze", lambda _: path.write_text("mine") and MAZE)
    with pytest.raises(OSError, match="cannot be written"):
        run(CODE, "-o", path)
    assert path.read_text() == "mine"


def test_a_full_disk_leaves_the_old_file_and_no_part_of_the_new(tmp_path, monkeypatch):
    def write_half(path, content):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "maze.txt"
    path.write_text("mine")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    for arguments in ((path, "--force"), (tmp_path / "new.txt",)):
        with pytest.raises(OSError, match="cannot be written: No space"):
            run(CODE, "-o", *arguments)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "mine")


@pytest.mark.parametrize(
    ("maze", "name", "message"),
    [
        (CODE, "maze.pdf", "must end in .txt or .png"),
        (CODE, "missing/maze.txt", "maze.txt cannot be written"),
        ("classic:0x0:1", "maze.txt", "width and height"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(tmp_path, maze, name, message):
    with pytest.raises((ValueError, OSError), match=message):
        run(maze, "-o", tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_a_closed_pipe_ends_the_export_quietly():
    command = "from pocketmaze_sim.cli import main; raise SystemExit(main())"
    with subprocess.Popen(
        [sys.executable, "-c", command, "export", "winding:401x401:1"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        assert process.stdout.read(1) == b"S"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
