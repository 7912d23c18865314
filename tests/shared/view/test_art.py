import runpy
import shutil

import pytest

from pocketmaze_flash.art import refresh_art
from tests.support.micropython import ROOT


@pytest.fixture
def drawings(tmp_path):
    return shutil.copytree(ROOT / "shared" / "art", tmp_path / "art")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_the_compiled_art_matches_its_drawings(drawings, tmp_path):
    refresh_art(drawings, tmp_path)
    for size in ("small", "large"):
        committed = ROOT / f"shared/pocketmaze/view/art_{size}.py"
        assert (tmp_path / committed.name).read_text() == committed.read_text(), "run `make sim`"


def test_an_edit_is_taken_up_and_nothing_else_rewrites_the_art(drawings, tmp_path):
    module = tmp_path / "art_large.py"
    refresh_art(drawings, tmp_path)
    stamp = module.stat().st_mtime_ns
    palette = drawings / "palette.txt"
    palette.write_bytes(b"\xef\xbb\xbf" + palette.read_bytes().replace(b"\n", b"\r\n"))
    refresh_art(drawings, tmp_path)
    assert module.stat().st_mtime_ns == stamp
    edit(palette, "w a86038", "w #00FF00")
    refresh_art(drawings, tmp_path)
    assert runpy.run_path(str(module))["COLOURS"][2] == 0xE007


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("palette.txt", "a86038", "brown", r"palette.txt, line 5: write a letter, six hex"),
        ("large.txt", ".###. ####.", ".#Q#. ####.", r"large.txt, line 5: 'Q' is not a letter"),
        ("large.txt", ".###. ####.", ".###.", r"large.txt, line 5: 12 drawings under 13"),
    ],
)
def test_a_mistake_in_a_drawing_is_named_by_its_line(drawings, tmp_path, name, old, new, message):
    edit(drawings / name, old, new)
    with pytest.raises(ValueError, match=message):
        refresh_art(drawings, tmp_path)
