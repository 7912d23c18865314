"""Visit every screen of the game. It runs on MicroPython too."""

from pocketmaze import solve
from pocketmaze.game.controls import MENU
from pocketmaze.game.progress import INSIDE, Paused
from pocketmaze.game.scenes.code_entry import NumberEntry
from tests.support.bot import Bot

LONGEST_SEED = -(2**63)


def tour(handheld, folder):
    """Start the game, and yield a name at each screen. `folder` is empty, for saves and mazes."""
    for name, contents in (("MY FIRST MAZE 16.maze", "classic:9x6:32\n"), ("save", "damaged")):
        with open(f"{folder}/{name}", "w") as file:  # noqa: PTH123
            file.write(contents)
    handheld.start(f"{folder}/save", str(folder))
    handheld.get_ready()
    bot = Bot(handheld)
    for part in (_mazes, _records, _free_play, _the_rest, _worlds, _puzzles, _race, _editor):
        yield from part(bot, bot.game, handheld)


def _do(handheld, action):
    action()
    handheld.settle()


def _mazes(bot, game, handheld):
    yield "notice"
    bot.back()
    yield "title"
    bot.choose("999 MAZES")
    yield "999-mazes"
    bot.choose("PLAY")
    yield "first-level"
    bot.finish()
    yield "win"
    bot.choose("NEXT LEVEL")
    yield "pause-tip"
    bot.jump_to(8)
    bot.move(4)
    yield "gems"
    _do(handheld, game.scene.offer_hint)
    yield "hint-question"
    bot.choose("SHOW A HINT")
    yield "hint"
    _do(handheld, game.scene.pause)
    yield "pause"
    bot.choose("MAP")
    yield "map"
    for name, level, moves in (("fog", 12, 4), ("large", 61, 3)):
        bot.jump_to(level)
        bot.move(moves)
        yield name
        _do(handheld, game.scene.show_map)
        yield name + "-map"
    _do(handheld, game.go_home)


def _records(bot, game, handheld):
    bot.choose("999 MAZES", "LEVELS")
    yield "levels"
    game.progress.records.packed = packed = bytearray()
    for _ in range(998):
        packed.extend(b"\3\x9f\xea\xff\xff")
    bot.back()
    bot.choose("LEVELS")
    yield "level-groups"
    bot.choose("901-999", "991-999")
    yield "last-levels"
    walk = bot.walk
    walk.level = game.progress.paused[0].level = 999
    for _ in range(4):
        bot.back()
    yield "resume"
    bot.choose("RESUME")
    walk.world.moves, walk.ms, walk.world.mole.block = 12345, 5999900, walk.world.exit
    handheld.settle()
    yield "slowest-win"
    bot.choose("MAIN MENU")


def _free_play(bot, game, handheld):
    game.progress.free_play.seed = LONGEST_SEED
    bot.choose("FREE PLAY")
    yield "free-play"
    bot.choose("ENTER A CODE")
    yield "styles"
    bot.choose("UNIFORM")
    yield "extras"
    entry = NumberEntry(game, game.scene.draft, "SEED")
    entry.typed = str(LONGEST_SEED)
    _do(handheld, lambda: game.replace(entry))
    yield "digits"
    entry.typed += "0"
    entry.show()
    bot.choose(entry.typed[-12:])
    yield "long-seed"
    bot.choose("RUB OUT", str(LONGEST_SEED)[-12:], "PLAY")
    bot.move(2)
    bot.pause()
    bot.choose("MAZE CODE")
    yield "code"
    bot.back()
    bot.choose("MAIN MENU")


def _the_rest(bot, game, handheld):
    for name, label in (("my-mazes", "MY MAZES"), ("players", "PLAYERS"), ("settings", "SETTINGS")):
        bot.choose(label)
        yield name
        bot.back()
    game.seed = LONGEST_SEED
    bot.choose("2002 MAZES")
    for screen in range(3):
        yield f"2002-{screen + 1}"
        game.scene.finish()
        handheld.advance(4500 if screen < 1 else 3000)
    handheld.settle()
    game.progress.campaign.packed = bytearray(b"\1\x9f\0\x40\0" * 59)
    bot.choose("HELP")
    yield "help"
    for page in range(1, game.count_pages(game.scene)):
        game.scene.cursor = page
        handheld.step()
        yield f"help-{page + 1}"
    bot.back()
    bot.choose("999 MAZES", "PLAY")
    yield "question"
    game.progress.paused.append(Paused("drawn:1023x1023:0", 0, aside=True, begun=True))
    bot.back()
    bot.back()
    bot.choose("PAUSED MAZES")
    yield "paused-mazes"
    bot.choose("DRAWN 1023X1023")
    yield "paused-maze"


