"""Release 1, as the repository's history holds it."""

import io
import os
import subprocess
import sys
import tarfile

from tests.conftest import leave_out
from tests.support.micropython import ROOT

COMMIT = "880ab58"
SAVE = (ROOT / "tests" / "device" / "version_1.save").read_bytes()


def run(folder, source, *arguments):
    """Run Python on release 1's packages, unpacked in `folder`, and return what it prints."""
    if not (folder / "shared").exists():
        packages = ("shared", "device", "simulator")
        git = subprocess.run(["git", "archive", COMMIT, *packages], cwd=ROOT, capture_output=True)
        if git.returncode:
            leave_out("left out: upgrading from release 1 needs the repository's history")
        with tarfile.open(fileobj=io.BytesIO(git.stdout)) as archive:
            archive.extractall(folder, filter="data")
    path = os.pathsep.join(str(folder / name) for name in ("shared", "device", "simulator"))
    result = subprocess.run(
        [sys.executable, "-c", source, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": path},
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def flash(folder, port, *arguments):
    source = "from pocketmaze_flash import cli, jobs; jobs.START_SECONDS = 0; exit(cli.main())"
    return run(folder, source, "--port", port, *arguments)
