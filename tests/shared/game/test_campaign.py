"""The sixty levels, and how they open."""

import pytest

from pocketmaze.game.progress import LAST_PUZZLE, Campaign, Record
from pocketmaze_device import campaign
from pocketmaze_device.campaign import load_puzzle
from pocketmaze_flash.levels import LEVELS, level_paths, refresh_levels
from pocketmaze_flash.profiles import load_profile
from tests.support import level_rules
from tests.support.playing import D_PAD, FOUR_BUTTONS, TWO_BUTTONS, player

EVERY_LEVEL = range(1, LAST_PUZZLE + 1)
NEW_PIECES = ("KD", "123456789", "~", "<>^V:", "/[]", "F")
FIRST_FOX = 51


def test_the_campaigns_file_matches_its_levels(tmp_path):
    assert sorted(LEVELS.iterdir()) == level_paths()
    refresh_levels(into=tmp_path / "levels")
    with open(campaign.PATH, "rb") as committed:  # noqa: PTH123
        assert (tmp_path / "levels").read_bytes() == committed.read(), "run `make sim`"


def test_a_mistake_in_a_level_is_named_by_its_file(tmp_path):
    for path in level_paths(tmp_path):
        path.write_text("S$E" if path.stem != "2-03" else "S$DE")
    with pytest.raises(ValueError, match=r"2-03\.txt: no win: the exit cannot be reached"):
        refresh_levels(tmp_path, tmp_path / "levels")


@pytest.mark.parametrize("level", EVERY_LEVEL)
def test_each_level_keeps_the_rules_for_a_good_one(level):
    puzzle = load_puzzle(level)
    world, number = divmod(level - 1, 10)
    par, letters = len(puzzle.best_route()), set(puzzle.letters.decode()) - set("#.SE$")
    own, earlier = set(NEW_PIECES[world]), set("".join(NEW_PIECES[:world]))
    assert puzzle.width <= 10 and puzzle.height <= 7
    assert letters & own and letters <= own | earlier
    assert number > 3 or letters <= own
    assert number < 9 or not world or letters & earlier
    # A fox that can never catch the mole can change no route.
    assert level_rules.idle_pieces(puzzle) == (["F"] if level == FIRST_FOX else [])
    if number == 0:
        assert not level_rules.can_be_failed(puzzle)
    if number > 1:
        assert par not in level_rules.obvious_lengths(puzzle)


def test_the_rules_can_tell_a_bad_level():
    bad = level_rules.solved(level_rules.Puzzle(7, b"$.S.$DE" + b"##:K###"))
    assert level_rules.idle_pieces(bad) == ["$", ":"]
    assert level_rules.can_be_failed(load_puzzle(2))
    assert level_rules.can_be_failed(load_puzzle(FIRST_FOX + 1))
    assert level_rules.obvious_lengths(load_puzzle(1)) == {len(load_puzzle(1).best_route())}


def test_no_two_levels_share_a_name_or_a_route_even_turned_or_mirrored():
    def shape(route):
        names = {}
        return bytes(names.setdefault(move, len(names)) for move in route)

    puzzles = [load_puzzle(level) for level in EVERY_LEVEL]
    assert len({one.title for one in puzzles}) == LAST_PUZZLE
    assert len({shape(one.best_route()) for one in puzzles}) == LAST_PUZZLE


@pytest.mark.parametrize("board", ["thumby", FOUR_BUTTONS, TWO_BUTTONS])
def test_a_bot_wins_every_level_with_three_stars_by_the_buttons_alone(micropython, board):
    printed = micropython(f"""
from pocketmaze_sim.handheld import Handheld
from tests.support.bot import Bot
handheld = Handheld({load_profile(board)!r}, count_only=True)
game = handheld.start().game
handheld.settle()
bot = Bot(handheld)
bot.choose("PLAY")
while bot.playing:
    bot.finish()
    bot.choose(bot.labels[0])
    if bot.scene == "LevelTrail":
        bot.choose(bot.labels[game.scene.cursor])
print(bot.scene, game.progress.campaign.stars_in(1, 60))
""")
    assert printed.split() == ["Ending", "180"]


def with_stars(*stars):
    records = Campaign()
    for level, count in enumerate(stars, 1):
        records.note(level, Record(count, 1, 1))
    return records


@pytest.mark.parametrize("hard", range(10))
def test_one_hard_level_never_blocks_a_player_who_wins_one_star_at_a_time(hard):
    records, level = Campaign(), 1
    while level != LAST_PUZZLE:
        assert level in records.unwon((level - 1) // 10)
        if (level - 1) % 10 != hard:
            records.note(level, Record(1, 1, 1))
        level, last = records.next_after(level), level
        assert level > last


def test_stars_open_a_world_and_wins_open_its_levels():
    assert (with_stars(3, 3, 2).is_world_open(1), with_stars(3, 3, 3).is_world_open(1)) == (
        False,
        True,
    )
    assert with_stars(1, 0, 1).unwon(0) == [2, 4, 5]
    assert with_stars(*[1] * 8, 0, 0).next_after(10) == 9
    assert with_stars(*[3] * 60).next_level == 0


@pytest.mark.parametrize("board", [D_PAD, FOUR_BUTTONS, TWO_BUTTONS])
def test_the_map_plays_an_open_level_and_explains_a_shut_one(board):
    bot = player(board, count_only=True)
    bot.choose("WORLD MAP", "THE MEADOW")
    assert bot.game.scene.lines == ("WIN 9* IN THE CELLAR TO OPEN IT.",)
    bot.back()
    bot.choose("THE CELLAR", "1-4 IS SHUT")
    assert bot.scene == "Notice"
    bot.back()
    bot.choose("1-3 IS NEW")
    assert (bot.scene, bot.walk.level) == ("PuzzlePlay", 3)


def test_help_explains_only_the_pieces_met_so_far():
    def help_text():
        bot.game.go_home()
        bot.choose("HELP")
        return " ".join(bot.game.scene.lines)

    bot = player(count_only=True)
    assert ("DOOR" in help_text(), "MOLEHILL" in help_text()) == (True, False)
    bot.game.progress.campaign = with_stars(3, 3, 3)
    assert ("MOLEHILL" in help_text(), "FOX" in help_text()) == (True, False)
    bot.jump_to_puzzle(FIRST_FOX)
    assert "FOX" in help_text()
