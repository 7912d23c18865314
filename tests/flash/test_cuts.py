"""A power cut during an install or an uninstall loses nothing, and a rerun finishes the job.

Each job runs once while the board records its flash writes. The first N of those, laid on the
image that it started from, are what a cut at write N leaves. STRESS=1 tries every different state
that any cut leaves; otherwise only those that differ outside the copies of the game are tried, and
the slow reruns, from the middle of building a copy, are left to the test of a pulled cable.
"""

import ast
import os
import shutil
import struct

import pytest

from pocketmaze_flash import manifest
from tests.support.micropython import ROOT, run_micropython
from tests.support.pty_board import PtyBoard, on_image, read_image
from tests.support.pty_board_contents import GAME, HOME, LIBRARY, USER_FILES, USER_MAIN, under

STRESS = bool(os.environ.get("STRESS"))
PROGRESS = {f"{HOME}/save.bad1": b"a save", f"{HOME}/mazes/MINE.maze": b"classic:9x9:1\n"}
JOBS = {
    "install": ("--board", "waveshare-1.3"),
    "update": ("--board", "waveshare-1.3"),
    "uninstall": ("--uninstall",),
    "upgrade": (),  # of release 1
}
QUICK = [("update", "littlefs"), ("uninstall", "fat")]
EVERY = [(job, filesystem) for job in JOBS for filesystem in ("littlefs", "fat")]

# Prints each number of writes after which the listing of the flash has changed.
SURVEY = """
import struct
from pty_board_firmware import *
flash, journal = Flash(image), open(journal, "rb")
count, last, changes = 0, None, []
while heading := journal.read(struct.calcsize(JOURNAL_ENTRY)):
    address, length = struct.unpack(JOURNAL_ENTRY, heading)
    flash.writeblocks(0, journal.read(length), address)
    count += 1
    if length == 0 or at_every_write:
        mount(flash, filesystem)
        listing = dict(walk(depth=depth))
        if depth < 99:
            listing = {path: listing[path] for path in listing if '/' not in path.partition('.')[2]}
        if listing != last:
            changes.append(count)
        last = listing
print(changes)
"""


def read_journal(path):
    writes = []
    with path.open("rb") as journal:
        while heading := journal.read(struct.calcsize("<IH")):
            address, length = struct.unpack("<IH", heading)
            writes.append((address, journal.read(length)))
    return writes


def states_after_cuts(start, journal, filesystem, scratch):
    """Yield the image as each of the chosen cuts leaves it."""
    shutil.copy(start, scratch)
    settings = {
        "image": str(scratch),
        "journal": str(journal),
        "filesystem": filesystem,
        # FAT promises nothing in mid-operation, so it is cut only between operations.
        "at_every_write": STRESS and filesystem == "littlefs",
        "depth": 99 if STRESS else 2,
    }
    source = f"globals().update({settings!r})\n{SURVEY}"
    cuts = ast.literal_eval(run_micropython(source, path=[ROOT / "tests" / "support"]))
    writes = read_journal(journal)
    print(f"{len(writes)} writes and syncs, {len(cuts)} states")
    image = bytearray(start.read_bytes())
    for count, (address, data) in enumerate(writes, 1):
        image[address : address + len(data)] = data
        if count in cuts:
            scratch.write_bytes(image)
            yield scratch


def assert_nothing_lost(files, before, after, filesystem):
    for path, data in before.items():
        if path in (USER_FILES | PROGRESS) and path != "/main.py":
            assert files[path] == data
    main = files.get("/main.py")
    assert USER_MAIN in (main, files.get(f"{HOME}/kept/1-main.py"))
    if main is None:
        assert filesystem == "fat"  # its rename deletes the target first
    elif main != USER_MAIN:
        assert main in (before["/main.py"], after["/main.py"])
        if b"_overlays" in main:  # release 1's launcher
            assert under(files, f"{HOME}/game") == under(before, f"{HOME}/game") != {}
        else:
            started = under(files, GAME if GAME in files else f"{HOME}.old")
            assert started
            assert started in (under(before, GAME), under(after, GAME))


