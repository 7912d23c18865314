import hashlib
import io
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketmaze import generate
from pocketmaze.game.game import Game
from pocketmaze.game.savefile import NewerSaveError, decode, encode
from pocketmaze_device import saves
from pocketmaze_flash.profiles import load_profile
from tests.support.bot import Bot
from tests.support.playing import D_PAD, go, place, power_on

RELEASED = Path(__file__).with_name("version_1.save").read_bytes()


def sealed(body):
    return b"PMAZE" + hashlib.sha256(body).digest()[:8] + body


def state(game):
    walk = game.walk and vars(game.walk) | {"maze": vars(game.walk.maze), "items": 0}
    return game.settings, game.records, game.free_play, walk, walk and sorted(game.walk.items)


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save"


def test_progress_settings_and_a_paused_maze_survive_power_off(save):
    handheld = power_on(save=save)
    bot = Bot(handheld)
    bot.play_campaign(2)
    go(handheld, "free_play", "style")
    go(handheld, "settings", 1)
    go(handheld, "begin", 16)
    while len(bot.game.walk.items) == 3:
        bot.move()
    go(handheld, "hint")
    bot.pause()
    again = Bot(power_on("waveshare-1.3", save=save))
    assert state(again.game) == state(bot.game)
    again.handheld.tap("a")
    again.finish()
    assert again.game.page.title == "LEVEL 16 CLEAR!"


def test_a_released_save_opens_whole(save):
    save.write_bytes(RELEASED)
    game = power_on(save=save).console.game
    walk = game.walk
    assert (game.settings, game.free_play) == (1, ("uniform", 31, 15, False))
    assert game.records[::5] == b"\3\3"
    assert (walk.level, walk.maze.code, walk.hints, walk.locked) == (8, "classic:19x13:8", 1, True)
    assert b"".join(encode(game)) == RELEASED


def test_nothing_is_written_while_the_mole_moves_and_closing_saves(save):
    handheld = power_on(save=save)
    go(handheld, "begin", 4)
    for _ in range(2):
        Bot(handheld).move()
    assert not save.exists()
    handheld.close()
    spot = place(handheld)
    assert place(power_on(save=save)) == spot != (0, 0)


def test_a_maze_given_at_start_does_not_replace_the_paused_one(save):
    save.write_bytes(RELEASED)
    handheld = power_on(save=save, maze=generate(15, 9))
    bot = Bot(handheld)
    bot.move()
    bot.pause()
    assert save.read_bytes() == RELEASED
    bot.choose("MAIN MENU")
    assert bot.game.walk.level == 8


def test_each_damaged_save_is_kept_and_the_player_told(save):
    damaged = [RELEASED[:-1], b"", RELEASED[:40] + b"?" + RELEASED[41:]]
    for contents in damaged:
        save.write_bytes(contents)
        handheld = power_on(save=save)
        assert "DAMAGED" in handheld.console.game.page.lines[0]
        go(handheld, "settings", 1)
    assert [save.with_suffix(f".bad{copy}").read_bytes() for copy in (1, 2, 3)] == damaged
    assert power_on(save=save).console.game.settings == 1


def test_a_newer_save_is_left_alone_and_play_goes_on(save):
    newer = sealed(b"\2 who knows")
    save.write_bytes(newer)
    handheld = power_on(save=save)
    assert "NEWER" in handheld.console.game.page.lines[0]
    go(handheld, "title")
    Bot(handheld).play_campaign(1)
    handheld.close()
    assert [path.read_bytes() for path in save.parent.iterdir()] == [newer]


