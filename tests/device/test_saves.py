"""The save's file: its format, damage, and power cuts."""

import ast
import hashlib
import os
import re
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketmaze.game import tiles
from pocketmaze.game.progress import MUTED, Progress
from pocketmaze.game.savefile import SaveError
from pocketmaze_device import saves
from pocketmaze_flash.profiles import load_profile
from tests.support import release_1
from tests.support.playing import D_PAD, drawn, player, state_of

RELEASED = release_1.SAVE


def sealed(body):
    return b"PMAZE" + hashlib.sha256(body).digest()[:8] + body


def choices_of(bot):
    progress = bot.game.progress
    return progress.settings, progress.records.packed, vars(progress.free_play)


def flip_sound(bot):
    bot.game.go_home()
    bot.choose("SETTINGS", "SOUND", "DONE")


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save"


def test_progress_settings_and_a_paused_maze_survive_power_off(save):
    bot = player(save=save)
    bot.play_mazes(2)
    bot.choose("MAIN MENU", "FREE PLAY", "STYLE")
    flip_sound(bot)
    world = bot.jump_to(16).world
    while world.gems == 3:
        bot.move()
    bot.pause()
    bot.choose("HINT")
    bot.pause()
    again = player("waveshare-1.3", save=save)
    assert choices_of(again) == choices_of(bot)
    assert state_of(again.game.store.load_walk(again.game.progress.to_resume)) == state_of(bot.walk)
    again.choose("RESUME")
    again.finish()
    assert again.game.scene.title == "MAZE 16 CLEAR!"


def test_a_released_save_opens_whole_and_stays_so_in_the_new_format(save):
    save.write_bytes(RELEASED)
    flip_sound(player(save=save))
    assert save.read_bytes()[13] == 2
    bot = player(save=save)
    progress = bot.game.progress
    assert (progress.settings, progress.records.packed) == (0, RELEASED[24:34])
    assert list(vars(progress.free_play).values()) == ["uniform", 31, 15, 0, False, 0, False, None]
    bot.choose("RESUME")
    walk = bot.walk
    assert (walk.level, walk.world.maze.code) == (8, "classic-gems2-key:19x13:8")
    assert (walk.hints, walk.world.locked) == (1, True)


# Release 1 plays, saves, and prints what it holds.
PLAY_RELEASE_1 = """
from pocketmaze import Maze
from pocketmaze.solver import route_to
from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
drawn = Maze(4, 3, bytes([2, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 3]))
for number, (maze, moves) in enumerate([(8, 9), (10, 40), (72, 25), (1, 2), (drawn, 1),
                                        (("uniform", 40, 21, -2**63), 12)]):
    handheld = Handheld(load_profile("pico-ssd1306"), count_only=True)
    game = handheld.start(f"{number}.save").game
    game.free_play = ("classic", 9, 9, True)
    game.go("begin", maze)
    handheld.settle()
    walk = game.walk
    for _ in range(moves):
        if maze == 10 and not walk.locked:
            break
        goal = (8, 8) if walk.items else (3, 3)
        way = route_to(walk.maze, walk.y * walk.maze.width + walk.x, *goal)[0]
        handheld.tap(("up", "left", "down", "right")[way])
    game.go("hint")
    handheld.settle()
    handheld.close()
    print([bytes(walk.maze.data), walk.y * walk.maze.width + walk.x, walk.heading, walk.steps,
           walk.ms, walk.par, walk.hints, walk.level, walk.fog, walk.locked, walk.maze.code])
"""


def as_release_1_holds_it(walk):
    world = walk.world
    blocks = bytes(
        {tiles.GEM: 0x08, tiles.KEY: 0x0C}.get(tile, tile & 3 | 0x04 * (block in walk.trail))
        | 0x10 * (walk.fog and walk.can_see(block))
        | 0x20 * (block in walk.hinted_blocks())
        for block, tile in enumerate(world.tiles)
    )
    return [
        blocks, world.mole.block, world.mole.heading, world.moves, walk.ms, walk.par, walk.hints,
        walk.level, walk.fog, world.locked,
        world.maze.code and re.sub(r"-[a-z]\w*", "", world.maze.code),
    ]  # fmt: skip


