import pytest

from pocketmaze.game.puzzle import Puzzle
from pocketmaze_sim import cli
from tests.support import release_1
from tests.support.playing import player
from tests.support.pty_board_contents import HOME, under

MAZE = b"120x40\n" + bytes(range(2)) * 2400


@pytest.fixture
def played(installed):
    installed.write_files({f"{HOME}/save": release_1.SAVE, f"{HOME}/mazes/BIG ONE.maze": MAZE})
    return installed


def test_a_backup_restored_to_a_blank_board_is_the_same(flash, played, new_board, tmp_path):
    assert "the save and 1 maze" in flash(played, "--backup", tmp_path / "new folder").out
    board = new_board()
    assert flash(board, "--restore", tmp_path / "new folder").status == 0
    files = under(board.files(), HOME)
    assert (files["save"], files["mazes/BIG ONE.maze"]) == (release_1.SAVE, MAZE)


def test_a_built_level_comes_back_as_text_that_check_and_export_read(
    flash, played, new_board, tmp_path, capsys
):
    level = Puzzle(3, b"S$.1#~1.E", "MY LEVEL 1").won_by(b"\3\1\3\3\2")
    draft = Puzzle(2, b"SE", "MY LEVEL 2").pack()
    names = [f"{HOME}/mazes/MY LEVEL 1.maze", f"{HOME}/mazes/MY LEVEL 2.draft"]
    played.write_files(dict(zip(names, (level.pack(), draft))))
    assert flash(played, "--backup", tmp_path / "copy").status == 0
    text = tmp_path / "copy" / "mazes" / "MY LEVEL 1.txt"
    assert cli.main(["check", str(text)]) == cli.main(["export", str(text)]) == 0
    assert capsys.readouterr().out == (
        "3 moves\nright right down\nPar is its author's win, of 5 moves.\n"
        "S$.\n1#~\n1.E\n\nPar is this win:\nright left right right down\n"
    )
    board = new_board()
    assert flash(board, "--restore", tmp_path / "copy").status == 0
    assert [board.files()[name] for name in names] == [level.pack(), draft]


def test_neither_way_replaces_a_file_without_keeping_it(flash, played, tmp_path):
    folder = tmp_path / "backup"
    folder.mkdir()
    player(save=folder / "save").play_mazes(1)
    other = (folder / "save").read_bytes()
    for _ in range(2):
        flash(played, "--backup", folder)
    assert {path.name: path.read_bytes() for path in folder.glob("save*")} == {
        "save": release_1.SAVE,
        "save.old": other,
    }
    (folder / "save").write_bytes(other)
    assert f"kept as {HOME}/kept/1-save" in flash(played, "--restore", folder).out
    files = under(played.files(), HOME)
    assert (files["save"], files["kept/1-save"]) == (other, release_1.SAVE)


@pytest.mark.parametrize(("save", "message"), [(None, "has no save"), (b"junk", "is damaged")])
def test_a_folder_that_is_no_backup_is_refused_before_the_board_is_touched(
    flash, new_board, tmp_path, save, message
):
    if save:
        (tmp_path / "save").write_bytes(save)
    board = new_board()
    result = flash(board, "--restore", tmp_path)
    assert (result.status, message in result.err, board.received) == (1, True, b"")


def test_a_board_with_nothing_to_back_up_says_so(flash, new_board, tmp_path):
    assert flash(new_board(), "--backup", tmp_path / "backup").status == 1
