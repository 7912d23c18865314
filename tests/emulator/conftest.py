"""These tests need a firmware file, which is not ours to ship: `make test FIRMWARE=file.uf2`."""

import os

import pytest

FIRMWARE = os.environ.get("FIRMWARE")
collect_ignore_glob = [] if FIRMWARE else ["test_*.py"]


@pytest.fixture
def firmware():
    return FIRMWARE
