import pytest

from pocketmaze_device.displays import DRIVERS
from pocketmaze_flash.build import Target, compile_modules, modules_for, sources_for
from pocketmaze_flash.errors import FlashError
from pocketmaze_flash.profiles import load_profile
from tests.support.pty_board_contents import is_machine_code


@pytest.mark.parametrize(
    ("board", "displays", "art"),
    [
        ("waveshare-1.3", {"tft", "spi"}, "art_large"),
        ("pico-ssd1306", {"ssd1306", "i2c"}, "art_large"),
        ("pico-nokia5110", {"pcd8544", "spi"}, "art_small"),
        ("thumby", {"ssd1306", "spi", "i2c"}, "art_small"),
    ],
)
def test_a_board_gets_only_its_own_driver_buses_and_art(board, displays, art):
    names = {module.rpartition(".")[2] for module in modules_for(load_profile(board))}
    assert names & {*DRIVERS.values(), "spi", "i2c"} == displays
    assert names & {"art_small", "art_large"} == {art}
    assert not names & {"protocols", "testcard", "text", "boards"}


def test_a_driver_that_builds_on_another_gets_that_one_too():
    assert "pocketmaze_device.displays.ssd1306" in modules_for(load_profile("pico-sh1106"))


def test_modules_loaded_inside_functions_or_by_name_are_found():
    assert modules_for(load_profile("d1-mini")).keys() >= {
        "pocketmaze_device.saves",
        "pocketmaze.game.scenes",
        "pocketmaze.game.scenes.win",
        "pocketmaze.styles.uniform_kernel",
    }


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
    files = compile_modules(sources_for(load_profile("thumby")), Target(version, architecture))
    kernels = {path for path in files if path.endswith("_kernel")}
    assert {files[path][:3] for path in kernels} == {bytes([ord("M"), 6, header])}
    assert {path for path in files if is_machine_code(files[path])} == kernels


def test_with_no_architecture_everything_is_bytecode():
    files = compile_modules(sources_for(load_profile("thumby")), Target("6.3"))
    assert "_rng_kernel" in files
    assert not any(map(is_machine_code, files.values()))


def test_a_source_that_does_not_compile_is_named():
    with pytest.raises(FlashError, match=r"(?s)_odd_kernel.*ViperTypeError"):
        compile_modules({"odd_kernel": "def f(x: list): return x"}, Target("6.3", "armv6m"))