@pytest.mark.parametrize(("job", "filesystem"), EVERY if STRESS else QUICK)
def test_a_cut_leaves_one_whole_game_and_a_rerun_finishes(
    flash, flash_release_1, tmp_path, job, filesystem
):
    start, journal = tmp_path / "start.img", tmp_path / "journal"
    with PtyBoard(start, files=USER_FILES, filesystem=filesystem) as board:
        if job != "install":
            (flash_release_1 if job == "upgrade" else flash)(board, "--board", "pico-ssd1306")
            board.write_files(PROGRESS)
    before = board.files()
    uncut = shutil.copy(start, tmp_path / "uncut.img")
    with PtyBoard(uncut, filesystem=filesystem, journal=journal) as board:
        assert flash(board, *JOBS[job]).status == 0
    after = board.files()

    reruns = 0
    for image in states_after_cuts(start, journal, filesystem, tmp_path / "cut.img"):
        files = read_image(image, filesystem)
        assert_nothing_lost(files, before, after, filesystem)
        building = f"{HOME}.new" in files and f"{HOME}.old" not in files
        if STRESS or not building:
            with PtyBoard(image, filesystem=filesystem) as board:
                result = flash(board, *JOBS[job])
            assert result.status == 0, result.err
            assert board.files() == after
            reruns += 1
    assert reruns > 1


FIND_LIBRARY = """
import sys
sys.path[:] = ["", "/lib"]
try:
    import pocketmaze
    print(pocketmaze.__path__)
except ImportError:
    pass
"""


def library_found(image, filesystem):
    """Return the files of the library that a plain import finds, if it finds one."""
    folder = on_image(image, FIND_LIBRARY, filesystem).strip()
    return under(read_image(image, filesystem), "/" + folder.lstrip("/")) if folder else None


@pytest.mark.parametrize("filesystem", ["littlefs", "fat"] if STRESS else ["littlefs"])
@pytest.mark.parametrize("job", [(), ("--uninstall",)], ids=["install", "uninstall"])
def test_a_cut_leaves_one_whole_library_and_a_rerun_finishes(flash, tmp_path, job, filesystem):
    start, journal = tmp_path / "start.img", tmp_path / "journal"
    from_mip = {f"/lib/{path}": source.encode() for path, source in manifest.library().items()}
    with PtyBoard(start, files=from_mip, filesystem=filesystem) as board:
        if job:
            flash(board, "--library")
        board.write_files({"/main.py": USER_MAIN, f"{LIBRARY}/styles/mine.py": b"mine = 1"})
    before = library_found(start, filesystem)
    uncut = shutil.copy(start, tmp_path / "uncut.img")
    with PtyBoard(uncut, filesystem=filesystem, journal=journal) as board:
        assert flash(board, "--library", *job).status == 0
    after, finished = library_found(uncut, filesystem), board.files()
    assert before
    assert bool(after) != bool(job)

    reruns = 0
    for image in states_after_cuts(start, journal, filesystem, tmp_path / "cut.img"):
        assert library_found(image, filesystem) in (before, after)
        files = read_image(image, filesystem)
        assert b"mine = 1" in files.values()
        if STRESS or {"/pocketmaze", "/pocketmaze-library.old"} & files.keys():
            with PtyBoard(image, filesystem=filesystem) as board:
                result = flash(board, "--library", *job)
            assert "in /pocketmaze-library-kept." in result.out, result.err
            assert (result.status, board.files()) == (0, finished)
            reruns += 1
    assert reruns


def test_a_pulled_cable_gets_one_message_and_a_rerun_finishes(flash, new_board):
    board = new_board(files=USER_FILES)
    board.cut_when = lambda received: received.count(b"write(*") > 20
    result = flash(board, "--board", "pico-ssd1306")
    assert (result.status, result.err.count("\n")) == (1, 1)
    assert "run the same command again" in result.err
    board.power_off()
    assert board.files()["/main.py"] == USER_MAIN
    board.power_on()
    assert flash(board, "--board", "pico-ssd1306").status == 0
    assert "pocketmaze/maze.mpy" in under(board.files(), GAME)
