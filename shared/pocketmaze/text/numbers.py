"""Read a maze written as rows of 0 to 3: a bare grid, a program's list or a spreadsheet."""

from pocketmaze.text.lines import MOST_LINES, Line, has_word, not_a_block, trim, usual

_LETTERS = dict(zip("0123SE", ".#SESE"))


def unpack(lines: list[Line]) -> list[Line]:
    """Return copies of the lines with only commas for punctuation, and a list's rows apart."""
    rows: list[Line] = []
    for line in lines:
        text = line.text.replace("{", "[").replace("}", "]").replace("])", "] ").replace(";", ",")
        text = text.replace("\t", " " if "," in text else ",")
        # A list that is nested or left open is a maze, whatever its name; `start = [0, 1]` is not.
        is_list = "[[" in text.replace(" ", "") or text.count("[") > text.count("]")
        is_list |= "[" in text and not line.is_writing
        start = text.find("=") + 1 if is_list else 0
        for wrapper in "\"']" if is_list else "\"'[]":
            text = text.replace(wrapper, " ")
        if len(rows) + text.count("[") > MOST_LINES:
            raise line.error("a maze can have at most 1023 rows")
        for part in text[start:].split("["):
            if part.strip(", ") or not is_list:
                row = Line(line.number, line.typed)
                row.text, row.column, row.is_set_apart = text, line.column, line.is_set_apart
                row.cut(start, start + len(part))
                rows.append(row)
            start += len(part) + 1
    return rows


def weigh(lines: list[Line]) -> int:
    """Return how much of the text is in this form. A year or a size alone is no sign of it."""
    texts = _numeric(lines)
    if len(texts) == 1 and "," not in texts[0] and not ("2" in texts[0] and "3" in texts[0]):
        return 0
    is_grid = len(texts) > 1 and any("0" in line.text for line in lines)
    return sum(len(text) for text in texts if is_grid or len(text) == 1 or _separator(text))


def _numeric(lines: list[Line]) -> list[str]:
    texts = [line.text.strip(", ") for line in lines if not line.text.strip("0123456789.SEse+-, ")]
    texts = [text for text in texts if _separator(text) or not text.strip("0123SEse")]
    return [text for text in texts if text.lstrip("SEse, ")[:1].isdigit()]


def _separator(text: str) -> str:
    return "," if "," in text else " " if " " in text else ""


def read(lines: list[Line]) -> list[Line]:
    texts = _numeric(lines)
    separator = max((",", " ", ""), key=lambda s: sum(len(t) for t in texts if _separator(t) == s))
    width = usual([len(_split(text, separator)) for text in texts])

    def is_title(line: Line) -> bool:
        """When in doubt this says no: the line then gets an error, rather than being dropped."""
        text = line.text.strip(", ")
        if has_word(text):
            cells = [cell for cell in _split(text, separator) if not cell.isalpha()]
            return 2 * sum(_letter(cell) != "?" for cell in cells) < width
        if not text or "," in text:
            return not text
        is_about_a_row = abs(sum(map(text.count, "0123")) - width) <= 1
        is_part_of_a_row = all(_letter(cell) != "?" for cell in _split(text, separator and " "))
        return not (is_about_a_row or (is_part_of_a_row and not line.is_set_apart))

    rows = [row for row in trim(lines, is_title) if row.text.strip()]
    # A spreadsheet may have empty columns to the left of the maze.
    margin = min(row.text.count(",") - row.text.lstrip(", ").count(",") for row in rows)
    for row in rows:
        _read_row(row, separator, margin, rows)
    return rows


def _split(text: str, separator: str) -> list[str]:
    if separator == ",":
        return text.split(",")
    return text.split() if separator else list(text.strip())


def _letter(cell: str) -> str:
    """Return a cell's block, or `?`. Programs write a whole number as 1.00 or 1.0e+00 too."""
    cell = cell.strip().upper().replace("E+00", "")
    return _LETTERS.get(cell[:1] if cell[1:].rstrip("0") == "." else cell, "?")


def _read_row(row: Line, separator: str, margin: int, rows: list[Line]) -> None:
    text = row.text.rstrip(", ")
    if not text:
        raise row.error("an empty row inside the maze; remove it, or write 0 for each path")

    def start_of(index: int) -> int:
        start = 0
        for cell in _split(text, separator)[: margin + index]:
            start = text.find(cell, start) + len(cell) + len(separator)
        return len(text) - len(text[start:].lstrip())

    cells = _split(text, separator)[margin:]
    letters = {cell: _letter(cell) for cell in set(cells)}
    row.rewrite("".join([letters[cell] for cell in cells]), start_of)
    if "?" in row.text:
        index = row.text.index("?")
        advice = "use 0 for path, 1 for wall, 2 and 3" + ", between commas" * (separator == ",")
        raise not_a_block(row, index, len(cells[index].strip()), advice, rows)
