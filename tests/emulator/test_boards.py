"""Every RP2040 board, from the installer to the glass, on real firmware."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from pocketmaze_device import RUNNING
from pocketmaze_device.crash import CrashView
from pocketmaze_device.testcard import Card
from pocketmaze_flash import cli, manifest
from pocketmaze_flash.link import Link
from pocketmaze_flash.mazes import load_maze
from pocketmaze_flash.profiles import board_names, load_profile
from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.panels import PanelError
from tests.emulator.pico import Pico
from tests.support import release_1
from tests.support.bot import DIRECTIONS
from tests.support.playing import player
from tests.support.pty_board_contents import GAME

RP2040_BOARDS = [name for name in board_names() if load_profile(name)["chip"] == "rp2"]
TAP_MS, HOLD_MS = 60, 900
FIRST_MAZE = 13  # the press that opens it
NO_MAZES = "no such folder"  # so that the title offers the editor, as a board's does
ARMV6M = 4  # in the third byte of an .mpy file, above two bits of sub-version

# A Thumby's own main.py imports the chosen game by its path, extension and all.
THUMBY_LAUNCHER = "__import__('/Games/PocketMaze/PocketMaze.py')"


def install(pico, board):
    command = Path(sys.executable).with_name("pocketmaze-flash")
    result = subprocess.run(
        [command, "--board", board, "--port", pico.port], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr


def presses_for(profile):
    """From the title some way through the first puzzle, then the first maze, and on inside it."""
    has_a = "a" in profile["buttons"]
    pause = ("a", TAP_MS) if has_a else ("up", HOLD_MS)
    undo = ("b", TAP_MS) if has_a else ("left", 650)

    def taps(names):
        return [(name, TAP_MS) for name in names.split()]

    return [
        *taps("right down left right"), undo, pause,
        *taps("up right down down down right right"),  # MAIN MENU, 999 MAZES, PLAY
        *taps("down down right right up"), pause,
        *taps("up up up right down right left left"),  # SETTINGS, VIEW
        *taps("left up right up"),
    ]  # fmt: skip


def power_on(pico):
    pico.reset()
    deadline_us = pico.now_us + 5_000_000
    while not pico.panel.lit and pico.now_us < deadline_us:
        pico.wait(50)


def settled_glass(pico):
    pico.wait(1200)
    if not pico.panel.lit:  # a full heap resets the board on the way
        pico.wait(5000)
    while pico.transfers():  # not in the middle of a frame
        pico.wait(5)
    assert pico.panel.lit, pico.output()
    return pico.panel.glass()


def catches_up_with(simulator, glass):
    """The simulator spends no time computing, so its clock and animations run behind."""
    for _ in range(300):
        if simulator.glass() == glass:
            return True
        simulator.advance(50)
    return False


def check_game(pico):
    """Return whether a full heap reset the board on the way."""
    power_on(pico)
    simulator = Handheld(pico.profile)
    simulator.start(maze_folder=NO_MAZES)
    simulator.get_ready()
    if pico.profile["tilt"]:
        pico.wait(100)
        pico.hold("a", TAP_MS)
    screens = [settled_glass(pico)]
    assert catches_up_with(simulator, screens[0]), "the title differs"
    for number, (button, ms) in enumerate(presses_for(pico.profile), 1):
        pico.hold(button, ms)
        simulator.hold(button, ms)
        if number == 1:  # on the Thumby's firmware it comes while the game is still loading code
            pico.wait(2000)
        if number == FIRST_MAZE:  # a reset can come just after its picture, and takes no presses
            pico.wait(4000)
        screens.append(settled_glass(pico))
        assert catches_up_with(simulator, screens[-1]), f"press {number} ({button}) differs"
    assert len(set(screens)) > len(screens) // 2
    said = set(pico.output().strip().splitlines())
    assert said - {"MPY: soft reboot"} == {RUNNING}
    assert simulator.console.game.scene.inside

    pico.type("\x03")
    pico.wait(1000)
    pico.type("6 * 7\r")
    pico.wait(50)
    assert pico.output().endswith("42\r\n>>> ")
    return len(said) > 1


@pytest.mark.parametrize("board", RP2040_BOARDS)
def test_the_installed_game_shows_the_simulators_pixels(firmware, board):
    with Pico(firmware, load_profile(board)) as pico:
        check_install(pico, board)
        was_reset = check_game(pico)
        assert not was_reset or pico.profile["width"] >= 240  # whose buffers take the room


def test_so_does_a_thumby_with_its_screen_on_spi(firmware):
    thumby = load_profile("thumby")
    with Pico(firmware, thumby["strapped"]) as pico:
        pico.ground(thumby["straps"][-1])
        check_install(pico, "thumby")
        assert not check_game(pico), "a full heap reset the board"


def test_a_full_heap_resets_the_board_and_the_walk_goes_on(firmware):
    with Pico(firmware, load_profile("waveshare-1.14")) as pico:
        install(pico, "waveshare-1.14")
        pico.mpremote("exec", "with open('boot.py', 'w') as f: f.write('used = bytearray(66000)')")
        assert check_game(pico), "the heap never filled"


@pytest.mark.parametrize("board", ["thumby", "waveshare-1.3"])
def test_a_level_is_built_outlives_a_power_cut_is_won_and_comes_back_as_text(
    firmware, board, tmp_path
):
    def press(script):
        for word in script.split():
            button, ms = (word[5:], HOLD_MS) if word.startswith("hold:") else (word, TAP_MS)
            pico.hold(button, ms)
            simulator.hold(button, ms)
            pico.wait(1500 * (button == "a"))  # on the Thumby's firmware, loading is slow
            simulator.advance(1500 * (button == "a"))
            assert catches_up_with(simulator, settled_glass(pico)), (script, word)

    to_workshop = "down down down down down a "
    with Pico(firmware, load_profile(board)) as pico:
        check_install(pico, board)
        for script in (
            to_workshop + "a a hold:a a down down down down a left a",  # a wall and a gem
            to_workshop + "a hold:a down a",  # the draft, and TRY IT
        ):
            power_on(pico)
            pico.wait(3000)
            simulator = player(board, mazes=tmp_path / "mazes").handheld
            press(script)
            pico.wait(1600)
            simulator.advance(1600)
        press("right right right down down down down right right right right right down down")
        assert simulator.console.game.scene.won
        assert cli.main(["--port", pico.port, "--backup", str(tmp_path / "copy")]) == 0
    level = load_maze(str(tmp_path / "copy" / "mazes" / "MY LEVEL 1.txt"))
    won = simulator.console.game.scene.won
    assert (level.letters, level.routes) == (won.letters, won.routes)


def check_install(pico, board):
    if pico.profile["launcher"] == "thumby":
        pico.mpremote("exec", f"with open('main.py', 'w') as f: f.write({THUMBY_LAUNCHER!r})")
    install(pico, board)
    with tempfile.TemporaryDirectory() as folder:
        pico.mpremote("cp", f":{GAME}/pocketmaze/search_kernel.mpy", f"{folder}/kernel")
        assert Path(folder, "kernel").read_bytes()[2] >> 2 == ARMV6M


def test_an_oled_is_found_late_and_at_0x3d_and_missed_with_a_message(firmware):
    with Pico(firmware, load_profile("pico-ssd1306")) as pico:
        install(pico, "pico-ssd1306")
        pico.answer_at(None)
        power_on(pico)
        assert "no display answers on I2C1 (SDA on pin 14" in pico.output()
        pico.answer_at(0x3D, after_ms=1500)
        power_on(pico)
        assert len(set(settled_glass(pico))) == 2


def test_an_upgrade_from_release_1_keeps_the_progress(firmware, tmp_path):
    profile = load_profile("pico-ssd1306")
    with Pico(firmware, profile) as pico:
        release_1.flash(tmp_path, pico.port, "--board", profile["name"])
        power_on(pico)
        simulator = player(profile["name"], mazes=NO_MAZES, wire_time=False)
        played = [("a", TAP_MS)]
        simulator.choose("999 MAZES", "PLAY")  # which were behind release 1's PLAY
        while len(simulator.game.progress.records) < 1 or simulator.walk.world.moves < 5:
            button = DIRECTIONS[simulator.walk.way_on()[0]]
            simulator.handheld.tap(button)
            played.append((button, TAP_MS))
            if not simulator.playing:
                simulator.handheld.tap("a")
                played.append(("a", TAP_MS))
        for button, ms in played:
            pico.hold(button, ms)
            settled_glass(pico)
        install(pico, profile["name"])  # its Ctrl-C has release 1 save
        power_on(pico)
        simulator.game.scene.suspend()
        simulator.game.go_home()
        assert catches_up_with(simulator.handheld, settled_glass(pico))
        for button in ("a", "a", "down", "a"):  # resume, pause, and the map with its trail
            pico.hold(button, TAP_MS)
            simulator.handheld.tap(button)
            glass = settled_glass(pico)
        assert simulator.scene == "Overview"
        assert catches_up_with(simulator.handheld, glass)


def test_a_fault_in_a_scene_is_shown_and_printed_with_its_true_place(firmware, monkeypatch):
    profile, path = load_profile("pico-ssd1306"), "pocketmaze/game/scenes/guide.py"
    files = manifest.game(profile)
    line = files[path][: files[path].index("controls.say(")].count("\n") + 1
    files[path] = files[path].replace("controls.say(", "controls.sya(")
    monkeypatch.setattr(manifest, "game", lambda _: files)
    with Pico(firmware, profile) as pico:
        assert cli.main(["--board", profile["name"], "--port", pico.port]) == 0
        power_on(pico)
        title = settled_glass(pico)
        for button in ("up", "a"):
            pico.hold(button, TAP_MS)
            glass = settled_glass(pico)
        assert f'File "{path}", line {line}, in _moving' in pico.output()
        simulator = player(profile["name"]).handheld
        what = "AttributeError: 'Controls' object has no attribute 'sya'"
        canvas = simulator.console.screens.canvas
        CrashView(canvas, [f"guide.py:{line}", "in _moving"], what).refresh(True)
        assert glass == simulator.glass()
        pico.hold("a", TAP_MS)
        assert settled_glass(pico) == title


WATCHFUL_MAIN = """
import machine, time
dog = machine.WDT(timeout=2000)
while True:
    dog.feed()
    time.sleep(0.1)
