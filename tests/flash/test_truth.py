"""The installer says that the game is running only if it is, and never waits for ever."""

import os
import sys

import pytest

from pocketmaze_flash import build, jobs, link
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.hardware import chip_named
from pocketmaze_flash.profiles import load_profile
from tests.flash.test_install import NO_DISPLAY, installed_profile
from tests.support.pty_board import on_image
from tests.support.pty_board_contents import GAME, USER_FILES, USER_MAIN

CAUGHT = b"import sys\ntry:\n 1 / 0\nexcept Exception as error:\n sys.print_exception(error)\n"
CHATTER = """
import _thread, sys, time
def chatter():
    while True:
        {}
        time.sleep({})
_thread.start_new_thread(chatter, ())
"""


@pytest.mark.parametrize(
    ("boot", "status", "said"),
    [
        (CAUGHT, 0, "The game is running."),
        (CHATTER.format("print('tick')", 0.1).encode(), 0, "The game is running."),
        (CAUGHT + b"import time\ntime.sleep(1.1)\n" + NO_DISPLAY, 1, "OSError: no display answers"),
        (b"import os\nos.chdir('/pocketmaze-game')", 1, "boot.py changes to /pocketmaze-game"),
    ],
    ids=["a caught exception", "a timer that prints", "slow, then no screen", "chdir"],
)
def test_whatever_boot_py_does_the_verdict_is_true(flash, installed, boot, status, said):
    installed.write_files({"/boot.py": boot})
    result = flash(installed)
    assert (result.status, said in result.out + result.err) == (status, True), result.err


def test_a_game_that_never_comes_up_is_reported(flash, installed, monkeypatch):
    monkeypatch.setattr(jobs, "START_SECONDS", 0.5)
    stuck = b"import machine, time\nmachine.Pin = lambda *_: time.sleep(60)"
    installed.write_files({"/boot.py": stuck})
    result = flash(installed)
    assert (result.status, "it has not started" in result.err) == (1, True)


def test_output_that_cannot_be_silenced_is_named(flash, installed, monkeypatch):
    monkeypatch.setattr(link, "REPLY_SECONDS", 1)
    monkeypatch.setattr(link, "GREETING_SECONDS", 1)
    installed.write_files(
        {"/boot.py": CHATTER.format("sys.stdout.write('tick\\n')", 0.002).encode()}
    )
    result = flash(installed, "--board", "waveshare-1.3")
    assert (result.status, "keeps writing 'tick'" in result.err) == (1, True), result.err


def test_a_watchdog_that_cannot_be_stopped_is_named(flash, new_board):
    boot = b"import machine\nmachine.WDT_RESET = 3\nmachine.reset_cause = lambda: 3\n"
    board = new_board(chip="esp32", files={"/boot.py": boot})
    bitten = []

    def bite(received):
        if b"a2b_base64" in received and not bitten:
            bitten.append(board._process.kill())

    board.cut_when = bite
    result = flash(board, "--board", "t-display")
    assert (result.status, "take machine.WDT out of main.py" in result.err) == (1, True), result.err


@pytest.mark.parametrize(
    ("platform", "machine", "chip"),
    [
        ("esp32", "Generic ESP32 module with ESP32", "esp32"),
        ("esp32", "Generic ESP32-D2WD module with ESP32-D2WD", "esp32"),
        ("esp32", "TinyPICO with ESP32-PICO-D4", "esp32"),
        ("esp32", "Generic ESP32S3 module with Octal-SPIRAM with ESP32S3", "esp32s3"),
        ("esp32", "LOLIN_S2_MINI with ESP32-S2FN4R2", "esp32s2"),
        ("esp32", "ESP32C3 module with ESP32C3", "esp32c3"),
        ("esp32", "ESP32C6 module with ESP32C6", "esp32c6"),
        ("rp2", "Raspberry Pi Pico 2 W with RP2350", "rp2350"),
        ("rp2", "Raspberry Pi Pico W with RP2040", "rp2"),
        ("esp8266", "ESP module with ESP8266", "esp8266"),
    ],
)
def test_each_chip_is_told_from_its_kin(platform, machine, chip):
    assert chip_named(platform, machine) == chip


def test_a_t_display_is_not_installed_on_an_esp32_s3(flash, new_board):
    board = new_board(chip="esp32", implementation={"_machine": "A module with ESP32S3"})
    result = flash(board, "--board", "t-display")
    assert (result.status, "but this board is esp32s3" in result.err, board.files()) == (
        1,
        True,
        {},
    )


def test_a_pico_2_takes_a_picos_board(flash, new_board, installed_image):
    board = new_board(like=installed_image, implementation={"_machine": "A Pico 2 with RP2350"})
    assert flash(board).status == 0


def test_wiring_that_release_1_stored_is_still_remembered(
    flash, flash_release_1, new_board, tmp_path
):
    (tmp_path / "mine.py").write_text('BASE = "thumby"\nLAUNCHER = None\nBUZZER = 21')
    board = new_board()
    flash_release_1(board, "--board", tmp_path / "mine.py")
    assert flash(board).status == 0
    assert installed_profile(board) == load_profile(str(tmp_path / "mine.py"))


@pytest.mark.parametrize("is_full", [False, True])
def test_uninstall_removes_a_launcher_with_much_above_it_even_from_a_full_flash(
    flash, installed, is_full
):
    edited = b"# a remark\n" * 1200 + installed.files()["/main.py"]
    installed.write_files({"/main.py": edited})
    if is_full:
        installed.power_off()
        fill = "video.write(bytes((os.statvfs('/')[3] - 2) * BLOCK_SIZE))"
        on_image(installed.image, f"with open('/video.bin', 'wb') as video:\n {fill}")
        installed.power_on()
    result = flash(installed, "--uninstall")
    files = installed.files()
    assert result.status == 0, result.err
    assert (files["/main.py"], files["/main-kept.py"], GAME in files) == (USER_MAIN, edited, False)


def test_with_no_launcher_the_owners_program_runs_the_game(flash, new_board):
    program = b"""
import sys
sys.path.insert(0, "/pocketmaze-game.code")
from pocketmaze_device.embed import play
class Display:
    width, height = 160, 128
painted = []
def write(*_):
    painted.append(painted or print("painted"))
play(Display(), list, write=write)
"""
    board = new_board(files=USER_FILES | {"/main.py": program})
    for arguments in (["--no-launcher"], []):
        result = flash(board, *arguments)
        assert (result.status, board.files()["/main.py"]) == (0, program), result.err
        board.wait_for(b"painted\n")
    assert "up to date" in result.out
    assert flash(board, "--uninstall").status == 0
    assert board.files()["/main.py"] == program


def test_a_compiler_that_is_not_ours_to_mark_as_a_program_still_runs(monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    compiler = build._compiler.__wrapped__("6.0")
    assert "site-packages" not in compiler
    assert build._compile(compiler, build.Target("6.0"), "a.py", "a = 1").startswith(b"M\x06")


def test_with_no_compiler_only_flashing_is_lost(monkeypatch):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    with pytest.raises(FlashError, match="pip install mpy-cross"):
        build._compiler.__wrapped__("6.3")
