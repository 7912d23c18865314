"""The three things that the installer does: install, show the test card, and uninstall."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import PurePosixPath

from pocketmaze_device import plays_small_game
from pocketmaze_device.protocols import Profile
from pocketmaze_flash import launcher, manifest, on_board, trial
from pocketmaze_flash.build import Target, compile_files
from pocketmaze_flash.errors import BoardError, FlashError, LinkLostError
from pocketmaze_flash.firmware import Firmware
from pocketmaze_flash.home import BOARD, PROFILE, Home, numbered
from pocketmaze_flash.own_mazes import OwnMaze, shelve
from pocketmaze_flash.profiles import board_names, load_profile

START_SECONDS = 1.0  # how long to listen for the game failing to start


def install(home: Home, firmware: Firmware, profile: Profile, own: OwnMaze | None) -> None:
    if own and plays_small_game(profile):
        raise FlashError(f"{profile['name']} has the small game, which makes all of its own mazes")
    if own and (blocks := own.maze.width * own.maze.height) > firmware.free_heap:
        raise FlashError(
            f"a {own.maze.width}x{own.maze.height} maze needs {blocks:,} bytes of"
            f" memory, and this board has {firmware.free_heap:,}. Choose a smaller one"
        )
    in_menu = profile["launcher"] == "thumby" or launcher.has_thumby_menu(home)
    place = launcher.THUMBY_ENTRY if in_menu else launcher.MAIN
    launcher.check_free(home, place)
    with _working_in(home):
        _install_game(home, firmware, profile)
        launcher.install(home, place, plays_small_game(profile))
        home.remove_release_1()
        if own:
            print(f'Your maze is in the game\'s menu as "{shelve(home, own)}".')
    for path in home.kept_files():
        print(f"Your own {_original_name(path)} is kept on the board as {path}.")
    _start(home, place)


def show_test_card(home: Home, firmware: Firmware, profile: Profile) -> None:
    bytecode = firmware.target._replace(architecture=None)
    files = compile_files(manifest.test_card(profile), bytecode)
    with _working_in(home):
        home.stage(files, _show_progress)
        home.link.restart_clean()
        home.link.call(on_board.enter, home.new)
        print("Showing the test card. Press each button; Ctrl-C ends the check.", flush=True)
        try:
            home.link.follow(on_board.show_test_card, lambda line: print(line, flush=True))
        except BoardError as error:
            raise FlashError(f"the test card stopped: {error.cause}") from None
        finally:
            home.link.restart_clean()
    home.link.restart(0)


def uninstall(home: Home) -> None:
    link = home.link
    installed = any(link.call(on_board.is_folder, path) for path in (home.path, home.game))
    if installed:
        home.claim()
    for place in launcher.PLACES:
        launcher.withdraw(home, place)
    for copy in (home.new, home.game, *home.release_1_copies):
        home.remove_copy(copy)
    for kept in home.kept_files():
        _hand_back(home, kept)
    home.release()
    print("Pocket Maze is removed." if installed else "Pocket Maze is not on this board.")
    if link.call(on_board.is_folder, home.path):
        print(
            f"Your saves and mazes stay in {home.path}, where a new install will find them."
            f" To delete them: mpremote rm -r :{home.path}"
        )
    elif installed:
        print("There were no saves.")
    link.restart(0)


@contextlib.contextmanager
def _working_in(home: Home) -> Iterator[None]:
    """Leave no unfinished copy taking up room, even after a failure."""
    try:
        home.claim()
        yield
    except LinkLostError:
        raise
    except FlashError:
        with contextlib.suppress(FlashError):  # the first fault is the one to report
            home.release()
        raise
    home.release()


def _install_game(home: Home, firmware: Firmware, profile: Profile) -> None:
    target = firmware.target
    try:
        # An ESP8266 has about 500 bytes for machine code, which is not enough to try.
        if target.architecture and not plays_small_game(profile):
            fault = _try_install(home, target, profile)
            if not fault:
                return
            print(f"Machine code does not work on this board ({fault}); using slower bytecode.")
        if fault := _try_install(home, target._replace(architecture=None), profile):
            raise FlashError(
                f"the game does not work on this board ({fault}), so it is not installed"
            )
    except trial.TooLittleMemoryError:
        raise FlashError(
            f"the game does not fit in the {firmware.free_heap // 1024} KB of memory that this"
            f" board has free, so nothing is changed. Replace its MicroPython {firmware.version}"
            " with the latest from https://micropython.org/download, and take out of boot.py"
            " anything that uses much memory, such as Wi-Fi"
        ) from None


def _try_install(home: Home, target: Target, profile: Profile) -> str | None:
    """Make this build the board's game, or return what is wrong with it."""
    kind = f"{target.architecture} machine code" if target.architecture else "bytecode"
    modules = compile_files(manifest.game(profile), target)
    files = modules | _profile_files(profile)
    if home.holds(files):
        print(f"The game is up to date, with its kernels as {kind}.")
        return None
    home.stage(files, _show_progress)
    print("Checking the new copy on the board.", flush=True)
    find_fault = trial.find_machine_code_fault if target.architecture else trial.find_fault
    fault = find_fault(home, profile, modules)
    if not fault:
        home.switch()
        print(f"Installed in {home.game}, with its kernels as {kind}.")
    return fault


def _profile_files(profile: Profile) -> dict[str, bytes]:
    files = {PROFILE: ascii(profile).encode()}
    if profile["name"] in board_names() and profile == load_profile(profile["name"]):
        files[BOARD] = profile["name"].encode()
    return files


def _start(home: Home, place: str) -> None:
    if place == launcher.MAIN:
        printed = home.link.restart(START_SECONDS)
    else:
        if launcher.has_thumby_menu(home):
            print("It is PocketMaze in the Thumby's list of games.")
        else:
            print("This board lacks the Thumby's menu, so nothing starts the game at power-on.")
        printed = home.link.launch(place, START_SECONDS)
    if "Traceback" in printed:
        print(f"But the game stopped as it started: {_cause(printed)}", file=sys.stderr)
    else:
        print("The game is starting.")


def _cause(printed: str) -> str:
    """Return the line that ends a traceback: the first one that is not indented."""
    lines = printed.partition("Traceback")[2].splitlines()[1:]
    return next((line for line in lines if not line.startswith(" ")), "an exception")


def _hand_back(home: Home, kept: str) -> None:
    """Move a kept file to the top folder, under a name that nothing there has."""
    name = PurePosixPath(_original_name(kept))
    paths = numbered(f"/{name.stem}-kept", name.suffix)
    path = next(path for path in paths if home.link.call(on_board.is_folder, path) is None)
    home.link.call(on_board.rename, kept, path)
    print(f"Your other {name} is now {path}.")


def _original_name(kept: str) -> str:
    return PurePosixPath(kept).name.split("-", 1)[-1]


def _show_progress(done: int, total: int) -> None:
    text = f"Sending {done * 100 // total}% of {total / 1024:.1f} KB"
    if sys.stdout.isatty():
        print(f"\r{text}", end="\n" if done == total else "", flush=True)
    elif done == total:
        print(text, flush=True)
