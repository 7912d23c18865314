"""Read a maze drawn with `#` for wall, `.` or a space for path, `S`, `E` and any pieces."""

from pocketmaze.maze import MAX_SIDE
from pocketmaze.text.lines import Line, has_word, quote, title_hint, trim, usual

_PLAIN = "#. SEse*"
_ALPHABET = _PLAIN + "$KkDd123456789~<>^Vv:/[]Ff"


def weigh(lines: list[Line]) -> int:
    """Return how much of the text is in this form, in characters."""
    return sum(
        len(line.text.strip())
        for line in lines
        if not line.text.strip(_PLAIN + "\t") or (_has_pieces(line) and not has_word(line.text))
    )


def _has_pieces(line: Line) -> bool:
    """Whether it is surely a row of a level, and neither a title nor a row of numbers."""
    text = line.text.strip()
    if text.strip(_ALPHABET) or not text.strip(_PLAIN):
        return False
    return _has_marks(text) if has_word(text) else any(block in text for block in "#.SEse")


def _has_marks(text: str) -> bool:
    """Whether a word is mixed with walls, paths or other marks, as no title is."""
    inner = text[1:-1] + text[0].strip("#") + text[-1].strip(".:")
    return " " not in text and any(not (held.isalpha() or held.isdigit()) for held in inner)


def read(lines: list[Line], takes_pieces: bool) -> tuple[list[Line], list[str]]:
    """Return the lines that hold the maze, and its rows: equally long, capitals and dots."""
    body = _find_maze(lines)
    has_dots = any("." in line.text for line in body)
    # Spaces around a drawing are paths, unless it is walled in or its paths are all dots.
    has_margin = _has_outer_wall(body) or (
        has_dots and not any(" " in line.text.strip() for line in body)
    )
    indent = _indent(body, " \t" if has_margin else "\t")
    rows = [line.text[indent:].rstrip("\t") for line in body]
    if has_margin:
        rows = _without_right_margin(rows)
    for line, row in zip(body, rows):
        _check_characters(
            line, row.lstrip(_ALPHABET if takes_pieces else _PLAIN), indent + len(row), body
        )

    paths_are_spaces = not (has_margin or has_dots)
    # An editor that trims leaves no row ending in a space.
    is_trimmed = paths_are_spaces and not any(row.endswith(" ") for row in rows)
    lengths = [len(row) for row in rows if row]
    width = max(lengths) if is_trimmed else usual(lengths)
    for line, row in zip(body, rows):
        if min(len(row), width) > MAX_SIDE:
            raise line.error(f"a row can have at most {MAX_SIDE} blocks", indent + MAX_SIDE)
        if len(row) != width and not is_trimmed:
            if not row.strip():
                raise line.error("a blank line inside the maze; remove it, or draw it with dots")
            message = f"this row has {len(row)} blocks, but others have {width}"
            advice = " (spaces at the end of a row count)" if paths_are_spaces else ""
            raise line.error(message + advice, indent + min(len(row), width))

    if paths_are_spaces:
        above, below = _open_rows(lines, body, " " * width)
        body = above + body + below
        rows = [""] * len(above) + rows + [""] * len(below)
    return body, [(row + " " * width)[:width].replace(" ", ".").upper() for row in rows]


def _find_maze(lines: list[Line]) -> list[Line]:
    decorations = _decorations(lines)
    sure_rows = [
        line
        for line in lines
        if _is_clean(line.text.strip()) and line.text.strip()
        if line.number not in decorations and not has_word(line.text)
    ] or [line for line in lines if _has_pieces(line)]
    indent = _indent(sure_rows, " \t") if sure_rows else 0
    width = max([len(line.text.rstrip()) - indent for line in sure_rows] + [0])
    has_dots = any("." in line.text for line in sure_rows)

    def is_title(line: Line) -> bool:
        if line in sure_rows:
            return False
        return line.number in decorations or _is_title(line, width, has_dots)

    body = trim(lines, is_title)
    drawing = "".join(line.text for line in body).upper()
    start, stop = body[0].number - 1, body[-1].number
    while start and start not in decorations and _is_row(lines[start - 1], drawing, width):
        start -= 1
    while stop < len(lines) and _is_row(lines[stop], drawing, width):
        stop += 1
    return lines[start:stop]


