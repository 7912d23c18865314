"""Real mpremote installs on real MicroPython."""

import ast
import io
import re

import pytest

from pocketmaze_flash.profiles import load_profile
from tests.support import release_1
from tests.support.pty_board import on_image
from tests.support.pty_board_contents import (
    GAME,
    HOME,
    USER_FILES,
    USER_MAIN,
    is_machine_code,
    under,
)

NO_DISPLAY = b"""
import machine
class I2C(machine.I2C):
    def writeto(self, *_):
        raise OSError(5)
    writevto = writeto_mem = writeto
machine.I2C = I2C
"""


def pressing(*buttons):
    """Return a boot.py that taps these buttons of pico-ssd1306, then prints "played"."""
    gpios = [load_profile("pico-ssd1306")["buttons"][button] for button in buttons]
    return f"""
import machine
class Pin(machine.Pin):
    def __init__(self, gpio, *_, **__):
        self.gpio, self.reads = gpio, 0
    def value(self):
        self.reads += 1
        turn, moment = divmod(self.reads, 40)
        if (turn, moment) == ({len(gpios)}, 1):
            print("played")
        return not (moment > 25 and {gpios}[turn : turn + 1] == [self.gpio])
    __call__ = value
    def irq(self, **_):
        pass
machine.Pin = Pin
""".encode()


def installed_profile(board):
    return ast.literal_eval(board.files()[f"{GAME}/profile"].decode())


def test_the_game_is_installed_compiled_with_native_kernels(installed):
    game = under(installed.files(), GAME)
    assert {name for name in game if not name.endswith(".mpy")} == {
        "profile",
        "board",
        "contents",
        "pocketmaze_device/campaign.levels",
    }
    assert is_machine_code(game["pocketmaze/rng_kernel.mpy"])
    assert not is_machine_code(game["pocketmaze/game/scenes/win.mpy"])


def test_the_game_plays_at_power_on_and_an_install_lets_it_save_first(flash, installed):
    only_once = b"import os\nos.remove('/boot.py')\n"
    installed.write_files({"/boot.py": only_once + pressing("a", "right", "down", "left")})
    installed.wait_for(b"played")
    assert f"{HOME}/save" not in installed.files()
    assert flash(installed, "--board", "waveshare-1.3").status == 0
    assert b"KeyboardInterrupt" in installed.output
    save = installed.files()[f"{HOME}/save"]
    result = flash(installed, "--uninstall")
    assert f"saves and mazes stay in {HOME}" in result.out
    assert installed.files()[f"{HOME}/save"] == save


def test_the_game_starts_after_an_install(flash, new_board):
    board = new_board(files={"/boot.py": pressing()})
    flash(board, "--board", "pico-ssd1306")
    board.wait_for(b"played")


def test_the_game_ignores_another_pocketmaze_that_boot_py_has_loaded(installed):
    other = {"/pocketmaze/__init__.py": b"", "/pocketmaze/compat.py": b""}
    boot = b"import sys, pocketmaze.compat\nsys.path.insert(0, '/lib')\n" + pressing()
    installed.write_files(other | {"/boot.py": boot})
    installed.wait_for(b"played")


def test_an_unchanged_game_is_not_written_again(flash, new_board, installed_image):
    board = new_board(like=installed_image)
    result = flash(board)
    assert "Board: pico-ssd1306" in result.out
    assert "up to date" in result.out
    assert board.image.read_bytes() == installed_image.read_bytes()


def test_a_change_of_board_drops_what_the_new_one_does_not_need(flash, installed):
    before = under(installed.files(), f"{GAME}/pocketmaze_device/displays")
    assert "Sending 100%" in flash(installed, "--board", "waveshare-1.3").out
    after = under(installed.files(), f"{GAME}/pocketmaze_device/displays")
    assert before.keys() - after.keys() == {"i2c.mpy", "ssd1306.mpy"}


