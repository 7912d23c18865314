"""Damaged input gives a right maze or a clear error. STRESS=1 makes the runs long."""

import os
import random
import re

from pocketmaze import ENTRANCE, EXIT, MAX_SIDE, STYLES, generate, solve
from pocketmaze.codes import parse_code
from pocketmaze.text import format_maze, parse_maze
from tests.support.maze_texts import DOTS, FAULTY, FOREIGN, READABLE, TITLES, as_numbers, each_row

ROUNDS = 500_000 if os.environ.get("STRESS") else 4000
PIECES = [*'#. SEse*0123,;\t\r\n\n"{}x9-+_:\x00\x0c\x1f\x85\u2028é迷²٣×İ', "Maze", "\n\n", "1023"]
PIECES += [*"ABGPX%@█|[]=…\ufeff\uff03\u3000", "+---+", "], [", "-loops", "00"]


def damaged(samples, seed):
    generator = random.Random(seed)
    for _ in range(ROUNDS):
        text = generator.choice(samples)
        for _ in range(generator.choice((1, 1, 2, 3, 8))):
            start = generator.randint(0, len(text))
            stop = start + generator.choice((0, 0, 1, 1, 1, 10))
            donor = generator.choice(samples)
            at = generator.randint(0, len(donor))
            piece = generator.choice(("", donor[at : at + 12], *generator.sample(PIECES, 3)))
            text = text[:start] + piece + text[stop:]
        yield text


def test_damaged_maze_files_give_a_playable_maze_or_a_place_in_the_file():
    samples = [text for text, _ in (READABLE | FOREIGN | FAULTY).values() if len(text) < 500]
    samples += [title + "\n" + DOTS for title in TITLES]
    accepted = 0
    for text in damaged(samples, seed=1):
        try:
            maze = parse_maze(text)
        except ValueError as error:
            message = str(error)
            assert message.isascii() and message.isprintable(), repr(text)
            if not re.match("no (maze found|entrance in|exit in)", message):
                place = re.match(r"line (\d+)(?:, column (\d+))?: ", message)
                assert place, repr(text)
                line = re.split(r"\r{0,2}\n|\r", text)[int(place[1]) - 1]
                assert 1 <= int(place[2] or 1) <= len(line) + 1, repr(text)
        else:
            accepted += 1
            assert maze.data.count(ENTRANCE) == maze.data.count(EXIT) == 1, repr(text)
            assert parse_maze(format_maze(maze, solve(maze))).data == maze.data, repr(text)
            assert solve(maze), repr(text)
    print(f"{ROUNDS} maze files: {accepted} read, {ROUNDS - accepted} refused")
    assert 0 < accepted < ROUNDS


def respelled(text, generator):
    """Write a walled maze whose ends are in its wall in one of the forms that are read."""
    choose = generator.choice
    form = choose(("blocks", "outline", "table", "list"))
    ends = choose(("SE", "..") if form == "list" else ("SE", "..", "se", "AB", "SG"))
    text = text.translate(str.maketrans("SE", ends))
    if form == "blocks":
        text = text.replace("#", choose("#X%@█\uff03")).replace(".", choose(". "))
        return each_row(text, choose(("", " ")).join)
    if form == "outline":
        width = generator.randint(1, 4)

        def draw(x, y, block):
            wall = ("+-", "|#")[y % 2][x % 2]
            span = width if x % 2 else 1
            return wall * span if block == "#" else block.strip(".").center(span)

        rows = enumerate(text.split())
        return "\n".join("".join(draw(x, y, on) for x, on in enumerate(row)) for y, row in rows)
    if form == "table":
        return as_numbers(text, choose(("", " ", ",", ", ", ";", "\t")))
    rows = [f"[{row}]" for row in as_numbers(text, ", ").splitlines()]
    return "maze = [" + choose((", ", ",\n")).join(rows) + "]"


def test_a_maze_in_any_mix_of_forms_is_the_same_maze():
    generator = random.Random(3)
    for seed in range(ROUNDS // 10):
        width, height = generator.randrange(5, 14, 2), generator.randrange(3, 10, 2)
        inside = str(generate(width, height, seed, "uniform")).translate(str.maketrans("SE", ".."))
        rows = ["#S" + "#" * width, *map("#{}#".format, inside.split()), "#" * width + "E#"]
        expected = "\n".join(rows) + "\n"
        indent, trim = generator.choice(("", " ", "    ")), generator.choice((str, str.rstrip))
        text = each_row(respelled(expected, generator), (indent + "{}").format)
        text = generator.choice(("", "My maze\n", "\ufeff")) + each_row(text, trim)
        assert format_maze(parse_maze(text)) == expected, text


def expected_recipe(code):
    """The grammar of a code, written apart from its parser."""
    number = r"\s*(-?[0-9]+)\s*"
    name = r"([a-z]+)((?:-loops(?:100|[1-9][0-9]?)|-gems[1-9]|-key|-fog)*)"
    match = re.fullmatch(rf"\s*{name}\s*:{number}[x×]{number}:{number}", code.lower())
    if not match or len(code) > 100:
        return None
    style, (width, height, seed) = match[1], map(int, match.groups()[2:])
    has_size = 0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE and width * height > 1
    is_valid = style in STYLES and has_size and -(2**63) <= seed < 2**63
    return (style + (match[2] or ""), width, height, seed) if is_valid else None


def test_damaged_maze_codes_are_read_exactly_when_they_are_valid():
    samples = ["classic:15x25:32", "WINDING: 1023 × 1:-9223372036854775808", "uniform:1x2:0"]
    samples += ["winding-loops20:31x15:1", "rooms-loops100-gems3-key-fog:9x9:0"]
    accepted = 0
    for code in damaged(samples, seed=2):
        try:
            recipe = parse_code(code)
            accepted += 1
        except ValueError as error:
            assert re.match("a maze code is|(style|loops|seed|width and height) must", str(error))
            recipe = None
        assert recipe == expected_recipe(code), repr(code)
    print(f"{ROUNDS} maze codes: {accepted} read, {ROUNDS - accepted} refused")
    assert 0 < accepted < ROUNDS
