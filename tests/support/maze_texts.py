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
CLOSED = WALLED.replace(" ", ".")
GAPS = "#S#####\n#...#.#\n###.#.#\n#.....E\n#######\n"
UNMARKED = GAPS.translate(str.maketrans("SE.", "   "))
BITS = as_numbers(UNMARKED, "")
LISTS = [list(map(int, row)) for row in BITS.split()]
OUTLINE = "+   +---+---+\n|       |   |\n+---+   +   +\n|            \n+---+---+---+\n"
TOP_GAP = "###.###\nS.....#\n#####.#\nE.....#\n#######\n"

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

# The same, for the forms of other programs and of other editors.
FOREIGN = {
    "byte order mark": ("\ufeff" + DOTS, DOTS),
    "ellipses": ("S.....\n####.#\n……\nE#…#\n", "S.....\n####.#\n......\nE#...#\n"),
    "ellipses at both ends": ("……\n.S##E.\n……\n", "......\n.S##E.\n......\n"),
    "full width": ("".join(chr(ord(c) + 0xFEE0) if c > " " else c for c in DOTS), DOTS),
    "full-width spaces": (WALLED.replace("#", "\uff03").replace(" ", "\u3000"), CLOSED),
    "spaces between blocks": (each_row(DOTS, " ".join), DOTS),
    "two spaces between blocks": (each_row(DOTS, "  ".join), DOTS),
    "tabs between blocks": (each_row(DOTS, "\t".join), DOTS),
    "a space missed between blocks": ("S . #\n#. #\n# . E\n", "S.#\n#.#\n#.E\n"),
    "spaces between blocks and for paths": (each_row(WALLED, " ".join), CLOSED),
    "indented wall with a gap": (each_row(TOP_GAP.replace(".", " "), "    {}".format), TOP_GAP),
    "A and B": (SPACES.replace("S", "A").replace("E", "B"), DOTS),
    "S and G": ("Stage A\n" + DOTS.replace("E", "G"), DOTS),
    "s and g": (DOTS.replace("E", "G").lower(), DOTS),
    "walls of X": ("EXIT RIGHT\n" + WALLED.replace("#", "X"), CLOSED),
    "walls of %": (DOTS.replace("#", "%"), DOTS),
    "walls of @": (SPACES.replace("#", "@"), DOTS),
    "solid walls": (WALLED.replace("#", "█"), CLOSED),
    "pac-man layout": (WALLED.translate(str.maketrans("#SE", "%P.")), CLOSED),
    "two gaps": (UNMARKED, GAPS),
    "two gaps under a title as wide": ("My maze\n" + UNMARKED, GAPS),
    "two gaps among dots": (UNMARKED.replace(" ", "."), GAPS),
    "two gaps, indented and trimmed": (each_row(UNMARKED, lambda row: f"  {row}".rstrip()), GAPS),
    "gaps at the sides": ("####\n#...\n..##\n####\n", "####\n#..E\nS.##\n####\n"),
    "wide gaps": ("##  ####\n##    ##\n####  ##\n", "##S.####\n##....##\n####.E##\n"),
    "outline": (OUTLINE, GAPS),
    "outline, titled and trimmed": (
        "C++ maze\n" + each_row(OUTLINE, lambda r: f"\t{r}".rstrip()),
        GAPS,
    ),
    "outline with ends": (
        "+--+--+\n|A |B |\n+  +  +\n|     |\n+-----+\n",
        "#####\n#S#E#\n#.#.#\n#...#\n#####\n",
    ),
    "narrow outline": ("+-+-+\n|S E|\n+-+-+\n", "#####\n#S.E#\n#####\n"),
    "bare digits": (BITS, GAPS),
    "bare digits with ends": (as_numbers(DOTS, ""), DOTS),
    "bare digits with letters": (as_numbers(DOTS, "").replace("2", "S").replace("3", "G"), DOTS),
    "spaced digits under their size": ("7 5\n" + each_row(BITS, " ".join), GAPS),
    "zeros and ones": (each_row(BITS, ",".join), GAPS),
    "python list on one line": (f"maze = {LISTS}\nstart = [0, 1]\n", GAPS),
    "python list from the line of its name": (f"m = {LISTS}".replace("], ", "],\n     "), GAPS),
    "numpy array": (f"grid = np.array({LISTS})".replace("], ", "],\n"), GAPS),
    "numpy's savetxt": ("2.000e+00 1.000e+00\n0.000e+00 3.000e+00\n", "S#\n.E\n"),
    "json": (f'{{"maze": {LISTS}}}', GAPS),
    "c array": ("int maze[2][3] = {{2, 1, 3},\n    {0, 0, 0}};\n", "S#E\n...\n"),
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
    "no way through spaced blocks": ("S . #\n# # #\n# . E\n", "line 1, column 1: there is no way"),
    "stray among spaced blocks": ("S . #\n# o #\n# . E\n", "line 2, column 3: 'o'"),
    "spacing or paths": ("S   #\n# # #\n#   E\n", "line 2: these spaces may be paths or"),
    "indent or paths": ("    S  #\n    ## #\n    E  #\n", "line 1: the indent would be a way"),
    "stray after an ellipsis": ("S…o\n....E\n", "line 1, column 3: 'o'"),
    "short row of ellipses": ("…\n.S##E.\n......\n", "line 1, column 2: this row has 3"),
    "row of other symbols": (DOTS + "\u22ef" * 3, "line 7, column 1: '<U+22EF>'"),
    "unknown walls": ("Maze\nWSWWW\nW...W\nWWWEW\n", "line 2, column 1: 'W'"),
    "box-drawing characters": ("┌─ ─┐\n│   │\n└─ ─┘\n", "line 1, column 1: '<U+250C>'"),
    "two kinds of wall": (with_row(WALLED, 3, "# X   #"), "line 3, column 3: 'X'"),
    "two kinds of end": ("S.A\n..E\n", "line 1, column 3: 'A'"),
    "one gap": (with_row(UNMARKED, 1, "#######"), "no entrance in lines 1 to 5"),
    "three gaps": (with_row(UNMARKED, 5, "### ###"), "line 5, column 4: a third gap"),
    "a gap for one end": (GAPS.replace("E", "."), "no exit in lines 1 to 5"),
    "no ends and no outer wall": (
        "maze = [[0, 1, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0]]",
        "no entrance in line 1: mark one block with 2 and one with 3, or leave exactly two gaps",
    ),
    "wall out of line": (with_row(OUTLINE, 2, "|      |    |"), "line 2, column 8: this is out of"),
    "stray in an outline": (with_row(OUTLINE, 2, "|     o |   |"), "line 2, column 7: 'o'"),
    "two marks in a room": (with_row(OUTLINE, 2, "|S E    |   |"), "line 2, column 4: a second"),
    "outline cut short": (OUTLINE[:-14], "line 4: a line drawing must start and end with"),
    "number out of range in a list": ("m = [[2, 0], [7, 3]]", "line 1, column 15: '7'"),
    "short row in a list": ("m = [[2, 0], [0], [0, 3]]", "line 1, column 16: this row has 1"),
    "stray among bare digits": ("1211\n10o1\n1131\n", "line 2, column 3: 'o'"),
    "too wide in outline": ("+-" * 512 + "+\n|\n" + "+-" * 512 + "+", "line 1, column 1024: a row"),
    "missing value": ("2,0\nN/A,3\n", "line 2, column 1: 'N/A' is not a block"),
    "unknown walls under their size": ("4 3\nWWWW\nS..E\nWWWW\n", "line 2, column 1: 'W'"),
    "no known row under the size": ("5 3\nWWWWW\nWS..W\nW..EW\n", "line 2, column 1: 'W'"),
    "end outside an outline": ("  E\n" + OUTLINE, "line 1: a line drawing must start and end"),
    "endless list": ("[0]," * 20_000, "line 1: a maze can have at most 1023 rows"),
    "too wide": ("S" + "." * 1022 + "E", "line 1, column 1024: a row can have at most 1023"),
    "too wide in numbers": ("2," + "0," * 1022 + "3", "line 1, column 2047: a row can have at"),
    "too tall": ("Tower\nS\n" + ".\n" * 1022 + "E", "line 1025: a maze can have at most 1023"),
    "endless lines": ("x\n" * 20_000, "over 10000 lines"),
}
