import pytest

from pocketmaze import STYLES, WALL, generate
from pocketmaze.digging import dig
from pocketmaze.game.controls import Controls
from pocketmaze.game.progress import Records
from pocketmaze.game.setup import set_up
from pocketmaze_device.shelf import pack
from tests.support.playing import D_PAD, FOUR_BUTTONS, TWO_BUTTONS, drawn, player, state_of


def type_number(bot, number):
    for end in range(1, len(number) + 1):
        bot.choose(number[:end][-13:] if end <= 13 else number[end - 13 : end])
    bot.choose(number[-12:])


def enter_code(bot, style, *numbers):
    bot.choose("FREE PLAY", "ENTER A CODE", style, "ON TO THE SIZE")
    for number in numbers:
        type_number(bot, number)


@pytest.mark.parametrize("board", [D_PAD, FOUR_BUTTONS, TWO_BUTTONS])
def test_a_code_from_another_board_can_be_entered_with_any_buttons(board):
    bot = player(board, count_only=True)
    enter_code(bot, "UNIFORM", "20", "9", "-1234567890123456789")
    bot.choose("FOG", "PLAY")
    assert bot.walk.fog
    assert bot.walk.world.tiles == generate(20, 9, -1234567890123456789, "uniform").data
    bot.pause()
    bot.choose("MAZE CODE")
    assert bot.game.scene.lines == ("UNIFORM-FOG: 20X9: -1234567890123456789",)


def test_loops_and_rooms_are_in_free_play_and_in_its_codes(tmp_path):
    bot = player(save=tmp_path / "save")
    bot.choose("FREE PLAY", "STYLE", "STYLE", "LOOPS")
    bot = player(save=tmp_path / "save")
    bot.choose("FREE PLAY", "PLAY")
    bot.finish()
    bot.choose("NEW MAZE")
    assert bot.walk.world.maze.code == "rooms-loops20:31x15:1"

    other = player()
    other.choose("FREE PLAY", "ENTER A CODE", "ROOMS", "LOOPS")
    type_number(other, "20")
    other.choose("ON TO THE SIZE")
    for number in ("31", "15", "1"):
        type_number(other, number)
    other.choose("PLAY")
    assert other.walk.world.tiles == bot.walk.world.tiles


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("style", STYLES)
def test_hints_win_a_maze_with_loops_and_items_within_par(style, fog):
    for seed in range(8):
        walk = set_up(generate(21, 13, seed, style + "-gems5-key" + "-fog" * fog, loops=50))
        world = walk.world
        assert world.locked
        while not world.won and world.moves <= walk.par:
            walk.move(walk.way_on()[0])
        assert (world.won, world.gems) == (True, 0)
        assert fog or walk.par == world.moves + world.moves // 4


def test_the_2002_digger_is_seen_at_work_and_leaves_the_finished_maze():
    bot = player("waveshare-1.3")
    bot.choose("2002 MAZES")
    bot.game.scene.finish()
    exhibit, maze, pictures = bot.game.scene, generate(9, 6, 32, "classic"), set()
    while exhibit.busy:
        bot.handheld.step()
        shown = {(x, y) for x in range(9) for y in range(6) if exhibit.maze[x, y] != WALL}
        assert shown == set(list(dig(maze))[: exhibit.dug])
        pictures.add(bot.handheld.glass())
    assert (exhibit.maze.data, len(pictures)) == (maze.data, exhibit.dug)
    patched = bot.handheld.glass()
    bot.handheld.console.view.refresh(True)
    assert bot.handheld.glass() == patched


def test_a_mistake_in_a_code_is_named_and_mended_in_its_own_field():
    bot = player()
    enter_code(bot, "CLASSIC", "21", "2000")
    assert (bot.game.scene.title, *bot.game.scene.lines) == ("HEIGHT", "HEIGHT MUST BE 1 TO 1023")
    bot.choose("RUB OUT", "200")
    bot.back()
    assert bot.labels[0] == "200"
    bot.choose("200")
    type_number(bot, "9" * 20)
    assert bot.game.scene.lines == ("THE SEED IS TOO LONG",)
    bot.choose("RUB OUT", "RUB OUT", "9" * 12, "PLAY")
    assert bot.walk.world.maze.code == "classic:21x200:" + "9" * 18


