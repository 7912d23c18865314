"""Level files, through `check`, `export` and `play`."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pocketmaze.authoring.level_text import read_level
from pocketmaze.game.puzzle import Puzzle
from pocketmaze_flash import levels
from pocketmaze_flash.levels import level_paths, parse_level
from pocketmaze_sim import cli
from tests.support import release_1
from tests.support.level_rules import par_of
from tests.support.maze_texts import DOTS, READABLE, SPACES, TITLES, WALLED

LEVEL = "K~.S1\n#$#.#\n1:DvE\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, text, *options):
        (tmp_path / "mine.txt").write_text(text)
        status = cli.main([command, str(tmp_path / "mine.txt"), *map(str, options)])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def test_the_shortest_win_with_every_gem_is_printed(run):
    assert run("check", "$.S.E") == (0, "6 moves\nleft left right right right right\n")
    assert run("check", DOTS)[1].startswith("19 moves\ndown down")
    assert run("check", level_paths()[52].read_text())[1].startswith("10 moves\nwait up")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("S.DE", "no win: the exit cannot be reached"),
        ("S.F.E", "the exit cannot be reached without being caught"),
        ("S.E#\n###$", "the gem in row 2, column 4 cannot be reached"),
        ("$<S.E", "no win takes every gem"),
        ("S.1.E", "line 1, column 3: molehill 1 has no twin"),
        ("S.2.E\n#2#2#", "line 2, column 4: molehill 2 has two twins"),
        ("S.F.E\n##f##", "line 2, column 3: a second fox"),
        ("S*$*E", "line 1, column 2: '*' marks a route only"),
        ("S$" + "." * 254 + "E", "at most 255 blocks a side"),
        ("S" + "." * 38 + "E\n" + ("." + "$" * 39 + "\n") * 30, "too many pieces: 1,170"),
    ],
)
def test_a_level_with_no_win_is_refused_with_the_reason(run, text, reason):
    status, printed = run("check", text)
    assert status == 1
    assert reason in printed


@pytest.mark.parametrize(
    ("suffix", "kind"),
    [("png", "PNG picture"), ("jpg", "JPEG picture"), ("gif", "GIF picture"), ("pdf", "PDF")],
)
def test_a_picture_is_refused_as_a_picture_whatever_its_name(tmp_path, capsys, suffix, kind):
    Image.new("RGB", (8, 8)).save(tmp_path / f"maze.{suffix}")
    path = (tmp_path / f"maze.{suffix}").rename(tmp_path / "maze.txt")
    assert cli.main(["check", str(path)]) == 1
    assert f"maze.txt: this is a {kind}" in capsys.readouterr().err


def test_a_level_with_too_many_states_is_refused(run, monkeypatch):
    monkeypatch.setattr(levels, "read_level", lambda text: read_level(text, most_states=5000))
    status, printed = run("check", "S.$.$.$\n" + ".$.$.$.\n" * 5 + "......E")
    assert (status, "too many states to check: gave up after 5,0" in printed) == (1, True)


def test_a_level_with_very_many_best_routes_keeps_one():
    puzzle = parse_level("S" + "." * 59 + "\n" + ("." * 60 + "\n") * 58 + "." * 58 + "$E")
    assert len(puzzle.best_route()) == len(puzzle.routes) // 2 == 118


def shortest_by_trying_everything(world, most):
    if world.won:
        return 0 if not world.gems else None
    best = None
    for move in range(5) if most else ():
        if world.move(move):
            rest = shortest_by_trying_everything(world, most - 1 if best is None else best - 2)
            best = best if rest is None or rest + 1 > (best or most) else rest + 1
            world.undo()
        if best == 1:
            break
    return best


@given(st.permutations("SE$KD11~~:/[]>F....#"))
def test_the_checker_agrees_with_trying_every_short_walk(letters):
    puzzle = Puzzle(5, "".join(letters).encode())
    par = par_of(puzzle)
    assert shortest_by_trying_everything(puzzle.make_world(), 7) == (
        par if par and par <= 7 else None
    )


@pytest.mark.parametrize(
    "text",
    [
        LEVEL.lower(),
        LEVEL.upper(),
        LEVEL.replace("#", "X"),
        "\n".join(map(" ".join, LEVEL.split())),
        "\n\n" + LEVEL.replace("\n", "\r\n"),
        "".join(f"    {row}\n" for row in LEVEL.split()),
        *(f"{title}\n{LEVEL}" for title in ("Level 1", "Feed", "Desk 1", "My level\n~~~~~~~~")),
        f"1-1\n\n{LEVEL}\nBy Eve\n",
    ],
)
def test_a_level_as_people_save_it_is_the_same_level(text):
    assert parse_level(text).letters == LEVEL.upper().replace("\n", "").encode()


@pytest.mark.parametrize("row", ["KDK..", "~~~~~", "$$...", "KD#K.", "dvk.$", "1~~~1"])
@pytest.mark.parametrize("rest", ["S...E", "S.$.E"])
def test_a_first_or_last_row_full_of_pieces_is_not_taken_for_a_title(row, rest):
    for rows in ((row, ".....", rest), (rest, ".....", row)):
        assert parse_level("\n".join(rows)).letters == "".join(rows).upper().encode()


READ_WITH_RELEASE_1 = """
from pocketmaze.text import parse_maze
for text in eval(open("texts", encoding="utf-8").read()):
    try:
        maze = parse_maze(text)
        print((maze.width, bytes(maze.data)))
    except ValueError:
        print(None)
