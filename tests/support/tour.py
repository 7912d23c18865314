"""Visit every screen of the game."""

from pocketmaze.game.records import RECORD_SIZE
from tests.support.bot import Bot
from tests.support.playing import go, power_on

LONGEST_SEED = -(2**63)


def tour(board, folder):
    """Yield (name, handheld) at each screen. `folder` is an empty one, for saves and mazes."""
    (folder / "MY FIRST MAZE 16.maze").write_text("classic:9x6:32\n")
    (folder / "save").write_bytes(b"damaged")
    handheld = power_on(board, save=folder / "save", mazes=folder, wire_time=False)
    bot, game = Bot(handheld), handheld.console.game

    def visit(name, scene, detail=None, moves=0):
        go(handheld, scene, detail)
        for _ in range(moves):
            bot.move()
        return name, handheld

    yield "notice", handheld
    yield visit("title", "title")
    yield visit("first-level", "begin", 1)
    bot.finish()
    yield "win", handheld
    yield visit("pause-tip", "begin", 2)
    yield visit("gems", "begin", 8, moves=4)
    yield visit("hint", "hint")
    yield visit("pause", "pause")
    yield visit("map", "overview")
    yield visit("fog", "begin", 12, moves=4)
    yield visit("fog-map", "overview")
    yield visit("large", "begin", 61, moves=3)
    yield visit("large-map", "overview")
    yield visit("levels", "levels")
    game.records = bytearray(b"\3\x9f\xea\xff\xff" * 998)[: 998 * RECORD_SIZE]
    yield visit("level-groups", "levels")
    yield visit("last-levels", "levels", (991, 999))
    game.walk.level, game.walk.steps, game.walk.ms = 999, 12345, 5999900
    yield visit("resume", "title")
    yield visit("slowest-win", "win")
    game.seed = LONGEST_SEED
    yield visit("free-play", "free_play")
    yield visit("styles", "code_entry", ())
    yield visit("digits", "code_entry", ("uniform", 1023, 1023, str(LONGEST_SEED)))
    go(handheld, "begin", ("uniform", 31, 15, LONGEST_SEED))
    go(handheld, "pause")
    bot.choose("MAZE CODE")
    yield "code", handheld
    yield visit("my-mazes", "my_mazes")
    yield visit("settings", "settings")
    for screen in range(3):
        yield visit(f"2002-{screen + 1}", "museum", screen)
    yield visit("help", "guide")
    while game.page.cursor + 1 < game.page.length:
        game.page.cursor += 1
        handheld.step()
        yield f"help-{game.page.cursor + 1}", handheld
