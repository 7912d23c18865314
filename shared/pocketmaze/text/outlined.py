"""Read a maze outlined with `+---+` and `|`. Each corner, wall and room becomes one block."""

from pocketmaze.maze import MAX_SIDE
from pocketmaze.text.lines import Line, indent_of, trim, usual


def weigh(lines: list[Line]) -> int:
    """Return how much of the text is in this form, in characters."""
    texts = [line.text.strip() for line in lines if not line.is_writing]
    levels, sides = (sum(len(text) for text in texts if mark in text) for mark in ("+-", "|"))
    return levels + sides if levels and sides else 0


def read(lines: list[Line]) -> list[Line]:
    def is_title(line: Line) -> bool:
        marks = line.text.strip()[0] if line.is_writing else line.text
        return line.is_set_apart or not (
            "+" in marks or "|" in marks or line.text.strip() in ("S", "E")
        )

    rows = trim(lines, is_title)
    levels = [row for row in rows if "+" in row.text]
    for row in (rows[0], rows[-1]):
        if row not in levels:
            raise row.error("a line drawing must start and end with a row like +---+")
    step = 1 + usual([len(wall) for row in levels for wall in row.text.split("+")[1:-1]])
    last = usual([row.text.rfind("+") for row in levels])
    corners = range(indent_of(levels), last + 1, max(step, 2))
    for row in rows[: MAX_SIDE + 1]:  # here and below, just enough to show a maze too large
        _read_row(row, corners)
    return rows[: MAX_SIDE + 1]


def _read_row(row: Line, corners: range) -> None:
    """Keep the character at each of the columns `corners`, and one for each stretch between."""
    found: dict[int, tuple[int, str]] = {}
    for at, held in enumerate(row.text):
        if held not in " \t":
            cell, offset = divmod(at - corners.start, corners.step)
            if not corners.start <= at < corners.stop or (offset and held in "+|"):
                raise row.error("this is out of line with the + corners of the drawing", at)
            if found.setdefault(2 * cell + bool(offset), (at, held))[1] != held:
                raise row.error("a second mark between two corners; keep only one", at)
    blank = (len(row.text), " ")
    row.keep([found.get(at, blank)[0] for at in range(min(2 * len(corners) - 1, MAX_SIDE + 1))])
    row.text = row.text.replace("+", "#").replace("-", "#").replace("|", "#").replace(" ", ".")