def test_an_update_sends_only_the_files_that_changed(flash, installed, edit_source):
    before = under(installed.files(), GAME)
    edit_source("pocketmaze/game/scenes/win.py", "YOU GOT OUT!", "WELL DUG!")
    assert flash(installed).status == 0
    written = set(re.findall(rb"write\(\*\('[^/]*/[^/]*\.new/([^']*)'", installed.received))
    assert written == {b"pocketmaze/game/scenes/win.mpy"}
    after = under(installed.files(), GAME)
    assert [name.encode() for name in after if after[name] != before[name]] == list(written)


def test_a_fault_in_a_scene_is_reported_by_its_file_line_and_function(
    flash, installed, edit_source
):
    line = edit_source("pocketmaze/game/scenes/guide.py", "controls.say(", "controls.sya(")
    assert flash(installed).status == 0
    installed.write_files({"/boot.py": pressing("up", "a")})
    installed.wait_for(b"has no attribute 'sya'")
    place = f'File "pocketmaze/game/scenes/guide.py", line {line}, in _moving'
    assert place.encode() in installed.output


def test_a_board_with_too_little_heap_keeps_its_old_game(flash, flash_release_1, new_board):
    board = new_board(chip="esp32", heap="110K")
    flash_release_1(board, "--board", "t-display")
    before = board.files()
    result = flash(board)
    assert result.status == 1
    assert re.search(r"does not fit in the \d+ KB .* with the latest from", result.err)
    assert board.files() == before


@pytest.mark.parametrize("job", [(), ("--uninstall",)], ids=["upgrade", "uninstall"])
def test_release_1_gives_way_and_its_saves_mazes_and_main_py_stay(
    flash, flash_release_1, new_board, job
):
    board = new_board(files=USER_FILES)
    flash_release_1(board, "--board", "pico-sh1106", "--maze", "classic:9x9:1")
    board.write_files({f"{HOME}/save": release_1.SAVE, f"{HOME}/game/notes.py": b"mine"})
    before = under(board.files(), HOME)
    result = flash(board, *job)
    assert result.status == 0, result.err
    files = board.files()
    assert f"{HOME}/game" not in files
    for name in ("save", "mazes/CLASSIC 9X9.maze"):
        assert files[f"{HOME}/{name}"] == before[name]
    if job:
        assert (files["/main.py"], files["/notes-kept.py"]) == (USER_MAIN, b"mine")
    else:
        assert under(files, f"{HOME}/kept") == {"1-main.py": USER_MAIN, "1-notes.py": b"mine"}
        assert installed_profile(board) == load_profile("pico-sh1106")


def test_an_esp8266_gets_the_small_game_as_bytecode_and_keeps_its_save(
    flash, flash_release_1, new_board
):
    board = new_board(chip="esp8266", heap="88K")
    flash_release_1(board, "--board", "d1-mini")
    board.write_files({f"{HOME}/save": release_1.SAVE})
    result = flash(board)
    assert (result.status, "achine code" in result.out) == (0, False), result.err
    game = under(board.files(), GAME)
    assert "pocketmaze_device/small_game.mpy" in game
    assert not any(is_machine_code(game[name]) for name in game if name.endswith(".mpy"))
    board.write_files({"/boot.py": pressing()})
    board.wait_for(b"played")
    assert "makes all of its own mazes" in flash(board, "--maze", "classic:9x9:1").err
    assert board.files()[f"{HOME}/save"] == release_1.SAVE


def test_a_users_own_wiring_is_remembered_even_under_one_of_our_names(flash, installed, tmp_path):
    mine = tmp_path / "pico-ssd1306.py"
    mine.write_text('BASE = "pico-ssd1306"\nTITLE = "\'); 迷路 \\\\"\nBUZZER = 21', "utf-8")
    assert flash(installed, "--board", mine).status == 0
    wiring = load_profile(str(mine))
    mine.unlink()
    assert "up to date" in flash(installed).out
    assert installed_profile(installed) == wiring


