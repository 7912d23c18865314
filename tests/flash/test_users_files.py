"""Nothing of the user's is overwritten or lost, and --uninstall puts it all back."""

from tests.support.pty_board_contents import GAME, HOME, USER_FILES, USER_MAIN, under

THUMBY_ENTRY = "/Games/PocketMaze/PocketMaze.py"
THUMBY_SYSTEM = {
    "/main.py": b"import menu\n",
    "/menu.py": b"print('the menu')\n",
    "/thumby.cfg": b"audioenabled,1",
    "/lib": None,
    "/lib/thumby.py": b"",
    "/Games": None,
}


def test_a_users_main_py_is_kept_and_every_install_says_where(flash, installed):
    assert f"main.py is kept on the board as {HOME}/kept/1-main.py" in flash(installed).out
    assert under(installed.files(), f"{HOME}/kept") == {"1-main.py": USER_MAIN}


def test_uninstall_puts_the_board_back_as_it_was(flash, installed):
    result = flash(installed, "--uninstall")
    assert "/main.py is back" in result.out
    assert "There were no saves" in result.out
    assert installed.files() == USER_FILES
    assert "not on this board" in flash(installed, "--uninstall").out
    assert installed.files() == USER_FILES


def test_a_second_main_py_is_kept_too_and_is_the_one_put_back(flash, installed):
    installed.write_files({"/main.py": b"second = 2\n", "/main-kept.py": b"taken"})
    assert "kept/2-main.py" in flash(installed).out
    assert "is now /main-kept-2.py" in flash(installed, "--uninstall").out
    assert installed.files() == USER_FILES | {
        "/main.py": b"second = 2\n",
        "/main-kept.py": b"taken",
        "/main-kept-2.py": USER_MAIN,
    }


def test_an_edited_launcher_is_kept_but_never_put_back(flash, installed):
    launcher = installed.files()["/main.py"]
    first, second = launcher + b"print('edited')\n", b"import gc\n" + launcher
    installed.write_files({"/main.py": first})
    flash(installed)
    assert installed.files()["/main.py"] == launcher
    installed.write_files({"/main.py": second})
    flash(installed, "--uninstall")
    assert installed.files() == USER_FILES | {"/main-kept.py": first, "/main-kept-2.py": second}


def test_uninstall_leaves_a_main_py_that_replaced_ours(flash, installed):
    installed.write_files({"/main.py": b"newer = 1\n"})
    flash(installed, "--uninstall")
    assert installed.files() == USER_FILES | {
        "/main.py": b"newer = 1\n",
        "/main-kept.py": USER_MAIN,
    }


def test_a_file_put_among_the_games_own_is_kept(flash, installed):
    installed.write_files({f"{GAME}/pocketmaze/maze.py": b"hides = 'maze.mpy'\n"})
    assert f"{HOME}/kept/1-maze.py" in flash(installed).out
    files = installed.files()
    assert files[f"{HOME}/kept/1-maze.py"] == b"hides = 'maze.mpy'\n"
    assert f"{GAME}/pocketmaze/maze.py" not in files


def test_a_users_file_or_folder_with_the_games_name_is_left_alone(flash, new_board):
    mine = {
        "/POCKETMAZE-GAME": b"a file",
        f"{HOME}-2": None,
        f"{HOME}-2/game": None,
        f"{HOME}-2/game/mine.mpy": b"in a folder",
    }
    board = new_board(files=mine, filesystem="fat")
    assert f"Installed in {HOME}-3.code," in flash(board, "--board", "pico-ssd1306").out
    assert "up to date" in flash(board).out
    flash(board, "--uninstall")
    assert board.files() == mine


def test_on_a_thumby_the_game_joins_the_menu_and_the_system_is_untouched(flash, new_board):
    board = new_board(files=THUMBY_SYSTEM)
    assert "Thumby's list of games" in flash(board, "--board", "thumby").out
    files = board.files()
    outside = {path: data for path, data in files.items() if not path.startswith(HOME)}
    assert outside == THUMBY_SYSTEM | {"/Games/PocketMaze": None, THUMBY_ENTRY: files[THUMBY_ENTRY]}

    flash(board, "--board", "pico-ssd1306")
    assert board.files()["/main.py"] == THUMBY_SYSTEM["/main.py"]
    flash(board, "--uninstall")
    assert board.files() == THUMBY_SYSTEM
