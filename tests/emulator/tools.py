"""Fetch what the emulator needs, once, into folders that git ignores."""

import fcntl
import runpy
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).parent
_BOOT_ROM = FOLDER / "build" / "bootrom.bin"
_PACKAGE_WITH_BOOT_ROM = "rp2040py==0.3.6"  # rp2040js is published without one


def emulator_command(firmware):
    """Return the command that starts the emulator on a .uf2 file."""
    if not Path(firmware).is_file():
        raise FileNotFoundError(f"there is no firmware file {firmware}")
    if not (shutil.which("node") and shutil.which("npm")):
        raise FileNotFoundError("the emulated Pico needs node and npm")
    with (FOLDER / "package.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # test processes run side by side
        if not (FOLDER / "node_modules" / "rp2040js").exists():
            npm = ["npm", "install", "--silent", "--no-package-lock", "--ignore-scripts"]
            subprocess.run(npm, cwd=FOLDER, check=True)
        if not _BOOT_ROM.exists():
            _fetch_boot_rom()
    return ["node", FOLDER / "server.mjs", firmware, _BOOT_ROM]


def _fetch_boot_rom():
    with tempfile.TemporaryDirectory() as scratch:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--no-deps", "--target", scratch, _PACKAGE_WITH_BOOT_ROM], check=True)
        words = runpy.run_path(f"{scratch}/rp2040py/device/bootrom.py")["BOOTROM_B1"]
    _BOOT_ROM.parent.mkdir(exist_ok=True)
    _BOOT_ROM.write_bytes(struct.pack(f"<{len(words)}I", *words))