@pytest.mark.parametrize(("errno", "said"), [(28, "IS FULL"), (30, "CANNOT BE WRITTEN")])
def test_a_full_or_read_only_disk_is_said_once(save, monkeypatch, errno, said):
    def refuse(*_):
        raise OSError(errno, "")

    handheld = power_on(save=save)
    monkeypatch.setattr(saves, "open", refuse, raising=False)
    bot = Bot(handheld)
    bot.play_campaign(1)
    assert said in bot.game.page.lines[0]
    while bot.game.scene == "notice":
        handheld.tap("a")
    bot.choose("NEXT LEVEL")
    bot.finish()
    assert bot.game.scene == "win"


def test_a_cut_in_the_middle_of_a_fat_rename_loses_nothing(save):
    save.with_suffix(".new").write_bytes(RELEASED)
    assert power_on(save=save).console.game.walk.level == 8
    assert save.read_bytes() == RELEASED


def test_a_power_cut_at_any_block_write_on_littlefs_leaves_the_old_save_or_the_new(micropython):
    rounds = 200 if os.environ.get("STRESS") else 4
    printed = micropython(f"""
import os, vfs
from pocketmaze_sim.handheld import Handheld
handheld = Handheld({load_profile(D_PAD)!r}, count_only=True)
game = handheld.start().game
from pocketmaze.game.game import Game
from pocketmaze.game.savefile import encode
from pocketmaze_device.saves import load, store

class Flash:
    '''After `writes` more writes the power goes: that one is torn, and later ones do nothing.'''
    def __init__(self, image, writes=1 << 20):
        self.image, self.writes = bytearray(image), writes
    def readblocks(self, block, into, offset=0):
        into[:] = self.image[block * 4096 + offset:][:len(into)]
    def writeblocks(self, block, data, offset=0):
        self.writes -= 1
        data = data[:len(data) if self.writes >= 0 else len(data) // 2 if self.writes == -1 else 0]
        self.image[block * 4096 + offset:block * 4096 + offset + len(data)] = data
    def ioctl(self, request, block):
        if request == 6:
            self.writeblocks(block, b"\\xff" * 4096)
        return {{4: 12, 5: 4096}}.get(request, 0)

def on(flash, job, game):
    os.mount(vfs.VfsLfs2(flash, progsize=256), "/flash")
    try:
        return job(game, "/flash/save")
    finally:
        os.umount("/flash")

def contents(game):
    return b"".join(bytes(piece) for piece in encode(game))

flash = Flash(b"\\xff" * 12 * 4096)
vfs.VfsLfs2.mkfs(flash, progsize=256)
old, cuts = contents(game), 0
for level in range(50, 50 + {rounds}):
    game.go("begin", level)
    handheld.settle()
    new, found = contents(game), set()
    for writes in range(1000):
        cut = Flash(flash.image, writes)
        on(cut, store, game)
        loaded = Game({{}}, None, 0)
        assert on(Flash(cut.image), load, loaded) == (True, "")
        found.add(contents(loaded))
        if cut.writes >= 0:
            break
        cuts += 1
    assert found == {{old, new}}
    flash, old = cut, new
print(cuts)
""")
    print("power cuts:", printed)
    assert int(printed) > 5 * rounds


@settings(max_examples=50000 if os.environ.get("STRESS") else 300)
@given(st.lists(st.tuples(st.integers(0, 75), st.integers(0, 255)), max_size=3), st.integers(0, 40))
def test_a_tampered_save_with_a_good_digest_is_refused_or_playable(changes, cut):
    body = bytearray(RELEASED[13:])
    for at, value in changes:
        body[at] = value
    contents = sealed(bytes(body[: len(body) - cut // 40]))
    untouched = Game({}, None, 0)
    try:
        decode(io.BytesIO(contents), untouched)
    except (ValueError, NewerSaveError):
        assert state(untouched) == state(Game({}, None, 0))
        return
    handheld = power_on("thumby", count_only=True)
    decode(io.BytesIO(contents), handheld.console.game)
    for scene in ("levels", "free_play", "resume", "hint", "overview", "pause"):
        if untouched.walk or scene in ("levels", "free_play"):
            go(handheld, scene)
            handheld.tap("down")
