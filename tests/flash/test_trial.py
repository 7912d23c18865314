"""A new copy is tried on the board before it replaces the old."""

import pytest

from pocketmaze_flash import build, jobs, link
from tests.support.pty_board_contents import GAME, is_machine_code, unpack


@pytest.fixture
def spoil(monkeypatch):
    """`spoil(module, source)` adds `source` to the end of a module, in machine-code builds only."""

    def replace(module, source, always=False):
        def compile_spoilt(sources, target):
            if always or target.architecture:
                sources = sources | {module: f"{sources[module]}\n{source}"}
            return build.compile_modules(sources, target)

        monkeypatch.setattr(jobs, "compile_modules", compile_spoilt)

    return replace


def assert_fell_back(result, board, cause):
    assert result.status == 0, result.err
    assert cause in result.out
    assert "with its kernels as bytecode" in result.out
    assert not any(map(is_machine_code, unpack(board.files()[f"{GAME}/archive"]).values()))


def test_machine_code_that_will_not_load_gives_way_to_bytecode(flash, new_board, installed_image):
    board = new_board(like=installed_image, implementation={"_mpy": 0x2706})  # says it is Xtensa
    assert_fell_back(flash(board), board, "incompatible .mpy")


def test_machine_code_that_makes_a_wrong_maze_gives_way_to_bytecode(flash, installed, spoil):
    spoil("pocketmaze.styles.winding", "from pocketmaze.styles.uniform import carve")
    assert_fell_back(flash(installed), installed, "a winding maze came out wrong")


def test_machine_code_that_crashes_the_board_gives_way_to_bytecode(
    flash, installed, spoil, monkeypatch
):
    monkeypatch.setattr(link, "REPLY_SECONDS", 2)
    monkeypatch.setattr(link, "GREETING_SECONDS", 1)
    spoil("pocketmaze.styles.winding", "import machine\nmachine.reset()")
    assert_fell_back(flash(installed), installed, "it crashed the board")


def test_machine_code_that_hangs_the_board_is_not_tried_a_third_time(flash, installed):
    for _ in range(2):
        installed.received = b""
        installed.cut_when = lambda received: b"sample_maze" in received
        assert "stopped answering" in flash(installed, "--board", "pico-sh1106").err
        installed.power_off()
        installed.power_on()
    assert_fell_back(flash(installed, "--board", "pico-sh1106"), installed, "never ended")


def test_a_copy_that_does_not_import_never_replaces_the_old_game(flash, installed, spoil):
    before = installed.files()
    spoil("pocketmaze_device.speaker", "import no_such_module", always=True)
    result = flash(installed)
    assert result.status == 1
    assert "no_such_module', while importing _speaker" in result.err
    assert installed.files() == before