"""


def test_every_file_that_release_1_read_means_the_same(tmp_path):
    wordy = [
        "SEED",
        "Desk 1",
        "FEED 12",
        "# DEV #",
        "Seed: 42",
        "Seed: 123",
        "seeds....",
        "1",
        "1-1",
    ]
    marks = ["~~~", ">>>", "12345", "[1]", "v1.2", "1/2", "<<<>>>", "$$$", ":-)", "Dev\n~~~", "K9"]
    texts = [text for text, _ in READABLE.values()] + [
        layout.format(title, maze)
        for title in TITLES + wordy + marks
        for maze in (DOTS, SPACES, WALLED, "S.E\n", "S..#\n#..E\n", "2,0\n1,3\n")
        for layout in ("{0}\n{1}", "{0}\n\n{1}", "{1}{0}\n", "{1}\n{0}\n")
    ]
    (tmp_path / "texts").write_text(repr(texts), encoding="utf-8")
    meanings = map(ast.literal_eval, release_1.run(tmp_path, READ_WITH_RELEASE_1).splitlines())
    read = [(text, meaning) for text, meaning in zip(texts, meanings, strict=True) if meaning]
    assert len(read) > 600
    for text, meaning in read:
        maze = parse_level(text)
        assert (maze.width, bytes(getattr(maze, "data", b""))) == meaning, text


def test_a_level_is_exported_as_text_that_reads_back_and_as_a_picture(run, tmp_path):
    status, printed = run("export", LEVEL, "--solution")
    assert (status, printed.startswith(LEVEL + "\nSolution:\n")) == (0, True)
    assert parse_level(printed).pack() == parse_level(LEVEL).pack()
    pictures = set()
    for number, text in enumerate((LEVEL, LEVEL.replace("v", ">"), LEVEL.replace("1", "2"))):
        assert run("export", text, "--solution", "-o", tmp_path / f"{number}.png")[0] == 0
        pictures.add(Image.open(tmp_path / f"{number}.png").tobytes())
    assert len(pictures) == 3


def test_a_level_can_be_played_from_the_command_line(run, tmp_path):
    pictures = set()
    for keys in ("", "left", "left b"):
        assert run("play", LEVEL, "--keys", keys, "--screenshot", tmp_path / "shot.png")[0] == 0
        pictures.add((tmp_path / "shot.png").read_bytes())
    assert len(pictures) == 3