def _is_row(line: Line, drawing: str, width: int) -> bool:
    """Whether a line next to a `drawing` only looked like a title for the pieces in it."""
    text = line.text.strip().upper()
    if text.strip(_ALPHABET) or not text.strip(_PLAIN):
        return False
    if any(end in text and end in drawing for end in "SE"):
        return False
    if drawing.strip(_PLAIN + "\t"):
        return not has_word(text) or (len(text) == width and (" " not in text or "#" in text))
    return len(text) == width and _has_marks(text)


def _is_clean(text: str) -> bool:
    return not text.strip(_PLAIN)


def _is_title(line: Line, width: int, has_dots: bool) -> bool:
    """When in doubt this says no: the line then gets an error, rather than being dropped."""
    text = line.text.strip()
    if has_word(text):
        start = text[:width]
        is_row_with_remark = _is_clean(start) and start.strip("SEse ") and not has_word(start)
        is_walled_row = text[0] == text[-1] == "#" and len(text) == width
        return line.is_set_apart or not (is_row_with_remark or is_walled_row)
    strangers = sum(held not in _PLAIN for held in text)
    if len(text) == width or not strangers:
        return False
    symbols = sum(text.count(held) for held in "#.SEse")
    # Among dots a blank line cannot be a row, so it does part a title from the maze.
    if line.is_set_apart and has_dots:
        return strangers >= symbols
    return strangers > 1 and not symbols


def _decorations(lines: list[Line]) -> set[int]:
    """Return the numbers of the lines that underline a title, or box it in with `#`."""
    numbers: set[int] = set()
    paragraph: list[Line] = []
    for line in lines + [Line(0, "")]:
        text = line.text.strip()
        if text:
            above = paragraph[-1].text.strip() if paragraph else ""
            if not text.strip("=-~") and len(text) == len(above) and has_word(above):
                numbers.add(line.number)
            paragraph.append(line)
            continue
        texts = [held.text.strip() for held in paragraph]
        writing = [text for text in texts if text.strip("# ")]
        if writing and len(set(map(len, texts))) == 1 and all(map(has_word, writing)):
            numbers.update(held.number for held in paragraph)
        paragraph = []
    return numbers


def _indent(rows: list[Line], margin: str) -> int:
    """Return how many of the `margin` characters every row starts with."""
    return min(len(row.text) - len(row.text.lstrip(margin)) for row in rows if row.text.strip())


def _has_outer_wall(body: list[Line]) -> bool:
    """Judge by the top, bottom and left, as it is the right that trimming or a slip would spoil."""
    indent = _indent(body, " \t")
    rows = [line.text[indent:].rstrip() for line in body]
    is_closed = rows[0].startswith("#") and not (rows[0] + rows[-1]).strip("#SEse")
    return is_closed and len(rows) > 2 and 2 * sum(row[:1] == "#" for row in rows) > len(rows)


def _without_right_margin(rows: list[str]) -> list[str]:
    """Drop the spaces after the rows, but for those that line up with blocks of other rows."""
    stripped = [row.rstrip(" \t") for row in rows]
    if len(set(map(len, rows))) > 1:
        return stripped
    width = max(map(len, stripped))
    return [row[:width] for row in rows]


def _check_characters(line: Line, rest: str, end: int, body: list[Line]) -> None:
    """`rest` is a row from its first stray character, if it has one, to the column `end`."""
    if not rest:
        return
    if rest[0] == "\t":
        message = "a tab has no fixed width; use spaces or dots"
    else:
        message = f"{quote(rest[0])} is not a block; use # for wall, . or a space for path, S and E"
    raise line.error(message + title_hint(line, body), end - len(rest))


def _open_rows(lines: list[Line], body: list[Line], row: str) -> tuple[list[Line], list[Line]]:
    """Return the lines just above and below `body` that are a whole row of spaces."""
    start = top = body[0].number - 1
    stop = bottom = body[-1].number
    while top > 0 and lines[top - 1].text == row:
        top -= 1
    while bottom < len(lines) and lines[bottom].text == row:
        bottom += 1
    return lines[top:start], lines[stop:bottom]
