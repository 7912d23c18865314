import json
import os
import random
from urllib.parse import quote

import pytest

from pocketmaze import generate
from pocketmaze.authoring.level_text import read_level, write_level
from pocketmaze.authoring.pasted import link_for_file
from pocketmaze.codes import from_code
from pocketmaze.game.links import link_of, read_link, write_link
from pocketmaze.game.maze_levels import build_level
from pocketmaze.game.progress import LAST_PUZZLE
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.game.setup import set_up
from pocketmaze_device.campaign import load_puzzle
from pocketmaze_flash.levels import level_paths
from tests.support.playing import drawn, player, state_of

ROUNDS = 200_000 if os.environ.get("STRESS") else 2000


@pytest.mark.parametrize("level", [*range(2, 17), 100, 999])
def test_the_code_on_a_board_gives_the_same_gems_key_fog_and_par(level):
    walk = build_level(level)
    again = set_up(from_code(walk.world.maze.code.upper().replace(":", ": ")))
    assert (again.world.tiles, again.fog, again.par) == (walk.world.tiles, walk.fog, walk.par)


@pytest.mark.parametrize(
    ("way", "link"),
    [
        (("PLAY",), "level:1-1"),
        (("999 MAZES", "PLAY"), "maze:1"),
        (
            ("FREE PLAY", "LOOPS", "GEMS", "KEY", "FOG", "PLAY"),
            "winding-loops20-gems3-key-fog:31x15:0",
        ),
    ],
)
def test_a_link_gives_a_friend_the_same_game_and_its_owner_the_same_walk(tmp_path, way, link):
    bot = player(save=tmp_path / "save")
    assert link_of(bot.game) == ""
    bot.choose(*way)
    assert link_of(bot.game) == link
    assert state_of(player(maze=read_link(link)).walk) == state_of(bot.walk)
    bot.move(2)
    bot.pause()
    assert link_of(bot.game) == link
    again = player(save=tmp_path / "save", maze=read_link(link))
    assert (again.place, len(again.game.progress.paused)) == (bot.place, 1)
    assert state_of(again.walk)["journal"] == state_of(bot.walk)["journal"] != []


@pytest.mark.parametrize(("link", "counts"), [("level:1-2", 1), ("level:5-3", 0), ("maze:8", 0)])
def test_a_link_counts_only_for_a_level_that_the_player_has_reached(link, counts):
    bot = player(maze=read_link(link), count_only=True)
    bot.finish()
    progress = bot.game.progress
    assert (len(progress.campaign) > 0, len(progress.records)) == (counts, 0)
    assert ("NEXT LEVEL" in bot.labels, link_of(bot.game)) == (counts, link)


def test_a_link_replaces_no_paused_game(tmp_path):
    bot = player(save=tmp_path / "save")
    bot.choose("PLAY")
    bot.move()
    bot.handheld.close()
    bot = player(save=tmp_path / "save", maze=read_link("LEVEL:1-2"))
    assert [paused.level for paused in bot.game.progress.paused] == [2, 1]


def test_every_piece_comes_through_a_link_and_a_text_file_with_its_par():
    for puzzle in map(load_puzzle, range(1, LAST_PUZZLE + 1)):
        link = write_link(puzzle)
        assert quote(link, safe=":") == link
        for copy in (read_link(link.upper()), read_level(write_level(puzzle, with_win=True))):
            assert (copy.width, copy.letters) == (puzzle.width, puzzle.letters)
            assert (copy.best_route(), copy.by_author) == (puzzle.best_route(), True)
    assert read_link(write_link(drawn("S#.", "..E"))).data == drawn("S#.", "..E").data


def test_a_file_that_was_changed_since_its_win_is_searched_again():
    text = write_level(Puzzle(3, b"S$E").won_by(b"\3\1\3\3"), with_win=True)
    assert len(read_level("My level\r\n\r\n" + text.replace("\n", "\r\n")).best_route()) == 4
    assert len(read_level(text.replace("S$E", "S$..E")).best_route()) == 4
    assert not read_level(text.replace("S$E", "S$..E")).by_author


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("level:7-1", "1-1 to 6-10"),
        ("maze:1000", "1 to 999"),
        ("puzzle:3x1:sg", "cut short"),
        ("puzzle:3x1:sge-r", "every gem and reach"),
        ("puzzle:3x1:sge-rrr", "not a win"),
        ("puzzle:3x1:sge-wrr", "not a win"),
        ("puzzle:3x1:s<e-rr", "damaged"),
        ("puzzle:3x1:s1e-rr", "needs one twin"),
        ("puzzle:3x1:see-r", "one way out"),
        ("puzzle:600x1:s" + "o" * 598 + "e-r", "at most 512 blocks"),
        ("puzzle:60x1:s" + "q" * 58 + "e-r", "at most 50 gates"),
        ("puzzle:3x1:soe-" + "rl" * 500 + "rr", "at most 999 moves"),
        ("drawn:3x1:sxe", "a way between"),
        ("drawn:3x1:" + "o" * 10**6, "at most 2100 characters"),
        ("winding-fog:1023x1023:1", "at most 255x255"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_is_refused_with_its_cause(link, said):
    with pytest.raises(ValueError, match=said):
        read_link(link)


def test_damaged_links_give_a_game_that_can_be_won_or_an_error():
    generator, opened = random.Random(1), 0
    links = [write_link(load_puzzle(level)) for level in (8, 18, 29, 38, 48, 53)]
    links += [write_link(drawn("S#.", "..E")), "level:1-3", "maze:8"]
    for _ in range(ROUNDS):
        link = generator.choice(links)
        at = generator.randrange(len(link))
        link = link[:at] + generator.choice(["", *"oxsefg1qarw:-0é "]) + link[at + 1 :]
        try:
            given = read_link(link)
        except ValueError:
            continue
        opened += 1
        if isinstance(given, Puzzle):
            world = given.make_world()
            assert all(map(world.move, given.best_route())) and world.won, link
    assert 0 < opened < ROUNDS


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("#" * 20_000, "at most 10000 characters"),
        ("S.$.$.$\n" + ".$.$.$.\n" * 5 + "......E", "too many states"),
        (str(generate(63, 63)), "at most 2048 blocks"),
    ],
    ids=["long", "hard", "large"],
)
def test_a_pasted_file_is_bounded(text, said):
    with pytest.raises(ValueError, match=said):
        link_for_file(text)


def test_micropython_makes_links_of_pasted_files(micropython, tmp_path):
    texts = [path.read_text() for path in level_paths()[2::12]] + ["S.#\n#.E"]
    (tmp_path / "texts.json").write_text(json.dumps(texts))
    printed = micropython(
        "import json\nfrom pocketmaze.authoring.pasted import link_for_file\n"
        "for text in json.load(open('texts.json')): print(link_for_file(text))",
        cwd=tmp_path,
        heap="16M",
    )
    for link, text in zip(printed.split(), texts, strict=True):
        expected = link_for_file(text)  # it may take another of the best routes
        assert (link.partition("-")[0], len(link)) == (expected.partition("-")[0], len(expected))
        read_link(link)
