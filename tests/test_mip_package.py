"""`package.json` installs the maze library and its renderer, and nothing else."""

import json
import subprocess
import sys
from importlib.metadata import version

from pocketmaze import STYLES, generate, solve
from pocketmaze.text import format_maze
from tests.support.micropython import ROOT
from tests.support.pty_board import PtyBoard

PACKAGE = json.loads((ROOT / "package.json").read_text())

USE_EVERYTHING = """
import framebuf
from pocketmaze import STYLES, solve
from pocketmaze.codes import from_code
from pocketmaze.text import format_maze, parse_maze
from pocketmaze.tutorial import hand_made
from pocketmaze.view.draw import draw_maze

for style in STYLES:
    maze = parse_maze(format_maze(from_code(style + ":9x7:5")))
    print(format_maze(maze, solve(maze)), end="")
screen = framebuf.FrameBuffer(bytearray(1024), 128, 64, framebuf.MONO_VLSB)
draw_maze(screen, hand_made(), 0, 0, 128, 64)
print(screen.pixel(10, 18), screen.pixel(23, 18))
"""


def test_package_lists_the_library_and_the_renderer():
    library = ROOT / "shared" / "pocketmaze"
    patterns = ["*.py", "styles/*.py", "text/*.py"]
    patterns += ["view/__init__.py", "view/block.py", "view/draw.py"]
    names = sorted(
        path.relative_to(library.parent).as_posix()
        for pattern in patterns
        for path in library.glob(pattern)
        if path.name != "protocols.py"
    )
    assert PACKAGE["urls"] == [[name, "shared/" + name] for name in names]
    assert PACKAGE["version"] == version("pocketmaze")


def test_mpremote_installs_a_library_that_works_on_its_own(micropython, tmp_path):
    with PtyBoard(tmp_path / "flash.img") as board:
        command = [sys.executable, "-m", "mpremote", "connect", board.port]
        command += ["mip", "install", "package.json", "+"]
        result = subprocess.run(
            [*command, "exec", USE_EVERYTHING],
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        installed = {path: data for path, data in board.files().items() if data is not None}

    assert installed == {
        "/lib/" + name: (ROOT / source).read_bytes() for name, source in PACKAGE["urls"]
    }
    mazes = [generate(9, 7, 5, style) for style in STYLES]
    drawn = "".join(format_maze(maze, solve(maze)) for maze in mazes)
    assert result.stdout.endswith(drawn + "1 0\n")