def test_with_no_board_named_or_installed_nothing_is_guessed(flash, new_board, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    board = new_board(chip="esp32")
    result = flash(board)
    assert result.status == 1
    assert "BOARD=): cyd, t-display, or" in result.err
    assert board.files() == {}


def test_a_person_at_a_terminal_is_asked_for_the_board(flash, new_board, monkeypatch):
    keyboard = io.StringIO("1\n")
    keyboard.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keyboard)
    board = new_board(chip="esp8266", heap="88K")
    result = flash(board)
    assert result.status == 0, result.err
    assert "does not work" not in result.out
    assert installed_profile(board) == load_profile("d1-mini")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"chip": "esp32"}, "wired for an rp2 chip, but this board is esp32"),
        ({"implementation": {"_mpy": 0, "version": (1, 17, 0)}}, "1.17.0, is too old"),
        ({"implementation": {"name": "circuitpython"}}, "the board runs circuitpython"),
        ({"files": {"/main.py/inside.txt": b"a folder"}}, "/main.py is in the way"),
    ],
)
def test_an_unfit_board_gets_one_message_and_is_left_alone(flash, new_board, options, message):
    board = new_board(**options)
    before = board.image.read_bytes()
    result = flash(board, "--board", "waveshare-1.3")
    assert (result.status, result.err.count("\n")) == (1, 1)
    assert message in result.err
    assert board.image.read_bytes() == before


def test_a_refused_board_goes_back_to_its_own_program(flash, new_board):
    board = new_board(chip="esp32", files=USER_FILES)
    board.wait_for(b"my own main.py")
    board.output = b""
    assert flash(board, "--board", "waveshare-1.3").status == 1
    board.wait_for(b"my own main.py")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--board", "waveshare"], "there is no board 'waveshare'"),
        (["--board", "palm"], "simulator only"),
        (["--board", "thumby", "--maze", "classic:0x0:1"], "width and height"),
    ],
)
def test_a_mistake_is_named_before_the_board_is_touched(flash, new_board, arguments, message):
    board = new_board()
    result = flash(board, *arguments)
    assert message in result.err
    assert (result.status, board.received) == (1, b"")


@pytest.mark.parametrize("filesystem", ["littlefs", "fat"])
def test_a_first_install_that_does_not_fit_leaves_nothing(flash, new_board, filesystem):
    files = USER_FILES | {"/video.bin": bytes(60000)}
    board = new_board(files=files, blocks=32, filesystem=filesystem)
    result = flash(board, "--board", "pico-ssd1306")
    assert result.status == 1
    assert "flash is full" in result.err
    assert board.files() == files


def test_with_no_room_for_two_copies_the_old_game_stays_whole(flash, installed):
    installed.power_off()
    on_image(
        installed.image,
        "with open('/video.bin', 'wb') as video:\n"
        "    video.write(bytes((os.statvfs('/')[3] - 8) * BLOCK_SIZE))",
    )
    installed.power_on()
    before = installed.files()
    result = flash(installed, "--board", "waveshare-1.3")
    assert result.status == 1
    assert "flash is full" in result.err
    assert installed.files() == before


def test_a_screen_that_does_not_answer_is_reported(flash, installed):
    installed.write_files({"/boot.py": NO_DISPLAY})
    result = flash(installed)
    assert (result.status, "stopped as it started: OSError: no display" in result.err) == (1, True)
    result = flash(installed, "--check")
    assert result.status == 1
    assert "the test card stopped: OSError: no display answers" in result.err


def test_the_test_card_echoes_presses_and_changes_nothing(flash, installed, monkeypatch):
    installed.write_files({"/boot.py": pressing("a"), "/main.py": USER_MAIN})
    before = installed.files()
    shown = []

    def stop_at_first_press(text, **_):
        shown.append(text)
        if text.startswith("pressed"):
            raise KeyboardInterrupt

    monkeypatch.setattr("pocketmaze_flash.jobs.print", stop_at_first_press, raising=False)
    assert flash(installed, "--board", "pico-sh1106", "--check").status == 0
    assert shown[-1] == "pressed: a"
    assert installed.files() == before
