import os

import pytest
from hypothesis import settings

from pocketmaze_sim import standins
from tests.support.micropython import find_micropython, run_micropython

standins.install()
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    if not os.environ.get("FIRMWARE"):
        terminalreporter.line("The emulated Pico was left out; FIRMWARE=file.uf2 adds it.")


def leave_out(reason):
    """Skip a test for want of a tool, except in CI, where every tool must be there."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def micropython():
    """`micropython(source)` runs code on real MicroPython and returns what it prints."""
    try:
        find_micropython()
    except Exception as error:
        leave_out(f"left out: no micropython on PATH, and conda-forge's failed ({error})")
    return run_micropython
