import contextlib
import functools
import io
import itertools
import shutil
from types import SimpleNamespace

import pytest

from pocketmaze_flash import build, cli, jobs, link, manifest
from pocketmaze_flash.profiles import load_profile
from tests.support import release_1
from tests.support.pty_board import PtyBoard
from tests.support.pty_board_contents import USER_FILES


@pytest.fixture(scope="session")
def flash(micropython):
    """`flash(board, *arguments)` runs the command, and returns `.status`, `.out` and `.err`."""
    # Compiling the same sources again for each test would be most of the work.
    compile_once = functools.cache(build._compile)

    def run(board, *arguments):
        out, err = io.StringIO(), io.StringIO()
        with (
            pytest.MonkeyPatch.context() as patch,
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
        ):
            patch.setattr(build, "_compile", compile_once)
            patch.setattr(link, "REAPPEAR_SECONDS", 0)
            patch.setattr(link, "_CHATTER_SECONDS", 0.3)
            status = cli.main(["--port", board.port, *map(str, arguments)])
        return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())

    return run


@pytest.fixture
def new_board(micropython, tmp_path):
    """`new_board(**options)` plugs in a PtyBoard; with `like`, it starts from that image."""
    numbers = itertools.count()
    with contextlib.ExitStack() as boards:

        def plug_in(like=None, **options):
            image = tmp_path / f"board{next(numbers)}.img"
            if like:
                shutil.copy(like, image)
            return boards.enter_context(PtyBoard(image, **options))

        yield plug_in


@pytest.fixture(scope="session")
def installed_image(flash, tmp_path_factory):
    """A board with files of the user's, on which pico-ssd1306 was then installed."""
    with PtyBoard(tmp_path_factory.mktemp("installed") / "board.img", files=USER_FILES) as board:
        result = flash(board, "--board", "pico-ssd1306")
    assert result.status == 0, result.err
    return board.image


@pytest.fixture
def installed(new_board, installed_image):
    return new_board(like=installed_image)


@pytest.fixture(scope="session")
def flash_release_1(tmp_path_factory):
    """`flash_release_1(board, *arguments)` installs with release 1's own installer."""
    folder = tmp_path_factory.mktemp("release_1")
    return lambda board, *arguments: release_1.flash(folder, board.port, *arguments)


@pytest.fixture
def edit_source(monkeypatch):
    """`edit_source(path, old, new)` changes a file on its way to the board; it returns the line."""

    def edit(path, old, new, when=lambda target: True):
        def compile_edited(sources, target):
            if when(target):
                sources = sources | {path: sources[path].replace(old, new, 1)}
            return build.compile_files(sources, target)

        monkeypatch.setattr(jobs, "compile_files", compile_edited)
        source = manifest.game(load_profile("pico-ssd1306"))[path]
        return source[: source.index(old)].count("\n") + 1

    return edit
