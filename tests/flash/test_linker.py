"""The linked game, loaded from its archive, is the same game."""

import pytest

from pocketmaze_flash.build import Target, compile_modules, pack, sources_for
from pocketmaze_flash.linker import link
from pocketmaze_flash.profiles import load_profile
from tests.support.micropython import SOURCE_FOLDERS


def write_linked(folder, profile, tour, micropython):
    target = Target.of_firmware(int(micropython("import sys; print(sys.implementation._mpy)")))
    for name, data in pack(compile_modules(sources_for(profile) | {"tour": tour}, target)).items():
        (folder / name).write_bytes(data)


def test_constants_are_written_out_and_type_checking_goes():
    linked = link(
        {
            "pack": '"""Nothing."""',
            "pack.sizes": "BIG = const(4)\nHUGE = const(BIG * 2)",
            "pack.user": "from pack.sizes import HUGE\nTYPE_CHECKING = False\n"
            "if TYPE_CHECKING:\n    import typing\ndef run():\n    return HUGE",
        }
    )
    assert linked == {"_user": "def run():\n    return 8"}


def test_two_modules_with_one_last_name_are_refused():
    with pytest.raises(ValueError, match="same last name"):
        link({"one.twin": "def run(): pass", "other.twin": "def run(): pass"})


# It reaches inside the game, so it is linked with it. Every scene is entered, and played in.
TOUR = """
from pocketmaze_device.main import start
from pocketmaze_device.profile import PROFILE

def run(board, folder):
    for _ in range(2):  # the second time loads what the first saved
        console = start(PROFILE, folder + "/save", folder, None, 7)
        for scene in (
            ("title", None), ("begin", 1), ("win", None), ("levels", None), ("my_mazes", None),
            ("begin", "MINE"), ("begin", "CODE"), ("free_play", "style"), ("code_entry", ()),
            ("code_entry", ("classic", 0, 0, 0)), ("code_entry", ("classic", 9, 9, "1")),
            ("museum", 0), ("museum", 2), ("settings", 2), ("guide", None), ("begin", 9),
            ("begin", 16), ("hint", None), ("overview", None), ("begin", 8), ("pause", None),
        ):
            console.game.go(*scene)
            console.step()
            for name in sorted(PROFILE["buttons"]):
                if name != "a" and (console.game.mole or name in ("down", "up")):
                    for move in ("press", "release"):
                        getattr(board, move)(name)
                        for _ in range(4):
                            getattr(board, "advance")(30)
                            console.step()
        for trouble in ("loosen_wire", "mend_wire", "record"):
            getattr(getattr(board, "circuit"), trouble)()
            console.step()
            getattr(board, "advance")(0 if trouble == "loosen_wire" else 61000)
        console.close()
"""

BOARD = """
from pocketmaze_sim.handheld import Handheld
board = Handheld({profile!r}, count_only=True, wire_time=False)
board.advance = lambda ms: setattr(board.circuit, "now_us", board.circuit.now_us + ms * 1000)
"""
HARNESS = """
import binascii, hashlib
circuit, digest = board.circuit, hashlib.sha256()
spi_write, i2c_write = circuit.spi_write, circuit.i2c_write
circuit.spi_write = lambda *given: digest.update(given[-1]) or spi_write(*given)
circuit.i2c_write = lambda parts: digest.update(parts[0]) or i2c_write(parts)
{launch}
print(circuit.bus_bytes, binascii.hexlify(digest.digest()))
"""
PLAIN = "PROFILE = {profile!r}\n{tour}\nrun(board, {folder!r})"
LINKED = """
from _overlays import Archive
with Archive({folder!r} + "/archive"):
    from _tour import run
    run(board, {folder!r})
"""


@pytest.mark.parametrize("board", ["thumby", "pico-sh1106", "pico-nokia5110", "waveshare-1.44"])
def test_cpython_micropython_and_the_linked_machine_code_send_the_same_bytes(
    micropython, board, tmp_path, capsys
):
    profile = load_profile(board)

    def script(launch, name):
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        (folder / "MINE.maze").write_bytes(b"4x2\n\2\0\0\0\1\1\1\3")
        (folder / "CODE.maze").write_bytes(b"uniform:40x20:1\n")
        tour = TOUR.replace("from pocketmaze_device.profile import PROFILE", "")
        launch = launch.format(profile=profile, tour=tour, folder=str(folder))
        return (BOARD + HARNESS).format(profile=profile, launch=launch)

    exec(script(PLAIN, "cpython"), {})
    on_cpython = capsys.readouterr().out.split()[-2:]
    assert int(on_cpython[0]) > 20000
    assert micropython(script(PLAIN, "plain")).split()[-2:] == on_cpython

    linked = script(LINKED, "linked")
    write_linked(tmp_path / "linked", profile, TOUR, micropython)
    printed = micropython(linked, path=[tmp_path / "linked", *SOURCE_FOLDERS])
    assert printed.split()[-2:] == on_cpython


LOCKED_PLAY = """
import micropython
from pocketmaze_device.main import start
from pocketmaze_device.profile import PROFILE

def run(board, _):
    console = start(PROFILE, None, None, None, 7)
    game, advance = console.game, getattr(board, "advance")
    for level in (10, 72):  # a key; then fog and nine gems
        game.go("begin", level)
        console.step()
        walk, frames = game.walk, 0
        micropython.heap_lock()
        while walk.items:
            for turn in (3, 0, 1, 2):  # keep to the wall on the right
                way = walk.heading + turn & 3
                if not walk.lag and game.mole._is_open(way):
                    game.mole.press(way, False)
            walk.locked = True  # or it might reach the exit first
            console.idle_ms = 0
            advance(41)
            console.step()
            frames += 1
        micropython.heap_unlock()
        print(frames)
"""


@pytest.mark.parametrize("board", ["waveshare-1.3", "t-display", "pico-sh1106", "pico-nokia5110"])
def test_the_installed_game_allocates_nothing_in_play(micropython, board, tmp_path):
    """Scrolling, fog, gems, sound and the clock, all with the heap locked."""
    profile = load_profile(board)
    write_linked(tmp_path, profile, LOCKED_PLAY, micropython)
    script = BOARD.format(profile=profile) + LINKED.format(folder=str(tmp_path))
    frames = micropython(script, path=[tmp_path, *SOURCE_FOLDERS]).split()
    assert [int(count) > 200 for count in frames] == [True, True]