"""
CHATTY_BOOT = """
import machine
machine.Timer(period=100, callback=lambda _: print("tick"))
"""


def test_an_install_gets_past_a_watchdog_and_a_timer_that_prints(firmware):
    with Pico(firmware, load_profile("pico-ssd1306")) as pico:
        files = {"main.py": WATCHFUL_MAIN, "boot.py": CHATTY_BOOT}
        pico.mpremote(
            "exec", f"for name, text in {files}.items():\n with open(name, 'w') as f: f.write(text)"
        )
        pico.reset()
        pico.wait(500)
        pico.type("\x03")
        pico.wait(3000)  # unfed, it resets the chip, and main.py starts it again
        pico.type("\x03")
        pico.wait(100)
        assert pico.output().count("KeyboardInterrupt") == 2
        pico.reset()
        pico.wait(500)
        install(pico, "pico-ssd1306")


def test_the_test_card_which_has_one_band_is_whole_with_dma(firmware, monkeypatch):
    board = "waveshare-1.3"

    def stop_after_a_while(link, function, show):
        link._transport.exec_raw_no_follow("".join(link._source(function, (), {})))
        deadline = pico.now_us + 1_500_000
        while pico.now_us < deadline:
            time.sleep(0.1)
        glasses.append(pico.panel.glass())

    profile, glasses = load_profile(board), []
    monkeypatch.setattr(Link, "follow", stop_after_a_while)
    with Pico(firmware, profile) as pico:
        assert cli.main(["--board", board, "--port", pico.port, "--check"]) == 0
    simulator = Handheld(profile)
    Card(profile)
    assert glasses == [simulator.glass()]


HASTY_BUS = """
from machine import SPI, Pin, mem32
spi = SPI(1, baudrate=100_000, sck=Pin(10), mosi=Pin(11))
dc, cs = Pin(8, Pin.OUT, value=0), Pin(9, Pin.OUT, value=0)
def send():
    for _ in range(8):
        mem32[0x40040008] = 0
    {then}
send()
"""


@pytest.mark.parametrize(
    ("then", "message"),
    [
        ("cs(1)", "CS moved while bytes"),
        ("dc(1)", "DC moved while bytes"),
        ("__import__('time').sleep_ms(1); dc(1)", "left in the receive queue"),
    ],
)
def test_a_pin_that_moves_too_soon_fails_the_test(firmware, then, message):
    with Pico(firmware, load_profile("waveshare-1.3")) as pico:
        pico.mpremote("exec", HASTY_BUS.format(then=then))
        with pytest.raises(PanelError, match=message):
            pico.transfers()
