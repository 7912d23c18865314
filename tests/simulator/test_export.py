import argparse
import errno
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from pocketmaze import generate, solve
from pocketmaze_flash.mazes import load_maze
from pocketmaze_sim import export
from pocketmaze_sim.printable.figure import figure_of
from pocketmaze_sim.printable.pdf import to_pdf
from pocketmaze_sim.printable.png import to_png
from pocketmaze_sim.printable.svg import to_svg

CODE = "classic:15x25:32"
MAZE = generate(15, 25, 32, "classic")


def run(*arguments):
    parser = argparse.ArgumentParser()
    export.add_arguments(parser)
    export.run(parser.parse_args([str(argument) for argument in arguments]))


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


@pytest.mark.parametrize(
    ("name", "encode"), [("maze.png", to_png), ("maze.SVG", to_svg), ("maze.pdf", to_pdf)]
)
def test_every_kind_of_picture_is_the_same_figure(tmp_path, name, encode):
    run(CODE, "-o", tmp_path / name, "--solution")
    assert (tmp_path / name).read_bytes() == encode(figure_of(MAZE, solve(MAZE)))


def test_a_png_is_near_2400_pixels_on_its_longer_side(tmp_path):
    run(CODE, "-o", tmp_path / "maze.png")
    with Image.open(tmp_path / "maze.png") as picture:
        assert 2300 < max(picture.size) <= 2400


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
        (CODE, "maze.jpg", "must end in .txt, .png, .svg, .pdf or .gif"),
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
