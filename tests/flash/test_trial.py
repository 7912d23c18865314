"""A new copy is tried on the board before it replaces the old."""

from pocketmaze_flash import link
from tests.support.pty_board_contents import GAME, is_machine_code

WINDING = "pocketmaze/styles/winding.py"


def in_machine_code(target):
    return target.architecture


def assert_fell_back(result, board, cause):
    assert result.status == 0, result.err
    assert cause in result.out
    assert "with its kernels as bytecode" in result.out
    assert not is_machine_code(board.files()[f"{GAME}/pocketmaze/rng_kernel.mpy"])


def test_machine_code_that_will_not_load_gives_way_to_bytecode(flash, new_board, installed_image):
    board = new_board(like=installed_image, implementation={"_mpy": 0x2706})  # says it is Xtensa
    assert_fell_back(flash(board), board, "incompatible .mpy")


def test_machine_code_that_makes_a_wrong_maze_gives_way_to_bytecode(flash, installed, edit_source):
    edit_source(WINDING, "seed,", "seed + 1,", in_machine_code)
    assert_fell_back(flash(installed), installed, "a winding maze came out wrong")


def test_machine_code_that_crashes_the_board_gives_way_to_bytecode(
    flash, installed, edit_source, monkeypatch
):
    monkeypatch.setattr(link, "REPLY_SECONDS", 2)
    monkeypatch.setattr(link, "GREETING_SECONDS", 1)
    edit_source(
        WINDING, "_CHOICES =", "import machine\nmachine.reset()\n_CHOICES =", in_machine_code
    )
    assert_fell_back(flash(installed), installed, "it crashed the board")


def test_machine_code_that_hangs_the_board_is_not_tried_a_third_time(flash, installed):
    for _ in range(2):
        installed.received = b""
        installed.cut_when = lambda received: b"sample_maze" in received
        assert "stopped answering" in flash(installed, "--board", "pico-sh1106").err
        installed.power_off()
        installed.power_on()
    assert_fell_back(flash(installed, "--board", "pico-sh1106"), installed, "never ended")


def test_a_copy_that_does_not_import_never_replaces_the_old_game(flash, installed, edit_source):
    before = installed.files()
    line = edit_source("pocketmaze_device/speaker.py", "_NOTE_MS =", "import no_such; _NOTE_MS =")
    result = flash(installed)
    assert result.status == 1
    assert f"'no_such', in pocketmaze_device/speaker.py, line {line}," in result.err
    assert installed.files() == before
