"""CPython's own benchmarks: mazelib, the commands and the simulator's window."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pocketmaze import STYLES, generate
from pocketmaze.game.progress import INSIDE
from tests.benchmarks import library
from tests.support.wall_follower import follow_wall


def clock(job, *arguments):
    began = time.perf_counter()
    job(*arguments)
    return (time.perf_counter() - began) * 1e6


def against_mazelib():
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

    for width, height, seeds in ((63, 31, 40), (255, 255, 4)):
        peer = BacktrackingGenerator(height // 2 + 1, width // 2 + 1)
        # A desktop is noisy, so the two take turns, and each is given its best round.
        theirs = ours = float("inf")
        for _ in range(5):
            theirs = min(theirs, library.mean_ms(clock, lambda _, it=peer: it.generate(), seeds))
            ours = min(ours, library.time_style(clock, "winding", width, height, seeds))
        ratio = f"{theirs / ours:.1f}x mazelib's {theirs:.2f} ms"
        print(f"winding {width}x{height}\t{ours:.3f} ms\t{ratio}")
    for style in STYLES:
        print(f"{style} 1023x1023\t{clock(generate, 1023, 1023, 1, style) / 1e6:.2f} s")


def commands():
    command = Path(sys.executable).with_name("pocketmaze")
    with tempfile.TemporaryDirectory() as folder:
        sheet = [command, "sheet", "--answers", "--seed", "1", "--force", "-o", f"{folder}/s.pdf"]
        pictures = {
            f"export {size}, solved, as {kind}": [
                *(command, "export", f"winding:{size}:1", "--solution"),
                *("--force", "-o", f"{folder}/maze.{kind}"),
            ]
            for kind in ("png", "svg", "pdf", "gif")
            for size in ("63x31", "1023x1023")
        }
        for name, arguments in {
            "python alone": [sys.executable, "-c", ""],
            "import pocketmaze": [sys.executable, "-c", "import pocketmaze"],
            "pocketmaze boards": [command, "boards"],
            "export 63x31": [command, "export", "winding:63x31:1"],
            "export 1023x1023, solved": [command, "export", "winding:1023x1023:1", "--solution"],
            **pictures,
            "sheet of 6, with answers": sheet,
            "sheet of 100, with answers": [*sheet, "--count", "100"],
            "sheet of 100 expert, with answers": [*sheet, "--count=100", "--difficulty=expert"],
            "play --screenshot": [command, "play", "--screenshot", f"{folder}/shot.png"],
        }.items():
            took = library.mean_ms(clock, lambda _, a=arguments: subprocess.check_output(a), 3)
            print(f"{name}\t{took:.0f} ms")


def window():
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pocketmaze_sim.window import Window
    from tests.support.playing import player

    bot = player("pimoroni-display-2", wire_time=False)
    bot.jump_to(61)
    handheld, shown, scrolling = bot.handheld, Window(bot.handheld), []
    view = handheld.console.view
    while len(scrolling) < 100:
        handheld.console.idle_ms = 0
        follow_wall(bot.game.scene.runner)
        camera = view.camera_x, view.camera_y
        took = clock(shown.frame)
        if camera != (view.camera_x, view.camera_y):
            scrolling.append(took)
    print(f"simulator 320x240, a frame of scrolling\t{sum(scrolling) / 1e5:.1f} ms")
    handheld.settle()
    idle = sum(clock(shown.frame) for _ in range(200)) / 200
    print(f"simulator 320x240, a frame at rest\t{idle / 1000:.2f} ms")
    bot.game.progress.settings = INSIDE
    bot.jump_to(62)
    inside = 0
    for _ in range(200):
        follow_wall(bot.game.scene.runner)
        inside += clock(shown.frame)
    print(f"simulator 320x240, a frame in first person\t{inside / 2e5:.1f} ms")


def measure():
    library.measure(clock, 40)
    against_mazelib()
    commands()
    window()
