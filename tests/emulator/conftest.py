"""These tests need a firmware file, which is not ours to ship: `make test FIRMWARE=file.uf2`."""

import os

import pytest

FIRMWARE = os.environ.get("FIRMWARE")
collect_ignore_glob = [] if FIRMWARE else ["test_*.py"]


def pytest_terminal_summary(terminalreporter):
    if not FIRMWARE:
        terminalreporter.line("The emulated Pico was left out; FIRMWARE=file.uf2 adds it.")


@pytest.fixture
def firmware():
    return FIRMWARE
