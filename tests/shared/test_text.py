import json
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pocketmaze import ENTRANCE, EXIT, PATH, STYLES, WALL, Maze, generate, solve
from pocketmaze.text import format_maze, parse_maze
from pocketmaze.tutorial import hand_made
from tests.support.maze_texts import (
    BITS,
    DOTS,
    FAULTY,
    FOREIGN,
    NUMBERS,
    OUTLINE,
    READABLE,
    SPACES,
    TITLES,
    WALLED,
    as_numbers,
    each_row,
)


def shape(maze):
    return maze.width, maze.height, maze.data


sizes = st.tuples(st.integers(1, 16), st.integers(1, 16)).filter(lambda size: size != (1, 1))
generated = st.builds(
    lambda size, seed, style: generate(*size, seed, style),
    sizes,
    st.integers(0, 10**6),
    st.sampled_from(STYLES),
)


@st.composite
def with_loops(draw):
    """A generated maze with some walls knocked out, perhaps inside an outer wall."""
    maze = draw(generated)
    for index in draw(st.lists(st.integers(0, len(maze.data) - 1))):
        if maze.data[index] == WALL:
            maze.data[index] = PATH
    if not draw(st.booleans()):
        return maze
    wall, width = bytes([WALL]), maze.width
    rows = [wall + maze.data[at : at + width] + wall for at in range(0, len(maze.data), width)]
    edge = wall * (width + 2)
    return Maze(width + 2, maze.height + 2, edge + b"".join(rows) + edge)


def test_letters_stand_for_the_four_kinds_of_block():
    assert shape(parse_maze("S.\n#E\n")) == (2, 2, bytes([ENTRANCE, PATH, WALL, EXIT]))
    assert format_maze(hand_made()) == DOTS


@pytest.mark.parametrize("name", READABLE | FOREIGN)
def test_files_as_people_save_them_give_the_same_maze(name):
    text, expected = (READABLE | FOREIGN)[name]
    assert format_maze(parse_maze(text)) == expected


@pytest.mark.parametrize("title", TITLES)
def test_titles_before_and_after_are_skipped(title):
    bits = [] if title.isdigit() else [BITS]  # where a number may be a short row
    for text in (DOTS, SPACES, each_row(SPACES, str.rstrip), WALLED, NUMBERS, OUTLINE, *bits):
        expected = shape(parse_maze(text))
        for gap in ("\n", "\n\n"):
            assert shape(parse_maze(title + gap + text)) == expected
        assert shape(parse_maze(text + "\n" + title)) == expected
        if not title.endswith("\n"):
            assert shape(parse_maze(text + title)) == expected


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_is_named_with_its_place(name):
    text, message = FAULTY[name]
    with pytest.raises(ValueError, match="^" + re.escape(message)):
        parse_maze(text)


def test_solution_is_marked_between_entrance_and_exit_without_changing_the_maze():
    maze = parse_maze("S.#\n#..\n.#E\n")
    assert format_maze(maze, solve(maze)) == "S*#\n#**\n.#E\n"
    assert format_maze(maze) == "S.#\n#..\n.#E\n"


@given(st.one_of(generated, with_loops()))
def test_every_form_of_a_maze_reads_back_identically(maze):
    text = format_maze(maze)
    for form in (text, format_maze(maze, solve(maze)), as_numbers(text), as_numbers(text, " ")):
        assert shape(parse_maze(form)) == shape(maze)
    # With every other column open, spaces could be mere spacing, and are refused.
    if "#.#.#" not in text or any("#" in row[1::2] for row in text.split()):
        assert shape(parse_maze(text.replace(".", " "))) == shape(maze)


@given(generated)
def test_trimming_loses_nothing_while_one_row_reaches_the_right_edge(maze):
    text = each_row(format_maze(maze).replace(".", " "), str.rstrip)
    if max(map(len, text.splitlines())) == maze.width:
        assert shape(parse_maze(text)) == shape(maze)


@given(st.one_of(generated, with_loops()), st.sampled_from("xoO/,-|&\\'45é"))
def test_one_wrong_character_anywhere_is_an_error_at_that_place(maze, stray):
    dots = format_maze(maze)
    # With next to no walls, one slip can make the text look like a title or a table of numbers.
    is_plain = dots.count("#") > 8
    assume(not re.search("S.?E", dots))  # with a third letter this is a word, and so a title
    for text in (dots, each_row(dots.replace(".", " "), str.rstrip)):
        rows = text.splitlines()
        for number in {1, len(rows) // 2 + 1, len(rows)}:
            for column in range(len(rows[number - 1])):
                changed = list(rows)
                changed[number - 1] = rows[number - 1][:column] + stray
                changed[number - 1] += rows[number - 1][column + 1 :]
                place = f"^line {number}, column {column + 1}:" if is_plain else None
                with pytest.raises(ValueError, match=place):
                    parse_maze("\n".join(changed))


@pytest.mark.parametrize("text", [DOTS, WALLED, WALLED.replace(" ", "."), NUMBERS])
def test_one_character_too_few_in_any_row_is_an_error_in_that_row(text):
    for index, character in enumerate(text):
        if character != "\n":
            number = text.count("\n", 0, index) + 1
            with pytest.raises(ValueError, match=rf"^line {number}\b"):
                parse_maze(text[:index] + text[index + 1 :])


def test_the_longest_sides_are_read():
    for width, height in ((1023, 2), (2, 1023)):
        maze = generate(width, height)
        for text in (format_maze(maze), as_numbers(format_maze(maze))):
            assert shape(parse_maze(text)) == shape(maze)


def test_micropython_gives_the_same_mazes_and_messages(micropython, tmp_path):
    texts = [text for text, _ in [*READABLE.values(), *FOREIGN.values(), *FAULTY.values()]]
    texts += [title + "\n" + DOTS for title in TITLES]
    (tmp_path / "texts.json").write_text(json.dumps(texts))
    source = """
import json
from pocketmaze import solve
from pocketmaze.text import format_maze, parse_maze

def outcome(text):
    try:
        maze = parse_maze(text)
        return format_maze(maze, solve(maze))
    except ValueError as error:
        return str(error)
"""
    here = {}
    exec(source, here)
    source += "print(json.dumps([outcome(text) for text in json.load(open('texts.json'))]))"
    assert json.loads(micropython(source, cwd=tmp_path)) == list(map(here["outcome"], texts))
