"""Compile a board's files for its firmware, each by itself: kernels to machine code."""

import atexit
import functools
import importlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from pocketmaze_flash.errors import FlashError

# In the order of their numbers in `sys.implementation._mpy`.
_ARCHITECTURES = (
    None, "x86", "x64", "armv6", "armv6m", "armv7m", "armv7em", "armv7emsp", "armv7emdp",
    "xtensa", "xtensawin", "rv32imc", "rv64imc",
)  # fmt: skip
_MPY_VERSION = 6
# Machine code needs a compiler of the firmware's own sub-version; bytecode loads on any 6.x.
_OLDER_COMPILERS = {"6.0": "1.19", "6.1": "1.20", "6.2": "1.22"}


class Target(NamedTuple):
    """What a firmware can load."""

    version: str  # of the .mpy format, such as "6.3"
    architecture: str | None = None  # mpy-cross's name for it; None for bytecode only

    @classmethod
    def of_firmware(cls, mpy: int) -> Target:
        """Return the fastest target for a firmware whose `sys.implementation._mpy` is given."""
        major, minor, architecture = mpy & 0xFF, mpy >> 8 & 3, mpy >> 10 & 0xF
        if major != _MPY_VERSION:
            raise FlashError(
                f"the board's firmware loads version {major} of the .mpy format, and this release"
                f" of Pocket Maze builds version {_MPY_VERSION}: upgrade Pocket Maze"
            )
        known = architecture < len(_ARCHITECTURES)
        return cls(f"{major}.{minor}", _ARCHITECTURES[architecture] if known else None)


def is_kernel(path: str) -> bool:
    return path.rpartition(".")[0].endswith("_kernel")


def compile_files(sources: Mapping[str, str], target: Target) -> dict[str, bytes]:
    """Turn {"pocketmaze/maze.py": source} into {"pocketmaze/maze.mpy": code}.

    Any other file is data, and goes as it is.
    """
    modules = {path: source for path, source in sources.items() if path.endswith(".py")}
    data = {path: text.encode() for path, text in sources.items() if path not in modules}
    compile_one = functools.partial(_compile, _compiler(target.version), target)
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(compile_one, modules.keys(), modules.values())
        names = (path.removesuffix(".py") + ".mpy" for path in modules)
        return dict(zip(names, compiled)) | data


@functools.cache
def _compiler(version: str) -> str:
    """Return the path of the mpy-cross that writes this version of the format."""
    try:
        package: Any = importlib.import_module("mpy_cross")
    except ImportError:
        raise FlashError(
            "installing on a board needs MicroPython's compiler: pip install mpy-cross. It is not"
            " made for Windows on Arm or for musl Linux, so there use another computer"
        ) from None
    newest = package.mpy_cross
    if version in _OLDER_COMPILERS:
        package.set_version(_OLDER_COMPILERS[version], None)
    path, package.mpy_cross = package.mpy_cross, newest
    return str(path) if os.access(path, os.X_OK) else _runnable_copy(path)


def _runnable_copy(path: str) -> str:
    """The older compilers are not marked as programs, and may be another user's to mark."""
    folder = tempfile.mkdtemp(prefix="pocketmaze-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    copy = Path(shutil.copyfile(path, Path(folder, Path(path).name)))
    copy.chmod(0o700)
    return str(copy)


def _compile(compiler: str, target: Target, path: str, source: str) -> bytes:
    options = ["-s", path]  # the name that a traceback gives
    if target.architecture and is_kernel(path):
        options += ["-X", "emit=viper", f"-march={target.architecture}"]
    # Plain names in a working folder: on Windows, mpy-cross cannot open a non-ASCII path.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "module.py").write_text(source, encoding="utf-8")
        result = subprocess.run([compiler, *options, "module.py"], cwd=folder, capture_output=True)
        if result.returncode:
            raise FlashError(
                f"mpy-cross could not compile {path} for .mpy {target.version}:"
                f" {result.stderr.decode(errors='replace').strip() or 'it crashed'}"
            )
        return Path(folder, "module.mpy").read_bytes()
