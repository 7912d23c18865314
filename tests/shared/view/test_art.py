import runpy
import shutil
import struct

import pytest

from pocketmaze.view.names import swapped_colour
from pocketmaze_flash.art import refresh_art
from pocketmaze_flash.drawings import read_drawings
from tests.support.micropython import ROOT


@pytest.fixture
def drawings(tmp_path):
    return shutil.copytree(ROOT / "shared" / "art", tmp_path / "art")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_the_compiled_art_matches_its_drawings(drawings, tmp_path):
    refresh_art(drawings, tmp_path)
    committed = list((ROOT / "shared/pocketmaze/view").glob("art_*.py"))
    assert len(committed) == len(list(tmp_path.glob("art_*.py"))) == 7
    for module in committed:
        assert (tmp_path / module.name).read_text() == module.read_text(), "run `make sim`"


def test_an_edit_is_taken_up_and_nothing_else_rewrites_the_art(drawings, tmp_path):
    module = tmp_path / "art_colour.py"
    refresh_art(drawings, tmp_path)
    stamp = module.stat().st_mtime_ns
    palette = drawings / "palette.txt"
    palette.write_bytes(b"\xef\xbb\xbf" + palette.read_bytes().replace(b"\n", b"\r\n"))
    refresh_art(drawings, tmp_path)
    assert module.stat().st_mtime_ns == stamp
    edit(palette, "w a86038", "w #00FF00")
    refresh_art(drawings, tmp_path)
    assert runpy.run_path(str(module))["INKS"][4:6] == b"\x07\xe0"


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("palette.txt", "a86038", "brown", r"palette.txt, line 5: write a letter, six hex"),
        ("font-large.txt", ".###. ####.", ".#Q#. ####.", r"line 4: 'Q' is not a letter"),
        ("font-large.txt", ".###. ####.", ".###.", r"large.txt, line 4: 12 drawings under 13"),
        ("colour-8.txt", "lllllllm", "lllm", r"8.txt, line 5: a row of wall1 has 4 pixels, not 8"),
        ("mono-6.txt", "mole_up", "mole_op", r"lost its drawing of 'mole_up'"),
    ],
)
def test_a_mistake_in_a_drawing_is_named_by_its_line(drawings, tmp_path, name, old, new, message):
    edit(drawings / name, old, new)
    with pytest.raises(ValueError, match=message):
        refresh_art(drawings, tmp_path)


@pytest.mark.parametrize(("name", "side"), [("mono-6", 6), ("mono-8", 8)])
def test_mono_items_stand_a_pixel_clear_of_the_walls(name, side):
    drawings = read_drawings(ROOT / f"shared/art/{name}.txt", "#ks", side)
    for symbol in "()=$&;+":
        rows = drawings[symbol]
        rim = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
        assert set(rim) == {"."} != set("".join(rows)), symbol


def test_two_pixels_of_any_colour_make_a_small_integer():
    for green in range(64):
        word = struct.unpack("<i", struct.pack("<HH", *[swapped_colour(31, green, 31)] * 2))[0]
        assert -(2**30) <= word < 2**30
