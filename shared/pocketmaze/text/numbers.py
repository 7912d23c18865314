"""Read a maze written as rows of 0 to 3: the tutorial's Java, or a spreadsheet's export."""

from pocketmaze.maze import MAX_SIDE
from pocketmaze.text.lines import Line, has_word, quote, title_hint, trim, usual

_WRAPPERS = '"{}[]'
_PUNCTUATION = _WRAPPERS + ",; \t"
_DIGITS = "0123"
# A spreadsheet may show whole numbers with decimal places.
_LETTERS = {
    digit + decimals: letter
    for digit, letter in zip(_DIGITS, ".#SE")
    for decimals in ("", ".0", ".00")
}


def weigh(lines: list[Line]) -> int:
    """Return how much of the text is in this form, in characters."""
    return sum(len(line.text.strip(_PUNCTUATION)) for line in lines if _is_numeric(line.text))


def _is_numeric(text: str) -> bool:
    """One number of several digits, such as a year, is no sign of this form."""
    text = text.strip(_PUNCTUATION)
    if not text[:1].isdigit() or text.strip("0123456789.eE+-" + _PUNCTUATION):
        return False
    return len(text) == 1 or any(separator in text for separator in ",; \t")


def read(lines: list[Line]) -> tuple[list[Line], list[str]]:
    """Return the lines that hold the maze, and its rows: equally long, in `#.SE` alone."""
    sizes = [_count_cells(line.text) for line in lines if _is_numeric(line.text)]
    width = usual(sizes)
    body = [line for line in trim(lines, lambda line: _is_title(line, width)) if line.text.strip()]
    margin = min(_count_leading_cells(line.text) for line in body if line.text.strip(_PUNCTUATION))
    return body, [_read_row(line, margin, width, body) for line in body]


def _with_commas(text: str) -> str:
    """Return a line with commas alone between its cells, and every character in its place."""
    for wrapper in _WRAPPERS:
        text = text.replace(wrapper, " ")
    text = text.replace(";", ",")
    return text.replace("\t", " " if "," in text else ",")


def _count_cells(text: str) -> int:
    text = _with_commas(text).strip(", ")
    return text.count(",") + 1 if text else 0


def _count_leading_cells(text: str) -> int:
    text = _with_commas(text)
    return text.count(",") - text.lstrip(", ").count(",")


def _is_title(line: Line, width: int) -> bool:
    """When in doubt this says no: the line then gets an error, rather than being dropped."""
    text = _with_commas(line.text).strip(", ")
    if has_word(text):
        return 2 * sum(cell.strip() in _LETTERS for cell in text.split(",")) < width
    if not text or "," in text:
        return not text
    lacks_only_commas = abs(sum(map(text.count, _DIGITS)) - width) <= 1
    is_part_of_a_row = all(cell in _LETTERS for cell in text.split()) and not line.is_set_apart
    return not (lacks_only_commas or is_part_of_a_row)


def _read_row(line: Line, margin: int, width: int, body: list[Line]) -> str:
    """Convert one line, after the `margin` empty cells that a spreadsheet has to its left."""
    text = _with_commas(line.text).rstrip(", ")
    if not text:
        raise line.error("an empty row inside the maze; remove it, or write 0 for each path")
    cells = text.split(",")
    letters = [_LETTERS.get(cell.strip(), "?") for cell in cells[margin:]]
    row = "".join(letters)
    if "?" in row:
        index = margin + row.index("?")
        found = quote(cells[index].strip()) if cells[index].strip() else "an empty cell"
        message = f"{found} is not a block; use 0 for path, 1 for wall, 2 and 3, between commas"
        raise line.error(message + title_hint(line, body), _start_of(cells, index))
    if len(row) > MAX_SIDE:
        message = f"a row can have at most {MAX_SIDE} blocks"
        raise line.error(message, _start_of(cells, margin + MAX_SIDE))
    if len(row) != width:
        message = f"this row has {len(row)} blocks, but others have {width}"
        raise line.error(message, _start_of(cells, margin + width))
    return row


def _start_of(cells: list[str], index: int) -> int:
    """Return where in its line a cell's value starts."""
    rest = ",".join(cells[index:]).lstrip()
    return len(",".join(cells)) - len(rest)
