"""The game as a board gets it, with its kernels as machine code, is the same game."""

import pytest

from pocketmaze_flash import manifest
from pocketmaze_flash.build import Target, compile_files
from pocketmaze_flash.profiles import load_profile
from tests.support.micropython import SOURCE_FOLDERS


def compiled_path(folder, profile, micropython):
    """Write the board's files, and return an import path on which they come first."""
    target = Target.of_firmware(int(micropython("import sys; print(sys.implementation._mpy)")))
    for name, code in compile_files(manifest.game(profile), target).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(code)
    return [folder, *SOURCE_FOLDERS]


TOUR = """
import binascii, hashlib
from pocketmaze_sim.handheld import Handheld
board = Handheld({profile!r}, count_only=True, wire_time=False)
from tests.support.tour import tour
circuit, digest = board.circuit, hashlib.sha256()
spi_write, i2c_write = circuit.spi_write, circuit.i2c_write
circuit.spi_write = lambda *given: digest.update(given[-1]) or spi_write(*given)
circuit.i2c_write = lambda to, parts: digest.update(parts[0]) or i2c_write(to, parts)
for _ in tour(board, {folder!r}):
    pass
board.close()
digest.update(open({folder!r} + "/save", "rb").read())
print(circuit.bus_bytes, binascii.hexlify(digest.digest()))
"""


@pytest.mark.parametrize("board", ["thumby", "pico-sh1106", "pico-nokia5110", "waveshare-1.44"])
def test_cpython_bytecode_and_machine_code_send_and_save_the_same_bytes(
    micropython, board, tmp_path, capsys
):
    profile = load_profile(board)

    def script(name):
        (tmp_path / name).mkdir()
        return TOUR.format(profile=profile, folder=str(tmp_path / name))

    exec(script("cpython"), {})
    on_cpython = capsys.readouterr().out
    assert int(on_cpython.split()[0]) > 20000
    assert micropython(script("bytecode")) == on_cpython
    path = compiled_path(tmp_path / "code", profile, micropython)
    assert micropython(script("machine code"), path=path) == on_cpython


LOCKED_PLAY = """
import micropython
from pocketmaze_sim.handheld import Handheld
board = Handheld({profile!r}, count_only=True, wire_time=False)
console = board.start()
from tests.support.bot import Bot
from tests.support.wall_follower import follow_wall

def play(level, settings=0):
    console.game.progress.settings = settings
    world, frames = Bot(board).jump_to(level).world, 0
    for _ in range(100):  # time to finish loading
        board.step()
    runner = console.game.scene.runner
    micropython.heap_lock()
    while world.gems or world.locked:
        follow_wall(runner)
        console.idle_ms = 0
        board.circuit.now_us += 41000
        console.guarded_step()
        frames += 1
    micropython.heap_unlock()
    print(frames)

def solve(level):
    walk, frames = Bot(board).jump_to_puzzle(level), 0
    console.game.scene.hint()
    for _ in range(100):
        board.step()
    scene = console.game.scene
    micropython.heap_lock()
    while walk.world.moves < walk.par - 6:
        move = walk.puzzle.best_move(walk.places[walk.best_moves])
        if frames % 50 == 49:
            scene.undo()
        elif move == 4 and not scene.runner.lag:
            scene.runner.wait()
        elif not scene.runner.lag:
            walk.world.mole.heading = move
            scene.runner.press(5, False)
        console.idle_ms = 0
        board.circuit.now_us += 25000
        console.guarded_step()
        frames += 1
    micropython.heap_unlock()
    print(frames)

board.settle()
for level in (30, 40, 57, 60):  # between them, every piece
    solve(level)
play(10)  # a key
play(72)  # fog and nine gems
play(10, 4)  # in first person
"""


@pytest.mark.parametrize("board", ["waveshare-1.3", "t-display", "pico-sh1106", "pico-nokia5110"])
def test_the_installed_game_allocates_nothing_in_play(micropython, board, tmp_path):
    """Scrolling, fog, gems, sound, pieces, undo and the clock, all with the heap locked."""
    profile = load_profile(board)
    path = compiled_path(tmp_path, profile, micropython)
    frames = micropython(LOCKED_PLAY.format(profile=profile), path=path).split()
    assert [int(count) > 100 for count in frames] == [True] * 7
