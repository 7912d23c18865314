import pytest

from pocketmaze import generate
from pocketmaze.game.walk import KIND, SEEN
from pocketmaze_device.shelf import pack
from tests.support.bot import Bot
from tests.support.playing import D_PAD, FOUR_BUTTONS, TWO_BUTTONS, drawn, go, place, power_on


def type_number(bot, number):
    for end in range(1, len(number) + 1):
        bot.choose(number[:end][-13:] if end <= 13 else number[end - 13 : end])
    bot.choose(number[-12:])


@pytest.mark.parametrize("board", [D_PAD, FOUR_BUTTONS, TWO_BUTTONS])
def test_a_code_from_another_board_can_be_entered_with_any_buttons(board):
    bot = Bot(power_on(board, count_only=True))
    for label in ("FREE PLAY", "ENTER A CODE", "UNIFORM"):
        bot.choose(label)
    for number in ("20", "9", "-1234567890123456789"):
        type_number(bot, number)
    bot.choose("FOG")
    bot.choose("PLAY")
    walk = bot.game.walk
    assert walk.fog
    wanted = generate(20, 9, -1234567890123456789, "uniform")
    assert bytes(state & KIND for state in walk.maze.data) == wanted.data
    bot.pause()
    bot.choose("MAZE CODE")
    assert bot.game.page.lines == ("UNIFORM: 20X9: -1234567890123456789",)


def test_a_code_that_names_no_maze_gets_a_message():
    game = go(power_on(), "code_entry", ("classic", 2000, 5, 1))
    assert (game.page.title, game.free_play[1]) == ("NO SUCH MAZE", 31)


def test_each_free_maze_is_new():
    bot = Bot(power_on())
    for label in ("FREE PLAY", "SIZE", "SIZE", "SIZE", "SIZE", "PLAY"):
        bot.choose(label)
    first = bot.game.walk.maze.code
    bot.finish()
    bot.choose("NEW MAZE")
    assert (first, bot.game.walk.maze.code) == ("winding:15x9:0", "winding:15x9:1")


def test_restart_puts_back_the_gems_and_the_fog():
    handheld = power_on()
    bot, game = Bot(handheld), go(handheld, "begin", 12)
    fresh = bytes(game.walk.maze.data)
    assert sum(bool(state & SEEN) for state in fresh) == 9
    while len(game.walk.items) == 2:
        bot.move()
    bot.pause()
    bot.choose("RESTART")
    assert (game.walk.maze.data, place(handheld), game.walk.ms) == (fresh, (0, 0), 0)


def test_any_level_reached_can_be_replayed():
    bot = Bot(power_on())
    bot.game.records = bytearray(b"\1\1\0\1\0" * 120)
    for label in ("LEVELS", "1-100", "41-50", "47 *%%"):
        bot.choose(label)
    assert bot.game.walk.level == 47


def test_the_players_own_mazes_are_in_the_menu(tmp_path):
    (tmp_path / "MINE.maze").write_bytes(pack(drawn("..S", "E#.")))
    (tmp_path / "CUT.maze").write_bytes(pack(drawn("..S", "E#."))[:-1])
    (tmp_path / "SHUT.maze").write_bytes(pack(drawn("S#E")))
    handheld = power_on(mazes=tmp_path)
    bot = Bot(handheld)
    for name, said in (("CUT", "DAMAGED"), ("SHUT", "NO WAY THROUGH")):
        bot.choose("MY MAZES")
        bot.choose(name)
        assert said in bot.game.page.lines[0]
        handheld.tap("a")
    bot.choose("MY MAZES")
    bot.choose("MINE")
    assert place(handheld) == (2, 0)
    bot.finish()
    assert bot.game.page.title == "YOU GOT OUT!"
