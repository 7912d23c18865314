"""What the installer does: install, show the test card, and uninstall."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import PurePosixPath

from pocketmaze_device import RUNNING, STOPPED
from pocketmaze_device.protocols import Profile
from pocketmaze_flash import launcher, manifest, on_board, trial
from pocketmaze_flash.build import Target, compile_files
from pocketmaze_flash.errors import (
    BoardError,
    BoardFullError,
    FlashError,
    LinkLostError,
    NotStartedError,
)
from pocketmaze_flash.firmware import Firmware
from pocketmaze_flash.home import BOARD, EMBEDDED, PROFILE, Home, numbered
from pocketmaze_flash.own_mazes import OwnMaze, check_fits, shelve
from pocketmaze_flash.profiles import board_names, load_profile

START_SECONDS = 30.0  # for boot.py to run, and the game to say that it is up


def install(home: Home, firmware: Firmware, profile: Profile | None, mazes: list[OwnMaze]) -> None:
    """With no `profile`, the game is for a program of the user's to run, and has no launcher."""
    is_small = firmware.chip == "esp8266"
    if is_small and (mazes or not profile):
        raise FlashError(
            "an esp8266 has the small game, which makes all of its own mazes and has a launcher"
        )
    for own in mazes:
        if (blocks := own.maze.width * own.maze.height) > firmware.free_heap:
            raise FlashError(
                f"a {own.maze.width}x{own.maze.height} maze needs {blocks:,} bytes of"
                f" memory, and this board has {firmware.free_heap:,}. Choose a smaller one"
            )
    place = _place_for_launcher(home, profile) if profile else None
    with _working_in(home):
        _install_game(home, firmware, profile)
        launcher.install(home, place, is_small)
        home.remove_release_1()
        for own in mazes:
            check_fits(home, profile, own)
            print(f'Your maze is in the game\'s menu as "{shelve(home, own)}".')
    for path in home.kept_files():
        print(f"Your own {_original_name(path)} is kept on the board as {path}.")
    if place:
        _start(home, place)
    else:
        print(f"To play, put {home.game!r} in sys.path and call pocketmaze_device.embed.play.")
        home.link.restart(0)


def _place_for_launcher(home: Home, profile: Profile) -> str:
    in_menu = profile["launcher"] == "thumby" or launcher.has_thumby_menu(home)
    place = launcher.THUMBY_ENTRY if in_menu else launcher.MAIN
    launcher.check_free(home, place)
    return place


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
    # The launcher goes first, so that a cut never leaves it with no game to start. But keeping an
    # edited one takes room, which on a full flash there is only once the game has gone.
    with contextlib.suppress(BoardFullError):
        launcher.install(home, None, False)
    for copy in (home.new, home.game, *home.release_1_copies):
        home.remove_copy(copy)
    launcher.install(home, None, False)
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


def _install_game(home: Home, firmware: Firmware, profile: Profile | None) -> None:
    target = firmware.target
    try:
        # An ESP8266 has about 500 bytes for machine code, which is not enough to try.
        if target.architecture and firmware.chip != "esp8266":
            fault = _try_install(home, target, profile)
            if not fault:
                return
            print(f"Machine code does not work on this board ({fault}); using slower bytecode.")
        if fault := _try_install(home, target._replace(architecture=None), profile):
            raise FlashError(
                f"the game does not work on this board ({fault}), so it is not installed"
            )
    except BoardFullError:
        if home.link.call(on_board.is_folder, home.game):
            raise BoardFullError(
                ". An update needs room for both copies of the game: --uninstall removes the old"
                " one and keeps the saves"
            ) from None
        raise
    except trial.TooLittleMemoryError:
        raise FlashError(
            f"the game does not fit in the {firmware.free_heap // 1024} KB of memory that this"
            f" board has free, so nothing is changed. Replace its MicroPython {firmware.version}"
            " with the latest from https://micropython.org/download, and take out of boot.py"
            " anything that uses much memory, such as Wi-Fi"
        ) from None


def _try_install(home: Home, target: Target, profile: Profile | None) -> str | None:
    """Make this build the board's game, or return what is wrong with it."""
    kind = f"{target.architecture} machine code" if target.architecture else "bytecode"
    modules = compile_files(manifest.game(profile) if profile else manifest.for_embedding(), target)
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


def _profile_files(profile: Profile | None) -> dict[str, bytes]:
    if not profile:
        return {BOARD: EMBEDDED.encode()}
    files = {PROFILE: ascii(profile).encode()}
    if profile["name"] in board_names() and profile == load_profile(profile["name"]):
        files[BOARD] = profile["name"].encode()
    return files


def _start(home: Home, place: str) -> None:
    """Start the game, and wait for it to say that it is up."""
    link = home.link
    if place == launcher.MAIN:
        link.restart_clean()
        folder = link.call(on_board.working_folder)
        printed = link.restart(START_SECONDS, (RUNNING, STOPPED))
    else:
        if launcher.has_thumby_menu(home):
            print("It is PocketMaze in the Thumby's list of games.")
        else:
            print("This board lacks the Thumby's menu, so nothing starts the game at power-on.")
        folder, printed = "/", link.launch(place, START_SECONDS, (RUNNING, STOPPED))
    if RUNNING in printed:
        print("The game is running.")
        return
    if folder.strip("/"):
        why = f"/main.py is never run, for boot.py changes to {folder}. End it with os.chdir('/')"
    elif "Traceback" in printed:
        why = f"it stopped as it started: {_cause(printed)}"
    else:
        why = f"it has not started. The board's last words were {printed.strip()[-200:]!r}"
    raise NotStartedError(f"the game is installed, but {why}")


def _cause(printed: str) -> str:
    """Return the line that ends the last traceback: the first one that is not indented."""
    lines = printed.rpartition("Traceback")[2].splitlines()[1:]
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
