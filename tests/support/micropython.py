"""Real MicroPython for the tests: the one on PATH, else conda-forge's, fetched once."""

import asyncio
import functools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE_FOLDERS = (ROOT / "shared", ROOT / "device", ROOT / "simulator", ROOT)


@functools.cache
def find_micropython():
    """Return the interpreter's path; raises if there is none and it cannot be fetched."""
    if on_path := shutil.which("micropython"):
        return on_path
    prefix = Path(sys.prefix) / "micropython"
    if not prefix.exists():
        import rattler

        # Test processes run side by side: each installs apart, and the first to finish wins.
        with tempfile.TemporaryDirectory(dir=sys.prefix) as scratch:
            staged = Path(scratch) / "micropython"
            records = asyncio.run(
                rattler.solve(
                    ["conda-forge"],
                    ["micropython>=1.26"],
                    virtual_packages=rattler.VirtualPackage.detect(),
                )
            )
            asyncio.run(rattler.install(records, target_prefix=staged, show_progress=False))
            try:
                staged.rename(prefix)
            except OSError:
                if not prefix.exists():
                    raise
    return str(prefix / "bin" / "micropython")


def run_micropython(source, *, path=SOURCE_FOLDERS, heap="64M", cwd=None, timeout=600):
    """Run `source` on real MicroPython with `path` as its import path; return what it prints."""
    result = subprocess.run(
        [find_micropython(), "-X", f"heapsize={heap}", "-c", source],
        env={**os.environ, "MICROPYPATH": ":".join([*map(str, path), ".frozen"])},
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr
    return result.stdout
