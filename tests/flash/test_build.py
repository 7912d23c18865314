import ast
import json

import pytest

from pocketmaze_flash import manifest
from pocketmaze_flash.art import SCREENS
from pocketmaze_flash.build import Target, compile_files
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.profiles import board_names, load_profile
from tests.support.micropython import ROOT
from tests.support.pty_board_contents import is_machine_code

LEVELS = "pocketmaze_device/campaign.levels"
DISPLAYS = {"tft", "gc9a01", "ssd1306", "sh1106", "pcd8544", "spi", "i2c"}
OPTIONAL = DISPLAYS | {"dma", "thumby", "inputs", "active_high", "stick", "tilt", "touch"}
OPTIONAL |= {"extras", "loops"}  # which the small game and the test card never ask for
ART = set(SCREENS)


def stems(files):
    return {path.rpartition("/")[2].removesuffix(".py") for path in files}


@pytest.mark.parametrize(
    ("board", "displays", "art"),
    [
        ("waveshare-1.3", {"tft", "spi"}, "art_colour_large"),
        ("pico-ssd1306", {"ssd1306", "i2c"}, "art_mono"),
        ("pico-sh1106", {"sh1106", "ssd1306", "i2c"}, "art_mono"),
        ("pico-nokia5110", {"pcd8544", "spi"}, "art_mono_small"),
        ("thumby", {"ssd1306", "spi", "i2c"}, "art_mono_small"),
    ],
)
def test_a_board_gets_only_its_own_driver_buses_and_art(board, displays, art):
    names = stems(manifest.game(load_profile(board)))
    assert names & DISPLAYS == displays
    assert names & ART == {art}
    assert not names & {"protocols", "testcard", "drawn", "small_game", "embed", "touch"}
    assert not any("/boards/" in path for path in manifest.game(load_profile(board)))


def test_a_board_gets_the_source_as_it_stands():
    files = manifest.game(load_profile("thumby"))
    del files["pocketmaze_device/profile.py"]
    for path, source in files.items():
        top = "device" if path.startswith("pocketmaze_device") else "shared"
        assert source == (ROOT / top / path).read_text(encoding="utf-8")


def test_the_library_is_what_mip_installs():
    package = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
    assert set(manifest.library()) == {path for path, _ in package["urls"]}


def imported_by(node):
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.ImportFrom) and node.module.startswith("pocketmaze"):
        yield from (f"{node.module}.{alias.name}".replace(".", "/") for alias in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imported_by(child)


@pytest.mark.parametrize("board", board_names())
@pytest.mark.parametrize("files_for", [manifest.game, manifest.test_card])
def test_the_manifest_leaves_out_nothing_that_is_imported(board, files_for):
    files = files_for(load_profile(board))
    other_kind = "/mono_" if "pocketmaze_device/displays/tft.py" in files else "/colour_"
    for source in (files[path] for path in files if path.endswith(".py")):
        for name in imported_by(ast.parse(source)):
            module = name.rpartition("/")[0]
            if any((ROOT / top / f"{name}.py").exists() for top in ("shared", "device")):
                module = name
            found = f"{module}.py" in files or f"{module}/__init__.py" in files
            assert found or stems([module]) <= OPTIONAL or other_kind in name, name


@pytest.mark.parametrize(
    ("mpy", "target"),
    [
        (0x1006, ("6.0", "armv6m")),
        (0x2B06, ("6.3", "xtensawin")),
        (0x0206, ("6.2", None)),
        (0x3F06, ("6.3", None)),
    ],
)
def test_the_target_is_read_from_the_firmware(mpy, target):
    assert Target.of_firmware(mpy) == target


def test_a_later_format_is_refused():
    with pytest.raises(FlashError, match=r"version 7 .* upgrade"):
        Target.of_firmware(7)


@pytest.mark.parametrize(
    ("version", "architecture", "header"),
    [
        ("6.0", "armv6m", 4 << 2),
        ("6.1", "xtensa", 9 << 2 | 1),
        ("6.2", "armv7m", 5 << 2 | 2),
        ("6.3", "xtensawin", 10 << 2 | 3),
    ],
)
def test_kernels_alone_become_machine_code_for_each_firmware(version, architecture, header):
    files = compile_files(manifest.game(load_profile("thumby")), Target(version, architecture))
    del files[LEVELS]
    kernels = {path for path in files if path.endswith("_kernel.mpy")}
    assert {files[path][:3] for path in kernels} == {bytes([ord("M"), 6, header])}
    assert {path for path in files if is_machine_code(files[path])} == kernels


def test_with_no_architecture_everything_is_bytecode():
    files = compile_files(manifest.game(load_profile("thumby")), Target("6.3"))
    assert "pocketmaze/rng_kernel.mpy" in files
    assert files.pop(LEVELS) == (ROOT / "device" / LEVELS).read_bytes()
    assert not any(map(is_machine_code, files.values()))


def test_a_source_that_does_not_compile_is_named():
    with pytest.raises(FlashError, match=r"(?s)odd_kernel.py.*ViperTypeError"):
        compile_files({"odd_kernel.py": "def f(x: list): return x"}, Target("6.3", "armv6m"))
