import pytest

from pocketmaze_device.shelf import pack
from pocketmaze_flash.mazes import load_maze
from pocketmaze_flash.own_mazes import read_own_maze
from tests.support.pty_board_contents import HOME, under


def write(path, rows):
    path.parent.mkdir(exist_ok=True)
    path.write_text(rows)
    return pack(load_maze(str(path)))


@pytest.mark.parametrize(
    ("file", "name"),
    [("mine.txt", "MINE"), ("Zoë's_maze-2.txt", "ZOE S MAZE-2"), ("迷路.txt", "MAZE")],
)
def test_a_maze_is_named_in_letters_that_the_menu_has(tmp_path, file, name):
    write(tmp_path / file, "S.E")
    assert read_own_maze(str(tmp_path / file)).name == name


def test_a_link_is_named_for_its_kind_and_size():
    assert read_own_maze("https://example.org/?maze=puzzle:3x1:sge-rr").name == "PUZZLE 3X1"


def test_a_maze_replaces_only_its_own_earlier_version(flash, installed, tmp_path):
    mine, namesake = (tmp_path / folder / "a very long maze name.txt" for folder in "ab")
    write(mine, "S.E")
    assert '"A VERY LONG MAZE"' in flash(installed, "--maze", mine).out
    other = write(namesake, "S..E")
    assert '"A VERY LONG MA 2"' in flash(installed, "--maze", namesake).out
    edited = write(mine, "S...E")
    flash(installed, "--maze", mine)
    flash(installed, "--board", "pico-sh1106", "--maze", "classic:15x25:32")
    assert under(installed.files(), f"{HOME}/mazes") == {
        "A VERY LONG MAZE.maze": edited,
        "A VERY LONG MA 2.maze": other,
        "CLASSIC 15X25.maze": pack(load_maze("classic:15x25:32")),
    }


def test_a_maze_larger_than_the_boards_memory_is_refused(flash, new_board):
    board = new_board(heap="64K")
    result = flash(board, "--board", "pico-ssd1306", "--maze", "winding:301x301:1")
    assert "needs 90,601 bytes" in result.err
    assert (result.status, board.files()) == (1, {})


def test_each_of_several_mazes_is_added_until_one_does_not_fit_beside_the_game(
    flash, new_board, installed_image, tmp_path
):
    board = new_board(like=installed_image, heap="400K")
    puzzle = write(tmp_path / "keys.txt", "K.S.DE")
    mazes = ["classic:9x9:1", tmp_path / "keys.txt", "winding:101x101:1", "winding:501x501:1"]
    result = flash(board, *(word for maze in mazes for word in ("--maze", maze)))
    assert (result.status, "at 501x501, does not fit" in result.err) == (1, True), result.err
    shelved = under(board.files(), f"{HOME}/mazes")
    assert (len(shelved), shelved["KEYS.maze"]) == (3, puzzle)
