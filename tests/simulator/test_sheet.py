import re
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest

from pocketmaze import solve
from pocketmaze.codes import from_code
from pocketmaze_sim.cli import main
from pocketmaze_sim.difficulty import DIFFICULTIES, choose_exercises
from pocketmaze_sim.printable.shapes import ROUTE
from pocketmaze_sim.sheet import MOST_MAZES


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sheet(*options):
    assert main(["sheet", "-o", "sheet.pdf", "--force", "--seed", "1", *options]) == 0
    return pypdfium2.PdfDocument(Path("sheet.pdf").read_bytes())


def text_of(page):
    return page.get_textpage().get_text_bounded()


def codes_in(pages):
    return [code for page in pages for code in re.findall(r"\w+:\d+x\d+:\d+", text_of(page))]


def shows_a_route(page):
    picture = page.render(1.5).to_pil().convert("RGB")
    return tuple(bytes.fromhex(ROUTE[1:])) in {colour for _, colour in picture.getcolors(1 << 16)}


def forks_on_the_route(maze):
    rows = ["#" * (maze.width + 2), *(f"#{row}#" for row in str(maze).split()), "#" * 99]
    places = list(maze.follow(solve(maze)))[1:-1]
    around = [rows[y][x + 1] + rows[y + 2][x + 1] + rows[y + 1][x : x + 3 : 2] for x, y in places]
    return sum(blocks.count("#") < 2 for blocks in around)


def test_answers_follow_on_their_own_pages_under_the_same_codes():
    *mazes, answers = sheet("--count", "5", "--answers")
    assert [shows_a_route(page) for page in (*mazes, answers)] == [False, False, False, True]
    assert len(codes_in(mazes)) == 5 and codes_in(mazes) == codes_in([answers])
    assert [text_of(answers).count(word) for word in ("Start", "Finish", "Answers")] == [5, 5, 1]
    assert len(sheet("--count", "5")) == 3


def test_a_code_names_the_maze_above_it_and_is_short():
    codes = codes_in(sheet())
    exercises = choose_exercises(6, None, 1)
    assert [from_code(code).data for code in codes] == [each.maze.data for each in exercises]
    assert all(len(code.split(":")[2]) <= 4 for code in codes)


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ((), "Easy Easy Medium Medium Hard Hard"),
        (("--count", "1"), "Easy"),
        (("--count", "2"), "Easy Hard"),
        (("--count", "3", "--difficulty", "Expert"), "Expert Expert Expert"),
    ],
)
def test_a_sheet_goes_from_easy_to_hard_unless_a_difficulty_is_named(options, names):
    text = " ".join(map(text_of, sheet(*options)))
    assert re.findall(r"\d\. ([A-Z]\w+)", text) == names.split()


def test_every_maze_has_more_moves_and_more_forks_than_any_of_an_easier_name():
    grades = [[each.maze for each in choose_exercises(15, name, 2)] for name in DIFFICULTIES]
    for measure in (lambda maze: len(solve(maze)), forks_on_the_route):
        for easier, harder in pairwise(grades):
            assert max(map(measure, easier)) < min(map(measure, harder))


def test_no_maze_comes_twice_on_the_longest_sheet():
    exercises = choose_exercises(MOST_MAZES, "easy", 3)
    assert len({bytes(each.maze.data) for each in exercises}) == MOST_MAZES


def test_each_sheet_is_new_and_the_command_at_its_foot_makes_it_again(capsys):
    made = []
    for name in ("a.pdf", "b.pdf", "c.pdf"):
        assert main(["sheet", "--count", "2", "--difficulty", "easy", "-o", name]) == 0
        made.append(Path(name).read_bytes())
    assert len(set(made)) > 1
    [command] = re.findall(r"sheet .*--seed \d+", text_of(pypdfium2.PdfDocument(made[0])[0]))
    assert command in capsys.readouterr().out
    assert main([*command.split(), "-o", "again.pdf"]) == 0
    assert Path("again.pdf").read_bytes() == made[0]


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792))])
def test_all_ink_is_well_inside_the_paper(paper, size):
    for page in sheet("--paper", paper, "--answers", "--title", "W" * 28):
        assert tuple(map(round, page.get_size())) == size
        ink = page.render().to_pil().convert("L").point(lambda grey: grey < 250)
        left, top, right, bottom = ink.getbbox()
        assert min(left, top, size[0] - right, size[1] - bottom) >= 36


@pytest.mark.parametrize(
    "title", ["<b>Tom & Ann</b>", r"a) Tj (b \n 100% {0}", "Łódź, Győr, Ελλάδα", "Лабиринты"]
)
def test_a_title_is_printed_as_typed(title):
    document = sheet("--count", "1", "--title", title)
    assert title in text_of(document[0])
    assert document.get_metadata_value("Title") == title


def test_an_accent_typed_apart_joins_its_letter():
    assert "Café" in text_of(sheet("--count", "1", "--title", "Cafe\u0301")[0])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--count", "0"], "--count must be from 1 to 500"),
        (["--count", "501"], "--count must be from 1 to 500"),
        (["--seed", "-1"], "--seed must be from 0"),
        (["--title", "迷路"], "'迷' (CJK UNIFIED IDEOGRAPH-8FF7) is not in the font"),
        (["--title", "بحث"], "is not in the font"),
        (["--title", "Ħamrun"], "'Ħ' (LATIN CAPITAL LETTER H WITH STROKE) is not in the font"),
        (["--title", "Қыз"], "is not in the font"),
        (["--title", "two\nlines"], r"'\n' (U+000A)"),
        (["--title", "\udcff"], "U+DCFF"),
        (["--title", "Mazes " * 20], "too long for the page"),
        (["-o", "sheet.png"], "must end in .pdf"),
        (["-o", "missing/sheet.pdf"], "cannot be written"),
    ],
)
def test_a_mistake_is_one_line_and_nothing_is_written(options, cause, capsys, tmp_path):
    assert main(["sheet", "-o", "sheet.pdf", *options]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert list(tmp_path.iterdir()) == []


def test_an_existing_sheet_is_replaced_only_when_asked(capsys):
    Path("sheet.pdf").write_text("mine")
    assert main(["sheet", "-o", "sheet.pdf"]) == 1
    assert "add --force" in capsys.readouterr().err
    assert Path("sheet.pdf").read_text() == "mine"
    assert len(sheet()) == 3