def test_each_kind_of_maze_that_release_1_paused_opens_block_for_block(tmp_path):
    held = release_1.run(tmp_path, PLAY_RELEASE_1).splitlines()
    assert len(held) == 6
    for number, line in enumerate(held):
        game = player(save=tmp_path / f"{number}.save").game
        walk = game.store.load_walk(game.progress.to_resume)
        if walk.fog and walk.level:  # it gains the fairer par
            par = ast.literal_eval(line)[5]
            assert walk.par > par
            walk.par = par
        assert repr(as_release_1_holds_it(walk)) == line
    bot = player(save=tmp_path / "4.save", maze=drawn("S#..", ".#.#", "...E"))
    assert (bot.walk.hints, len(bot.game.progress.paused)) == (1, 1)


def test_a_paused_maze_too_big_for_this_board_is_kept_and_the_rest_opens(micropython, save):
    walk = struct.pack("<HHBqHBIIBHIII", 1023, 1023, 2, 1, 0, 0, 0, 1023**2 - 1, 2, 0, 5, 9, 99)
    walk += bytes(1023**2)
    save.write_bytes(sealed(RELEASED[13:34] + walk))
    printed = micropython(
        f"""
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
handheld = Handheld({load_profile(D_PAD)!r}, count_only=True)
game = handheld.start("save").game
handheld.settle()
bot = Bot(handheld)
bot.choose("RESUME")
print(game.scene.title, game.progress.records.next_level)
bot.back()
bot.choose("SETTINGS", "SOUND")
""",
        heap="900K",
        cwd=save.parent,
    )
    assert printed == "TOO BIG 3\n"
    assert (save.read_bytes()[13], save.read_bytes().endswith(walk)) == (2, True)


def test_a_section_of_a_later_release_is_kept(save):
    later = b"\6future\3\0\0\0abc"
    save.write_bytes(sealed(b"\2" + later))
    flip_sound(player(save=save))
    assert later in save.read_bytes()
    assert player(save=save).game.progress.settings == MUTED


def test_nothing_is_written_while_the_mole_moves_or_when_nothing_is_new(save):
    bot = player(save=save)
    bot.choose("HELP")
    bot.jump_to(4)
    bot.move(2)
    assert not save.exists()


def test_each_damaged_save_is_kept_and_the_player_told(save):
    damaged = [RELEASED[:-1], b"", RELEASED[:40] + b"?" + RELEASED[41:]]
    for contents in damaged:
        save.write_bytes(contents)
        bot = player(save=save)
        assert "DAMAGED" in bot.game.scene.lines[0]
        flip_sound(bot)
    assert [save.with_suffix(f".bad{copy}").read_bytes() for copy in (1, 2, 3)] == damaged
    assert player(save=save).game.progress.settings == MUTED


@pytest.mark.parametrize("harm", [os.remove, lambda path: path.write_bytes(b"?")])
def test_a_save_that_is_lost_in_mid_game_is_written_again_whole(save, harm):
    bot = player(save=save)
    bot.play_mazes(1)
    bot.choose("NEXT LEVEL")
    bot.move()
    bot.pause()
    harm(save)
    flip_sound(bot)
    again = player(save=save)
    again.choose("RESUME")
    assert (choices_of(again), again.place) == (choices_of(bot), bot.place)


def test_a_newer_save_is_left_alone_and_play_goes_on(save):
    newer = sealed(b"\3 who knows")
    save.write_bytes(newer)
    bot = player(save=save)
    assert "NEWER" in bot.game.scene.lines[0]
    bot.back()
    bot.play_mazes(1)
    with pytest.raises(SaveError, match="NEWER"):
        bot.handheld.close()
    assert [path.read_bytes() for path in save.parent.iterdir()] == [newer]


@pytest.mark.parametrize(("errno", "said"), [(28, "IS FULL"), (30, "CANNOT BE WRITTEN")])
def test_a_full_or_read_only_disk_is_said_once_and_nothing_is_lost_if_it_mends(
    save, monkeypatch, errno, said
):
    def refuse(*_):
        raise OSError(errno, "")

    bot = player(save=save)
    monkeypatch.setattr(saves, "open", refuse, raising=False)
    bot.play_mazes(1)
    assert said in bot.game.scene.lines[0]
    bot.back()
    bot.choose("NEXT LEVEL")
    bot.finish()
    assert bot.scene == "Win"
    monkeypatch.undo()
    bot.handheld.close()
    assert len(player(save=save).game.progress.records) == 2


