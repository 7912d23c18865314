"""What the installer does: install the game or the library, show the test card, and uninstall."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import PurePosixPath

from pocketmaze_device import RUNNING, STOPPED
from pocketmaze_device.protocols import Profile
from pocketmaze_flash import launcher, manifest, on_board, trial
from pocketmaze_flash.build import Target, compile_files
from pocketmaze_flash.copies import Copies, GameCopies
from pocketmaze_flash.errors import (
    BoardError,
    BoardFullError,
    FlashError,
    LinkLostError,
    NotStartedError,
)
from pocketmaze_flash.firmware import Firmware
from pocketmaze_flash.home import BOARD, EMBEDDED, PROFILE, Home, numbered
from pocketmaze_flash.library import LibraryCopies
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
    sources = manifest.game(profile) if profile else manifest.for_embedding()
    game = GameCopies(home)
    with _working_on(game):
        _install_copy(
            game, firmware, sources | _profile_files(profile), trial.plan_for_game(profile)
        )
        launcher.install(home, place, is_small)
        game.remove_release_1()
        for own in mazes:
            check_fits(home, profile, own)
            print(f'Your maze is in the game\'s menu as "{shelve(home, own)}".')
    for path in home.kept_files():
        print(f"Your own {_original_name(path)} is kept on the board as {path}.")
    if not home.link.call(on_board.is_folder, LibraryCopies(home).live):
        print("To `import pocketmaze` in programs of your own, run pocketmaze-flash --library.")
    if place:
        _start(home, place)
    else:
        print(
            f"To play, put {home.game!r} first in sys.path and call pocketmaze_device.embed.play."
        )
        home.link.restart(0)


def install_library(home: Home, firmware: Firmware) -> None:
    library = LibraryCopies(home)
    library.check_free()
    with _working_on(library):
        _install_copy(library, firmware, manifest.library(), trial.Plan())
    _say_what_is_kept(library)
    home.link.restart_clean()
    found = home.link.call(on_board.find_library)
    if found != library.live:
        raise FlashError(
            f"the library is installed, but `import pocketmaze` finds {found or 'nothing'} instead."
            " Look at what boot.py does to sys.path"
        )
    print("Your programs can now `import pocketmaze`.")
    home.link.restart(0)


def uninstall_library(home: Home) -> None:
    library = LibraryCopies(home)
    print("The library is removed." if library.withdraw() else "The library is not on this board.")
    home.release()
    _say_what_is_kept(library)
    home.link.restart(0)


def _say_what_is_kept(library: LibraryCopies) -> None:
    for folder in library.kept_folders():
        print(
            f"Files of {library.live} that you added or edited, or that mip installed from another"
            f" release, are kept on the board in {folder}."
        )


def _place_for_launcher(home: Home, profile: Profile) -> str:
    in_menu = profile["launcher"] == "thumby" or launcher.has_thumby_menu(home)
    place = launcher.THUMBY_ENTRY if in_menu else launcher.MAIN
    launcher.check_free(home, place)
    return place


def show_test_card(home: Home, firmware: Firmware, profile: Profile) -> None:
    bytecode = firmware.target._replace(architecture=None)
    files = compile_files(manifest.test_card(profile), bytecode)
    game = GameCopies(home)
    with _working_on(game):
        game.stage(files, _show_progress)
        home.link.restart_clean()
        home.link.call(on_board.enter, game.new_root)
        print("Showing the test card. Press each button; Ctrl-C ends the check.", flush=True)
        try:
            home.link.follow(on_board.show_test_card, lambda line: print(line, flush=True))
        except BoardError as error:
            raise FlashError(f"the test card stopped: {error.cause}") from None
        finally:
            home.link.restart_clean()
    home.link.restart(0)


def uninstall(home: Home) -> None:
    link, game = home.link, GameCopies(home)
    installed = any(link.call(on_board.is_folder, path) for path in (home.path, home.game))
    if installed:
        game.tidy()
    # The launcher goes first, so that a cut never leaves it with no game to start. But keeping an
    # edited one takes room, which on a full flash there is only once the game has gone.
    with contextlib.suppress(BoardFullError):
        launcher.install(home, None, False)
    for copy in (game.new, game.live, *home.release_1_copies):
        game.remove(copy)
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
def _working_on(copies: Copies) -> Iterator[None]:
    """Leave no unfinished copy taking up room, even after a failure."""

    def clear_up() -> None:
        copies.remove(copies.new)
        copies.home.release()

    try:
        copies.tidy()
        yield
    except LinkLostError:
        raise
    except FlashError:
        with contextlib.suppress(FlashError):  # the first fault is the one to report
            clear_up()
        raise
    clear_up()


def _install_copy(
    copies: Copies, firmware: Firmware, sources: dict[str, str], plan: trial.Plan
) -> None:
    target, name = firmware.target, copies.name
    try:
        # An ESP8266 has about 500 bytes for machine code, which is not enough to try.
        if target.architecture and firmware.chip != "esp8266":
            fault = _try_install(copies, target, sources, plan)
            if not fault:
                return
            print(f"Machine code does not work on this board ({fault}); using slower bytecode.")
        if fault := _try_install(copies, target._replace(architecture=None), sources, plan):
            raise FlashError(
                f"the {name} does not work on this board ({fault}), so it is not installed"
            )
    except BoardFullError:
        if copies.link.call(on_board.is_folder, copies.live):
            raise BoardFullError(
                f". An update needs room for both copies of the {name}: {copies.uninstall_advice}"
            ) from None
        raise
    except trial.TooLittleMemoryError:
        raise FlashError(
            f"the {name} does not fit in the {firmware.free_heap // 1024} KB of memory that this"
            f" board has free, so nothing is changed. Replace its MicroPython {firmware.version}"
            " with the latest from https://micropython.org/download, and take out of boot.py"
            " anything that uses much memory, such as Wi-Fi"
        ) from None


def _try_install(
    copies: Copies, target: Target, sources: dict[str, str], plan: trial.Plan
) -> str | None:
    """Make this build the copy in use, or return what is wrong with it."""
    kind = f"{target.architecture} machine code" if target.architecture else "bytecode"
    files = compile_files(sources, target)
    if copies.holds(files):
        print(f"The {copies.name} is up to date, with its kernels as {kind}.")
        return None
    copies.stage(files, _show_progress)
    print("Checking the new copy on the board.", flush=True)
    find_fault = trial.find_machine_code_fault if target.architecture else trial.find_fault
    fault = find_fault(copies, plan, files)
    if not fault:
        copies.switch()
        print(f"Installed in {copies.live}, with its kernels as {kind}.")
    return fault


def _profile_files(profile: Profile | None) -> dict[str, str]:
    if not profile:
        return {BOARD: EMBEDDED}
    files = {PROFILE: ascii(profile)}
    if profile["name"] in board_names() and profile == load_profile(profile["name"]):
        files[BOARD] = profile["name"]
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
    path = home.first_free(numbered(f"/{name.stem}-kept", name.suffix))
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
