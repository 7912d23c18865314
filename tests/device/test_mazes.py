import codecs
import tracemalloc

import pytest

from pocketmaze import generate
from pocketmaze.tutorial import hand_made
from pocketmaze_flash.mazes import LARGEST_FILE, load_maze
from tests.support.maze_texts import DOTS


def test_a_code_gives_its_maze():
    maze = load_maze("classic:15x25:32")
    assert (maze.code, maze.data) == ("classic:15x25:32", generate(15, 25, 32, "classic").data)


def test_a_shared_address_gives_its_maze_and_any_other_is_refused():
    assert str(load_maze("https://example.org/play/?maze=drawn%3A3x1:soe#top")) == "S.E"
    with pytest.raises(ValueError, match=r"has no \?maze="):
        load_maze("https://example.org/maze.txt")


def test_a_bad_code_is_explained_as_a_code():
    with pytest.raises(ValueError, match=r"^fancy:9x9:1: style must be one of"):
        load_maze("fancy:9x9:1")


def test_a_file_saved_by_notepad_is_read(tmp_path):
    path = tmp_path / "私の 迷路.txt"
    path.write_bytes(codecs.BOM_UTF8 + DOTS.replace("\n", "\r\n").encode())
    assert load_maze(str(path)).data == hand_made().data


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "mine.txt").write_text(DOTS)
    assert load_maze("~/mine.txt").data == hand_made().data


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"S.x\n..E\n", "line 1, column 3: 'x'"),
        (DOTS.encode("utf-16"), "line 1: not UTF-8"),
        ((DOTS + "Café").encode("cp1252"), "line 7: not UTF-8"),
    ],
)
def test_a_fault_is_given_with_the_name_of_the_file(tmp_path, content, message):
    path = tmp_path / "mine.txt"
    path.write_bytes(content)
    with pytest.raises(ValueError) as raised:
        load_maze(str(path))
    assert str(raised.value).startswith(f"{path}: {message}")


@pytest.mark.parametrize("name", ["missing.txt", "classic:15x25", ""])
def test_what_is_neither_file_nor_code_is_shown_the_form_of_a_code(name):
    with pytest.raises(ValueError, match=r"file.*maze code.*classic:15x25:32"):
        load_maze(name)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(ValueError, match="cannot be read"):
        load_maze(str(tmp_path))


def test_a_huge_file_is_refused_without_being_read_whole(tmp_path):
    path = tmp_path / "film.txt"
    with path.open("wb") as file:
        file.truncate(20 * LARGEST_FILE)
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="too large"):
            load_maze(str(path))
        assert tracemalloc.get_traced_memory()[1] < 2 * LARGEST_FILE
    finally:
        tracemalloc.stop()
