"""--library puts the library in /lib, as safely as the game. test_cuts.py cuts the power on it."""

import pytest

from pocketmaze import generate
from pocketmaze_flash import cli, manifest
from tests.support.pty_board import PtyBoard
from tests.support.pty_board_contents import LIBRARY, is_machine_code, under

KEPT = "/pocketmaze-library-kept"
WINDING = "pocketmaze/styles/winding.py"
FROM_MIP = {f"/lib/{path}": source.encode() for path, source in manifest.library().items()}
PROGRAM = {
    "/lib": None,
    "/main.py": b"""
import pocketmaze, pocketmaze.view.draw
print(list(pocketmaze.generate(9, 7, 5).data))
""",
}


@pytest.fixture(scope="module")
def library_image(flash, tmp_path_factory):
    with PtyBoard(tmp_path_factory.mktemp("library") / "board.img", files=PROGRAM) as board:
        result = flash(board, "--library")
    assert result.status == 0, result.err
    return board.image


@pytest.fixture
def board(new_board, library_image):
    return new_board(like=library_image)


def outside_library(files):
    return {path: data for path, data in files.items() if not path.startswith(LIBRARY)}


def test_a_users_program_imports_it_with_its_kernels_as_machine_code(board):
    board.wait_for(str(list(generate(9, 7, 5).data)).encode())
    files = board.files()
    assert outside_library(files) == PROGRAM
    for path in manifest.library():
        code = files[f"/lib/{path.removesuffix('.py')}.mpy"]
        assert is_machine_code(code) == path.endswith("_kernel.py")


def test_an_unchanged_library_is_not_written_again_and_uninstall_leaves_nothing(flash, board):
    before = board.image.read_bytes()
    assert "up to date" in flash(board, "--library").out
    assert board.image.read_bytes() == before
    assert "is removed" in flash(board, "--library", "--uninstall").out
    assert "not on this board" in flash(board, "--library", "--uninstall").out
    assert board.files() == PROGRAM


def test_a_copy_from_mip_is_replaced_and_only_the_users_work_is_kept(flash, board):
    installed = board.files()
    mine = {"maze.py": b"edited = 1", "rng.mpy": b"recompiled", "styles/spiral.py": b"added = 1"}
    board.write_files(FROM_MIP | {f"{LIBRARY}/{name}": data for name, data in mine.items()})
    assert f"kept on the board in {KEPT}." in flash(board, "--library").out
    files = board.files()
    assert (under(files, KEPT), under(files, LIBRARY)) == (mine, under(installed, LIBRARY))

    board.write_files({f"{LIBRARY}/maze.py": b"edited = 2"})
    assert f"{KEPT}-2." in flash(board, "--library", "--uninstall").out
    files = board.files()
    assert (under(files, KEPT), under(files, f"{KEPT}-2")) == (mine, {"maze.py": b"edited = 2"})
    assert LIBRARY not in files


def test_the_game_and_the_library_leave_each_other_alone(flash, installed):
    flash(installed, "--library", "--uninstall")
    assert "run pocketmaze-flash --library" in flash(installed).out
    game = installed.files()
    assert flash(installed, "--library").status == 0
    both = installed.files()
    assert outside_library(both) == game
    result = flash(installed)
    assert "The game is running" in result.out
    assert "--library" not in result.out
    flash(installed, "--uninstall")
    assert under(installed.files(), LIBRARY) == under(both, LIBRARY)


def test_machine_code_that_makes_a_wrong_maze_gives_way_to_bytecode(flash, board, edit_source):
    edit_source(WINDING, "seed,", "seed + 1,", lambda target: target.architecture)
    assert "a winding maze came out wrong" in flash(board, "--library").out
    assert not is_machine_code(board.files()[f"{LIBRARY}/rng_kernel.mpy"])


def test_a_copy_that_does_not_work_never_replaces_the_old_one(flash, board, edit_source):
    before = board.files()
    edit_source("pocketmaze/view/draw.py", "RGB565 =", "import no_such; RGB565 =")
    result = flash(board, "--library")
    assert (result.status, "the library does not work" in result.err) == (1, True)
    assert board.files() == before


def test_a_full_flash_leaves_the_old_library_and_can_still_be_cleared(flash, new_board):
    board = new_board(files=PROGRAM | FROM_MIP, blocks=len(FROM_MIP) + 24)
    before = board.files()
    result = flash(board, "--library")
    assert (result.status, "--library --uninstall" in result.err) == (1, True), result.err
    assert board.files() == before
    assert flash(board, "--library", "--uninstall").status == 0
    assert flash(board, "--library").status == 0


def test_an_esp8266_gets_it_as_bytecode(flash, new_board):
    board = new_board(chip="esp8266", heap="64K")
    result = flash(board, "--library")
    assert "with its kernels as bytecode" in result.out, result.err


@pytest.mark.parametrize("path", ["/pocketmaze.py", "/pocketmaze/mine.py", "/lib"])
def test_a_file_that_would_hide_or_block_it_is_named_and_left_alone(flash, new_board, path):
    board = new_board(files={path: b"mine = 1"})
    before = board.files()
    result = flash(board, "--library")
    assert f"{path.removesuffix('/mine.py')} is in the way" in result.err
    assert (result.status, board.files()) == (1, before)


def test_a_boot_py_that_keeps_imports_from_finding_it_is_reported(flash, board):
    board.write_files({"/boot.py": b"import sys; sys.path.remove('/lib')"})
    result = flash(board, "--library")
    assert (result.status, "finds nothing" in result.err) == (1, True)


@pytest.mark.parametrize("option", [("--board", "thumby"), ("--check",), ("--maze", "m.txt")])
def test_the_games_options_are_refused(option, capsys):
    with pytest.raises(SystemExit):
        cli.main(["--library", *option])
    assert f"{option[0]} is for the game" in capsys.readouterr().err
