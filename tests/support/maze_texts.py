"""Maze files as people write them, with what each must give."""

DOTS = "S#.#.#...\n.#.....#.\n.#.#.#.#.\n...#.#.#.\n.###.#.#.\n....#..#E\n"
WALLED = "#######\n#S  # #\n# #   #\n#   #E#\n#######\n"


def as_numbers(text, separator=","):
    rows = text.translate(str.maketrans(". #SE", "00123")).splitlines()
    return "".join(separator.join(row) + "\n" for row in rows)


def each_row(text, change):
    return "".join(change(row) + "\n" for row in text.splitlines())


def with_row(text, number, row):
    rows = text.splitlines()
    rows[number - 1] = row
    return "\n".join(rows) + "\n"


SPACES = DOTS.replace(".", " ")
NUMBERS = as_numbers(DOTS)
RAGGED = "S #  \n#    \n     \n# # #\n  #E \n"

TITLES = [
    "My maze",
    "# My maze",
    "# Level 1",
    "#Maze",
    "### Maze of the week ###",
    "Maze #3",
    "SEE",
    "# sees",
    "maze.txt",
    "classic:9x6:32",
    "2002",
    "# 迷路",
    "Лабиринт",
    "My maze\n=======",
    "S = start, E = exit, # = wall, . = path",
    "###########\n# My maze #\n###########\n",
    "My maze\n#######\n",
    "```",
]

# name: (text, the same maze as `format_maze` writes it)
READABLE = {
    "dots": (DOTS, DOTS),
    "spaces": (SPACES, DOTS),
    "dots and spaces": (DOTS.replace("..", ". "), DOTS),
    "windows line ends": (SPACES.replace("\n", "\r\n"), DOTS),
    "doubled carriage returns": (NUMBERS.replace("\n", "\r\r\n"), DOTS),
    "old mac line ends": (DOTS.replace("\n", "\r"), DOTS),
    "no final newline": (DOTS.rstrip(), DOTS),
    "blank lines around": ("\n  \n" + SPACES + "\n\t\n\n", DOTS),
    "lower case": (DOTS.lower(), DOTS),
    "no-break spaces": (SPACES.replace(" ", "\u00a0"), DOTS),
    "trimmed rows": (each_row(SPACES, str.rstrip), DOTS),
    "row trimmed to nothing": (each_row(RAGGED, str.rstrip), RAGGED.replace(" ", ".")),
    "whole rows of spaces at the ends": ("   \nS#E\n   \n", "...\nS#E\n...\n"),
    "columns of spaces at the sides": (" S \n # \n E \n", ".S.\n.#.\n.E.\n"),
    "spaces after dotted rows": (DOTS.replace("#.\n", "#.  \n"), DOTS),
    "tabs after rows": (each_row(SPACES, lambda row: row + "\t"), DOTS),
    "indented dots": (each_row(DOTS, lambda row: "    " + row), DOTS),
    "indented by a tab": (each_row(SPACES, lambda row: "\t" + row), DOTS),
    "outer wall": (WALLED, WALLED.replace(" ", ".")),
    "outer wall in a margin": (each_row(WALLED, "  {} ".format), WALLED.replace(" ", ".")),
    "doors in the outer wall": ("#S###\n#   E\n#####\n", "#S###\n#...E\n#####\n"),
    "gaps in the outer wall": ("#####\n S E \n#####\n", "#####\n.S.E.\n#####\n"),
    "trimmed with no outer wall": ("  #\nS #\n   E\n", "..#.\nS.#.\n...E\n"),
    "open room": ("S...\n....\n...E\n", "S...\n....\n...E\n"),
    "two blocks": ("se", "SE\n"),
    "one column": ("S\n\nE\n", "S\n.\nE\n"),
    "number as a title": ("# 1\n\n" + DOTS, DOTS),
    "marked solution": ("S**\n.#E\n", "S..\n.#E\n"),
    "numbers": (NUMBERS, DOTS),
    "numbers in one column": ("2\n0\n3\n", "S\n.\nE\n"),
    "java rows": (each_row(as_numbers(DOTS, ", "), "\t{},".format), DOTS),
    "java array": ("byte[] data = {\n" + each_row(NUMBERS, "  {},".format) + "};\n", DOTS),
    "java rows in braces": (each_row(NUMBERS, "  {{{}}},".format), DOTS),
    "blank lines between numbers": (NUMBERS.replace("\n", "\n \n"), DOTS),
    "decimal places": ("2.0,1.0\n0.00,3.00\n", "S#\n.E\n"),
    "semicolons": ("sep=;\n" + as_numbers(DOTS, ";"), DOTS),
    "tab separated": (as_numbers(DOTS, "\t"), DOTS),
    "quoted cells": (each_row(as_numbers(DOTS, '","'), '"{}"'.format), DOTS),
    "quoted rows": (each_row(NUMBERS, '"{}"'.format), DOTS),
    "table amid empty cells": (
        "Level 1,,,,,,,,,,,\n,,,,,,,,,,,\n" + each_row(NUMBERS, ",{},,".format) + ",,,,,,,,,,,\n",
        DOTS,
    ),
    "column headings": (",".join(f"Column{n}" for n in range(9)) + "\n" + NUMBERS, DOTS),
}