def test_a_cut_in_the_middle_of_a_fat_rename_loses_nothing(save):
    save.with_suffix(".new").write_bytes(RELEASED)
    assert player(save=save).game.progress.to_resume.level == 8
    assert save.read_bytes() == RELEASED


@pytest.mark.parametrize("torn", [b"", RELEASED[:100]])
def test_an_unfinished_new_save_does_not_displace_the_good_one(save, torn):
    save.write_bytes(RELEASED)
    save.with_suffix(".new").write_bytes(torn)
    bot = player(save=save)
    assert bot.scene == "Title"
    flip_sound(bot)
    assert player(save=save).game.progress.to_resume.level == 8


POWER_CUTS = """
import os, vfs
from pocketmaze.game.maze_levels import build_level
from pocketmaze.game.progress import Paused, Progress, Record
from pocketmaze.game.savefile import name_of
from pocketmaze_device.saves import Store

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
        return {4: 12, 5: 4096}.get(request, 0)

def on(flash, job):
    os.mount(vfs.VfsLfs2(flash, progsize=256), "/flash")
    try:
        store = Store("/flash/save", Progress())
        assert store.read() == ""
        return job(store, store.progress)
    finally:
        os.umount("/flash")

def win_and_pause(store, progress):
    progress.records.note(level - 1, Record(3, 1, 1))
    paused = Paused(name_of(walk.world.maze), level, False, True)
    paused.walk, paused.unsaved, progress.paused = walk, True, [paused]
    try:
        store.write()
    except Exception:
        assert cut.writes < 0

def contents(store, progress):
    return len(progress.records), [store.load_walk(paused).level for paused in progress.paused]

flash = Flash(b"\\xff" * 12 * 4096)
vfs.VfsLfs2.mkfs(flash, progsize=256)
old, cuts = (0, []), 0
for level in range(50, 50 + ROUNDS):
    walk, new, found = build_level(level), (level - 1, [level]), []
    for writes in range(1000):
        cut = Flash(flash.image, writes)
        on(cut, win_and_pause)
        found.append(on(Flash(cut.image), contents))
        if cut.writes >= 0:
            break
        cuts += 1
    assert found == [old] * found.count(old) + [new] * found.count(new) and old in found
    flash, old = cut, new
print(cuts)
"""


def test_a_power_cut_at_any_block_write_on_littlefs_leaves_the_old_save_or_the_new(micropython):
    rounds = 200 if os.environ.get("STRESS") else 4
    printed = micropython(f"ROUNDS = {rounds}\n{POWER_CUTS}")
    print("power cuts:", printed)
    assert int(printed) >= 5 * rounds


@pytest.fixture(scope="module")
def both_versions(tmp_path_factory):
    save = tmp_path_factory.mktemp("tampered") / "save"
    save.write_bytes(RELEASED)
    bot = player(save=save)
    bot.choose("RESUME")
    bot.move()
    bot.handheld.close()
    with_a_maze = save.read_bytes()
    save.unlink()
    bot = player(save=save)
    bot.jump_to_puzzle(60)
    bot.move(3)
    bot.handheld.close()
    return save, (RELEASED, with_a_maze, save.read_bytes())


@settings(max_examples=50000 if os.environ.get("STRESS") else 400)
@given(
    st.integers(0, 2),
    st.lists(st.tuples(st.integers(0, 800), st.integers(0, 255)), max_size=3),
    st.integers(0, 40),
)
def test_a_tampered_save_with_a_good_digest_is_refused_or_playable(
    both_versions, version, changes, cut
):
    save, bodies = both_versions
    body = bytearray(bodies[version][13:])
    for at, value in changes:
        body[at % len(body)] = value
    for path in save.parent.iterdir():
        path.unlink()
    save.write_bytes(sealed(bytes(body[: len(body) - cut // 40])))
    bot = player("thumby", save=save, count_only=True)
    if bot.scene == "Notice":
        fresh = Progress()
        assert choices_of(bot) == (0, b"", vars(fresh.free_play))
        assert not bot.game.progress.paused
        return
    for label in ("999 MAZES", "WORLD MAP", "FREE PLAY"):
        bot.choose(label)
        bot.back()
    if "RESUME" in bot.labels:
        bot.choose("RESUME")
    if bot.playing:
        for button in ("b", "b", "b", "right", "up"):
            bot.handheld.tap(button)
    for label in ("HINT", "MAP"):
        if bot.playing:
            bot.pause()
            bot.choose(label)
            bot.handheld.tap("down")
    bot.handheld.close()
