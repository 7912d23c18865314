import runpy

import pytest

from tests.support.micropython import ROOT


@pytest.mark.parametrize("size", ["small", "large"])
def test_the_compiled_art_matches_its_drawings(size):
    compiled = runpy.run_path(str(ROOT / "shared/art/compile_art.py"))["module_text"](size)
    module = ROOT / f"shared/pocketmaze/view/art_{size}.py"
    assert module.read_text(encoding="utf-8") == compiled, "run `make art`"