# name: (text, how the message starts)
FAULTY = {
    "empty": ("", "no maze found"),
    "only words": ("Dear diary\n", "no maze found"),
    "no entrance": (DOTS.replace("S", "."), "no entrance in lines 1 to 6: mark one block with S"),
    "no exit": (NUMBERS.replace("3", "0"), "no exit in lines 1 to 6: mark one block with 3"),
    "two exits": (
        "Title\n\nS.E\n.e.\n",
        "line 4, column 2: a second exit (the first is at line 3, column 3)",
    ),
    "two exits alone in a row": ("E E\nS  \n", "line 1, column 3: a second exit"),
    "two entrances in numbers": ("2, 0, 3\n0, 0, 2\n", "line 2, column 7: a second entrance"),
    "no way through": ("..#.\n.S#E\n", "line 2, column 2: there is no way through"),
    "stray character": (with_row(DOTS, 3, ".#.#x#.#."), "line 3, column 5: 'x' is not a block"),
    "stray in an indented maze": ("  S..\n  .x.\n  ..E\n", "line 2, column 4: 'x'"),
    "stray in the first row": (with_row(WALLED, 1, "###x###"), "line 1, column 4: 'x'"),
    "stray in the last row": (with_row(WALLED, 5, "######3"), "line 5, column 7: '3'"),
    "wall typed without shift": (with_row(WALLED, 1, "3333333"), "line 1, column 1: '3'"),
    "wall in another letter": (with_row(WALLED, 5, "XXXXXXX"), "line 5, column 1: 'X'"),
    "wall in full-width type": (with_row(WALLED, 1, "\uff03" * 7), "line 1, column 1: '<U+FF03>'"),
    "word inside the first row": ("#.abc.#..\n" + DOTS, "line 1, column 3: 'a'"),
    "word between walls": ("#  foo  #\n" + SPACES, "line 1, column 4: 'f'"),
    "remark after the first row": ("######### top\n" + DOTS, "line 1, column 11: 't'"),
    "remark after the last row": (DOTS + "######### bottom wall\n", "line 7, column 11: 'b'"),
    "stray alone in a trimmed row": ("  x\n" + SPACES, "line 1, column 3: 'x'"),
    "title inside the maze": (with_row(DOTS, 3, "My maze"), "line 3, column 1: 'M'"),
    "control character": ("S.\x1b[2J\n..E\n", "line 1, column 3: '<U+001B>'"),
    "tab": ("S\t#\n  E\n", "line 1, column 2: a tab has no fixed width"),
    "stars for walls": ("S*.\n.*.\n..E\n", "line 1, column 2: '*' may only mark"),
    "star beside a solution": ("S*E\n.*.\n", "line 1, column 2: '*' may only mark"),
    "short row of dots": (
        with_row(DOTS, 2, ".#....#."),
        "line 2, column 9: this row has 8 blocks, but others have 9",
    ),
    "long first row of dots": (with_row(DOTS, 1, "S#.#.#...."), "line 1, column 10: this row"),
    "short row in an outer wall": (with_row(WALLED, 3, "# #  #"), "line 3, column 7: this row"),
    "long row in an outer wall": (with_row(WALLED, 3, "# #    #"), "line 3, column 8: this row"),
    "short row among untrimmed": (with_row(SPACES, 6, "   #  #E"), "line 6, column 9: this row"),
    "blank line among dots": (with_row(DOTS, 3, ""), "line 3: a blank line inside"),
    "blank line in an outer wall": (with_row(WALLED, 3, ""), "line 3: a blank line inside"),
    "number out of range": ("2,0,4\n0,0,3\n", "line 1, column 5: '4' is not a block"),
    "fraction": ("2,0.05\n0,3\n", "line 1, column 3: '0.05' is not a block"),
    "point for a comma": ("2,0,0\n0,0,3\n1.0,1\n", "line 3, column 6: this row has 2"),
    "missing comma": ("2,0,0\n0,0,3\n0, 01\n", "line 3, column 4: '01'"),
    "row without commas": (NUMBERS + "0 0 0 0 1 0 0 1 1\n", "line 7, column 1: '0 0 0"),
    "row with another separator": ("2,0,0\n0,0,3\n1/1/1\n", "line 3, column 1: '1/1/1'"),
    "word in a row of numbers": ("one,1,1\n2,0,3\n", "line 1, column 1: 'one'"),
    "empty cell": ("2,,0\n0,0,3\n", "line 1, column 3: an empty cell"),
    "empty first cell": ("2,0,0\n,0,3\n", "line 2, column 1: an empty cell"),
    "empty last cell": ("2,0,0\n0,0,\n0,0,3\n", "line 2, column 4: this row has 2 blocks"),
    "empty row of cells": ("2,0\n,\n0,3\n", "line 2: an empty row"),
    "too wide": ("S" + "." * 1022 + "E", "line 1, column 1024: a row can have at most 1023"),
    "too wide in numbers": ("2," + "0," * 1022 + "3", "line 1, column 2047: a row can have at"),
    "too tall": ("Tower\nS\n" + ".\n" * 1022 + "E", "line 1025: a maze can have at most 1023"),
    "endless lines": ("x\n" * 20_000, "over 10000 lines"),
}
