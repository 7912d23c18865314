"""Find the modules that a board needs, and compile them for its firmware.

files = pack(compile_modules(sources_for(profile), Target("6.3", "armv6m")))
"""

import ast
import functools
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import mpy_cross

import pocketmaze
import pocketmaze_device
from pocketmaze_device.displays import DRIVERS
from pocketmaze_device.protocols import Profile
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.linker import link

GAME = "pocketmaze_device.main"
TEST_CARD = "pocketmaze_device.testcard"

ARCHIVE = "archive"
_LOADER = "_overlays"  # stays outside the archive, which it mounts
LOADER_FILE = _LOADER + ".mpy"

_DISPLAYS = "pocketmaze_device.displays."
_BUSES = ("spi", "i2c")

# In the order of their numbers in `sys.implementation._mpy`.
_ARCHITECTURES = (
    None, "x86", "x64", "armv6", "armv6m", "armv7m", "armv7em", "armv7emsp", "armv7emdp",
    "xtensa", "xtensawin", "rv32imc", "rv64imc",
)  # fmt: skip
_MPY_VERSION = 6
# Machine code needs a compiler of the firmware's own sub-version; bytecode loads on any 6.x.
_OLDER_COMPILERS = {"6.0": "1.19", "6.1": "1.20", "6.2": "1.22"}
_NEWEST_COMPILER: str = mpy_cross.mpy_cross


class Target(NamedTuple):
    """What a firmware can load."""

    version: str  # of the .mpy format, such as "6.3"
    architecture: str | None = None  # mpy-cross's name for it; None for bytecode only

    @classmethod
    def of_firmware(cls, mpy: int) -> "Target":
        """Return the fastest target for a firmware whose `sys.implementation._mpy` is given."""
        major, minor, architecture = mpy & 0xFF, mpy >> 8 & 3, mpy >> 10 & 0xF
        if major != _MPY_VERSION:
            raise FlashError(
                f"the board's firmware loads version {major} of the .mpy format, and this release"
                f" of Pocket Maze builds version {_MPY_VERSION}: upgrade Pocket Maze"
            )
        known = architecture < len(_ARCHITECTURES)
        return cls(f"{major}.{minor}", _ARCHITECTURES[architecture] if known else None)


def modules_for(profile: Profile, entry: str = GAME) -> dict[str, Path]:
    """Return the name and source file of each module that `entry` can load on this board."""
    revisions = [profile, profile["strapped"] or profile]
    drivers = {_DISPLAYS + DRIVERS[revision["controller"]] for revision in revisions}
    buses = {revision["bus"] for revision in revisions}
    is_small = profile["width"] < 128 or profile["height"] < 64  # as the canvas decides
    other_art = "art_large" if is_small else "art_small"
    sources = _all_modules()
    bases = {name for driver in drivers for name in _imported_by(sources[driver])}
    unwanted = {_DISPLAYS + driver for driver in DRIVERS.values()} - drivers - bases
    unwanted |= {_DISPLAYS + bus for bus in _BUSES if bus not in buses}
    unwanted.add("pocketmaze.view." + other_art)
    return follow_imports([entry, "pocketmaze_device.overlays", *drivers], unwanted)


def follow_imports(entries: Iterable[str], unwanted: Iterable[str] = ()) -> dict[str, Path]:
    """Return `entries` and all of our modules that they import, at any time, except `unwanted`."""
    available = _all_modules()
    found: dict[str, Path] = {}
    seen = set(unwanted)
    waiting = list(entries)
    while waiting:
        name = waiting.pop()
        if name not in seen:
            seen.add(name)
            found[name] = available[name]
            mentioned = {name.rpartition(".")[0], *_imported_by(found[name])} - {""}
            waiting += [other for other in available if _is_mentioned(other, mentioned)]
    return dict(sorted(found.items()))


def sources_for(profile: Profile, entry: str = GAME) -> dict[str, str]:
    """Return the text of each module that the board needs, and its profile as one more."""
    sources = {
        name: path.read_text(encoding="utf-8") for name, path in modules_for(profile, entry).items()
    }
    return sources | {"pocketmaze_device.profile": f"PROFILE = {profile!a}"}


def compile_modules(sources: Mapping[str, str], target: Target) -> dict[str, bytes]:
    """Link and compile. The result has the modules' flat names, such as "_maze"."""
    linked = link(sources)
    compile_one = functools.partial(_compile, _compiler(target.version), target)
    with ThreadPoolExecutor() as pool:
        return dict(zip(linked, pool.map(compile_one, linked.keys(), linked.values())))


def pack(modules: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return a copy's files: the loader, and the archive that pocketmaze_device.overlays reads."""
    packed = {f" {name}.mpy": code for name, code in modules.items() if name != _LOADER}
    index_size = sum(len(name) + 6 for name in packed)
    index = f"{index_size:06}"
    offset = len(index) + index_size
    for name, code in packed.items():
        index += f"{name}{offset:06}"
        offset += len(code)
    return {LOADER_FILE: modules[_LOADER], ARCHIVE: index.encode() + b"".join(packed.values())}


def _all_modules() -> dict[str, Path]:
    modules = {}
    for package in (pocketmaze, pocketmaze_device):
        folder = Path(package.__path__[0])
        for source in folder.rglob("*.py"):
            name = ".".join(source.relative_to(folder.parent).with_suffix("").parts)
            modules[name.removesuffix(".__init__")] = source
    return modules


def _imported_by(source: Path) -> set[str]:
    return set(_names_mentioned(ast.parse(source.read_bytes())))


def _names_mentioned(node: ast.AST) -> Iterator[str]:
    """Yield what is imported, and every string, since one may be handed to `__import__`."""
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            children = node.orelse
        case ast.Import():
            yield from (alias.name for alias in node.names)
        case ast.ImportFrom(module=str(module)):
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)
        case ast.Constant(value=str(text)):
            yield text
    for child in children:
        yield from _names_mentioned(child)


def _is_mentioned(module: str, mentioned: set[str]) -> bool:
    """A package's name and a dot, as in `"pocketmaze.styles." + style`, stands for all in it."""
    package, dot, _ = module.rpartition(".")
    return module in mentioned or package + dot in mentioned


@functools.cache
def _compiler(version: str) -> str:
    """Return the path of the mpy-cross that writes this version of the format."""
    if version in _OLDER_COMPILERS:
        mpy_cross.set_version(_OLDER_COMPILERS[version], None)
    else:
        mpy_cross.mpy_cross = _NEWEST_COMPILER
    mpy_cross.fix_perms()
    return str(mpy_cross.mpy_cross)


def _compile(compiler: str, target: Target, name: str, source: str) -> bytes:
    # -O3 drops line numbers, and a one-word source name is all that a traceback then needs.
    options = ["-O3", "-s", name]
    if target.architecture and name.endswith("_kernel"):
        options += ["-X", "emit=viper", f"-march={target.architecture}"]
    # Plain names in a working folder: on Windows, mpy-cross cannot open a non-ASCII path.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "module.py").write_text(source, encoding="utf-8")
        result = subprocess.run([compiler, *options, "module.py"], cwd=folder, capture_output=True)
        if result.returncode:
            raise FlashError(
                f"mpy-cross could not compile {name} for .mpy {target.version}:"
                f" {result.stderr.decode(errors='replace').strip() or 'it crashed'}"
            )
        return Path(folder, "module.mpy").read_bytes()