def test_free_play_has_gems_and_a_key_where_its_seed_puts_them(tmp_path):
    bot = player(save=tmp_path / "save")
    bot.choose("FREE PLAY", "STYLE", "GEMS", "GEMS", "KEY", "SEED")
    type_number(bot, "5")
    worlds = []
    for _ in range(2):
        bot = player(save=tmp_path / "save")
        bot.choose("FREE PLAY", "PLAY")
        worlds.append(bot.walk.world.pieces)
    assert (bot.walk.world.gems, bot.walk.world.locked, worlds[0]) == (6, True, worlds[1])
    bot.finish()
    assert bot.game.scene.stars == 3
    bot.choose("NEW MAZE")
    assert (bot.walk.world.gems, bot.walk.world.locked) == (6, True)


@pytest.mark.parametrize(
    ("settings", "lines"),
    [(0, {"^_<> RUN", "HOLD B: ONE STEP"}), (2, {"^_<> STEP", "HOLD B: RUN"})],
)
def test_help_gives_the_controls_as_they_are_set(settings, lines):
    bot = player()
    bot.game.progress.settings = settings
    bot.choose("HELP")
    assert lines < set(bot.game.scene.lines)


def test_four_buttons_with_no_labels_get_a_tip_that_says_each_arrow_once():
    assert Controls(("up", "down", "left", "right")).move_tip == "^_<> TO THE EXIT"


def test_each_free_maze_is_new():
    bot = player()
    bot.choose("FREE PLAY", "SIZE", "SIZE", "SIZE", "SIZE", "PLAY")
    first = bot.walk.world.maze.code
    bot.finish()
    bot.choose("NEW MAZE")
    assert (first, bot.walk.world.maze.code) == ("winding:15x9:0", "winding:15x9:1")


def test_an_entered_seed_stays_until_its_maze_is_won(tmp_path):
    def seed_shown():
        bot.choose("FREE PLAY")
        return bot.game.scene.items[bot.labels.index("SEED")].note

    bot = player(save=tmp_path / "save")
    enter_code(bot, "CLASSIC", "9", "6", "777")
    bot.back()
    bot.choose("2002 MAZES")
    for _ in range(3):
        bot.handheld.tap("a")
    assert seed_shown() == "777"
    bot = player(save=tmp_path / "save")
    assert seed_shown() == "777"
    bot.choose("PLAY")
    bot.move()
    bot.pause()
    bot.choose("RESTART")
    bot.pause()
    bot.choose("MAIN MENU")
    assert seed_shown() == "777"
    bot.back()
    bot.choose("RESUME")
    bot.finish()
    bot.choose("MAIN MENU")
    assert seed_shown() == "0"


def test_restart_puts_back_the_gems_and_the_fog():
    bot = player()
    walk = bot.jump_to(12)
    fresh = state_of(walk)
    assert sum(map(walk.can_see, range(len(walk.world.tiles)))) == 9
    while walk.world.gems == 2:
        bot.move()
    bot.pause()
    bot.choose("HINT")
    bot.pause()
    bot.choose("RESTART")
    assert state_of(bot.walk) == fresh


def test_any_level_reached_can_be_replayed():
    bot = player()
    bot.game.progress.records = Records(b"\1\1\0\1\0" * 120)
    bot.choose("999 MAZES", "LEVELS", "1-100", "41-50", "47 *%%")
    assert bot.walk.level == 47


def test_going_back_finds_the_cursor_where_it_was():
    bot = player()
    bot.choose("SETTINGS", "DONE")
    assert bot.labels[bot.game.scene.cursor] == "SETTINGS"
    bot.back()
    assert bot.scene == "Title"


def test_the_players_own_mazes_are_in_the_menu(tmp_path):
    (tmp_path / "MINE.maze").write_bytes(pack(drawn("..S", "E#.")))
    (tmp_path / "CUT.maze").write_bytes(pack(drawn("..S", "E#."))[:-1])
    (tmp_path / "SHUT.maze").write_bytes(pack(drawn("S#E")))
    bot = player(mazes=tmp_path)
    bot.choose("MY MAZES")
    for name, said in (("CUT", "DAMAGED"), ("SHUT", "NO WAY THROUGH")):
        bot.choose(name, "PLAY")
        assert said in bot.game.scene.lines[0]
        bot.handheld.tap("a")
        bot.back()
    bot.choose("MINE", "PLAY")
    assert bot.place == (2, 0)
    bot.finish()
    assert bot.game.scene.title == "YOU GOT OUT!"
