"""A level file: a maze file with pieces in it, and perhaps its author's win written under it."""

from pocketmaze.authoring.checker import MOST_STATES, solved
from pocketmaze.game.puzzle import Puzzle
from pocketmaze.maze import Maze
from pocketmaze.text import maze_of, read_rows
from pocketmaze.text.drawn import WITH_PIECES
from pocketmaze.text.ends import find
from pocketmaze.text.lines import Line, split_lines

LARGEST_SIDE = 255
_WIN_HEADING = "Par is this win:"
_MOVES = ("up", "left", "down", "right", "wait")


def read_level(text: str, most_states: int = MOST_STATES) -> "Maze | Puzzle":
    """Return a maze, or if there are pieces a puzzle that can be won, or raise ValueError.

    A puzzle's title is the file's first line, as it was typed.
    """
    lines = [line.text.strip() for line in split_lines(text)]
    for at, line in enumerate(lines):
        if line.lower() == _WIN_HEADING.lower():
            won = _with_win(lines[:at], " ".join(lines[at + 1 :]).lower().split())
            if won:
                return won
            text = "\n".join(line.typed for line in split_lines(text)[:at])
            break
    rows = read_rows(text, WITH_PIECES)
    width, letters = len(rows[0].text), "".join(row.text for row in rows)
    if not letters.strip(".#SE*"):
        return maze_of(rows)
    if max(width, len(rows)) > LARGEST_SIDE:
        raise ValueError(f"a level with pieces can have at most {LARGEST_SIDE} blocks a side")
    _check_pieces(rows)
    titles = [line for line in lines[: rows[0].number - 1] if line] + [""]
    return solved(Puzzle(width, letters.encode(), titles[0]), most_states)


def _with_win(lines: list[str], words: list[str]) -> "Puzzle | None":
    """The level is the last paragraph. Return None if it has been changed since that win."""
    *titles, drawing = "\n".join(lines).strip().split("\n\n")
    rows = drawing.upper().split()
    if len(set(map(len, rows))) != 1:
        return None
    puzzle = Puzzle(len(rows[0]), "".join(rows).encode(), "".join(titles[:1]))
    try:
        return puzzle.won_by(bytes([_MOVES.index(word) for word in words]))
    except ValueError:
        return None


def _check_pieces(rows: list[Line]) -> None:
    for line, column in find(rows, "*"):
        raise line.error("'*' marks a route only in a maze with no pieces", column)
    for line, column in find(rows, "F")[1:]:
        raise line.error("a second fox; a level can have only one", column)
    for number in "123456789":
        hills = find(rows, number, 3)
        if len(hills) % 2:
            line, column = hills[-1]
            fault = "has no twin" if len(hills) == 1 else "has two twins"
            raise line.error(f"molehill {number} {fault}; use each number exactly twice", column)


def write_level(puzzle: Puzzle, with_win: bool) -> str:
    letters, width = puzzle.letters.decode().replace("V", "v"), puzzle.width
    rows = "".join(letters[at : at + width] + "\n" for at in range(0, len(letters), width))
    return f"{rows}\n{_WIN_HEADING}\n{in_words(puzzle.best_route())}\n" if with_win else rows


def in_words(route: bytearray) -> str:
    words = [_MOVES[move] for move in route]
    return "\n".join(" ".join(words[at : at + 12]) for at in range(0, len(words), 12))