def _worlds(bot, game, handheld):
    game.progress.paused.pop()
    for view, name in ((0, "above"), (INSIDE, "inside")):
        game.progress.settings = view
        for level in (7, 16, 25, 35, 45, 55):
            bot.jump_to(level)
            bot.move(2 if level == 7 else 0)  # in the larger mazes, a run takes many frames
            _do(handheld, game.scene.hint)
            yield f"level-{level}-{name}"
    game.progress.settings = 0


def _puzzles(bot, game, handheld):
    game.progress.campaign.packed = bytearray(b"\3\x9f\0\x40\0\2\x9f\0\x40\0" * 8)
    _do(handheld, game.go_home)
    bot.choose("WORLD MAP")
    yield "worlds"
    bot.choose("THE MEADOW")
    yield "world"
    for level in (1, 8, 18, 29, 38, 48, 53, 60):
        bot.jump_to_puzzle(level)
        yield f"puzzle-{level}"
    bot.move(3)
    _do(handheld, game.scene.hint)
    yield "puzzle-hint"
    _do(handheld, game.scene.show_map)
    yield "puzzle-map"
    bot.back()
    while bot.playing:
        _do(handheld, _step_to_fox(bot))
    yield "caught"
    bot.choose("HINT")
    yield "off-route"
    bot.choose("GO BACK")
    bot.pause()
    yield "puzzle-pause"
    bot.back()
    bot.finish()
    yield "last-win"
    bot.choose("GO HOME")
    for act in range(4):
        game.scene.ms = 2000
        handheld.step()
        yield f"ending-{act + 1}"
        bot.back()
    yield "stars"


def _step_to_fox(bot):
    """Return an action that steps toward the fox."""
    world = bot.walk.world

    def distance(direction):
        row, column = divmod(world.beside(world.mole.block, direction), world.width)
        fox_row, fox_column = divmod(world.fox.block, world.width)
        return abs(row - fox_row) + abs(column - fox_column)

    return lambda: bot.game.scene.act(min(filter(world.can_move, range(4)), key=distance))


def _race(bot, game, handheld):
    bot.back()
    bot.choose("TIME ATTACK")
    yield "time-attack"
    bot.choose("START")
    while bot.walk.level < 3:
        bot.move()
    yield "race"
    bot.walk.ms = bot.walk.allowed_ms
    handheld.settle()
    yield "race-over"


def _editor(bot, game, handheld):
    game.has_pointer = game.has_pointer or not game.can_build  # as in the simulator's window
    game.progress.campaign.packed = bytearray(b"\1\x9f\0\x40\0" * 59)
    _do(handheld, game.go_home)
    bot.choose("BUILD A LEVEL")
    yield "workshop"
    bot.choose("FROM A MAZE")
    editor = game.scene
    for block, letter in enumerate(b"$KD11~>:/[]F", 46):
        editor.draft.place(block, letter)
    _do(handheld, editor.save)
    yield "editor"
    for name, label in (("editor-menu", ""), ("brushes", "WHAT TO PLACE"), ("how", "HOW TO BUILD")):
        _do(handheld, lambda: editor.act(MENU))
        bot.choose(*[label] * bool(label))
        yield name
        _do(handheld, lambda: game.go_home(editor))
    _do(handheld, game.go_home)
    bot.choose("BUILD A LEVEL", "SIZE", "SIZE", "FROM A MAZE")
    editor = game.scene
    yield "large-draft"
    _do(handheld, editor.try_it)
    yield "trial"
    for move in solve(game.scene.walk.world.maze):
        game.scene.walk.move(move)
    handheld.settle()
    yield "verdict"
    bot.choose("MY MAZES")
    yield "my-maze"
    bot.choose("DELETE")
    yield "delete"
