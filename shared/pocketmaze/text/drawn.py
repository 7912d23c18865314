"""Read a maze drawn with `#` for wall, `.` or a space for path, `S` and `E`."""

from pocketmaze.maze import MAX_SIDE
from pocketmaze.text.lines import Line, has_word, quote, title_hint, trim, usual

_ALPHABET = "#. SEse*"


def weigh(lines: list[Line]) -> int:
    """Return how much of the text is in this form, in characters."""
    return sum(len(line.text.strip()) for line in lines if not line.text.strip(_ALPHABET + "\t"))


def read(lines: list[Line]) -> tuple[list[Line], list[str]]:
    """Return the lines that hold the maze, and its rows: equally long, in `#.SE*` alone."""
    body = _find_maze(lines)
    indent = _indent(body)
    rows = [line.text[indent:].rstrip("\t") for line in body]
    has_dots = any("." in row for row in rows)
    is_walled = _has_outer_wall([row.strip() for row in rows if row.strip()])
    if is_walled or (has_dots and not any(" " in row.strip() for row in rows)):
        rows = [row.rstrip() for row in rows]  # spaces around this maze are only a margin
        may_be_trimmed = False
    else:
        if "\t" not in body[0].text[:indent]:
            rows = [line.text.rstrip("\t") for line in body]
            indent = 0
        # An editor that trims leaves no row ending in a space.
        may_be_trimmed = not has_dots and not any(row.endswith(" ") for row in rows)

    for line, row in zip(body, rows):
        _check_characters(line, row, indent, body)
    lengths = [len(row) for row in rows if row.strip()]
    width = max(lengths) if may_be_trimmed else _width(rows, lengths)
    for line, row in zip(body, rows):
        if len(row) > MAX_SIDE and width > MAX_SIDE:
            raise line.error(f"a row can have at most {MAX_SIDE} blocks", indent + MAX_SIDE)
        if not may_be_trimmed:
            _check_length(line, row, indent, width)

    if not is_walled and not has_dots:
        above, below = _open_rows(lines, body, " " * width)
        body = above + body + below
        rows = [""] * len(above) + rows + [""] * len(below)
    return body, [(row + " " * width)[:width].replace(" ", ".").upper() for row in rows]


def _find_maze(lines: list[Line]) -> list[Line]:
    clean = [line.text for line in lines if line.text.strip() and _is_clean(line.text.strip())]
    width = usual([len(text.strip()) for text in clean])
    has_dots = any("." in text for text in clean)
    banners = _banners(lines)
    return trim(lines, lambda line: line.number in banners or _is_title(line, width, has_dots))


def _is_clean(text: str) -> bool:
    return not text.strip(_ALPHABET)


def _is_title(line: Line, width: int, has_dots: bool) -> bool:
    """When in doubt this says no: the line then gets an error, rather than being dropped."""
    text = line.text.strip()
    if has_word(text):
        start = text[:width]
        is_row_with_remark = _is_clean(start) and ("#" in start or "." in start)
        is_walled_row = text[0] == text[-1] == "#" and len(text) == width
        return line.is_set_apart or not (is_row_with_remark or is_walled_row)
    strangers = sum(held not in _ALPHABET for held in text)
    if len(text) == width or not strangers:
        return False
    symbols = sum(text.count(held) for held in "#.SEse")
    # Among dots a blank line cannot be a row, so it does part a title from the maze.
    if line.is_set_apart and has_dots:
        return strangers >= symbols
    return strangers > 1 and not symbols


def _banners(lines: list[Line]) -> set[int]:
    """Return the numbers of the lines in titles that are boxed or underlined with `#`."""
    numbers: set[int] = set()
    paragraph: list[Line] = []
    for line in lines + [Line(0, "")]:
        if line.text.strip():
            paragraph.append(line)
            continue
        texts = [held.text.strip() for held in paragraph]
        writing = [text for text in texts if text.strip("# ")]
        if writing and len(set(map(len, texts))) == 1 and all(map(has_word, writing)):
            numbers.update(held.number for held in paragraph)
        paragraph = []
    return numbers


def _indent(body: list[Line]) -> int:
    return min(len(line.text) - len(line.text.lstrip()) for line in body if line.text.strip())


def _has_outer_wall(rows: list[str]) -> bool:
    """Judge by the top, bottom and left, as it is the right that trimming or a slip would spoil."""
    edges = rows[0] + rows[-1] + "".join(row[0] for row in rows)
    return len(rows) > 2 and edges[0] == "#" and not edges.strip("#SEse")


def _width(rows: list[str], lengths: list[int]) -> int:
    """Return the width of untrimmed rows. Spaces after only some of them are not blocks."""
    width = usual(lengths)
    longest = max(len(row.rstrip()) for row in rows)
    return max(longest, min(lengths)) if longest <= width else width


def _check_characters(line: Line, row: str, indent: int, body: list[Line]) -> None:
    rest = row.lstrip(_ALPHABET)
    if not rest:
        return
    if rest[0] == "\t":
        message = "a tab has no fixed width; use spaces or dots"
    else:
        message = f"{quote(rest[0])} is not a block; use # for wall, . or a space for path, S and E"
    raise line.error(message + title_hint(line, body), indent + len(row) - len(rest))


def _check_length(line: Line, row: str, indent: int, width: int) -> None:
    length = len(row[:width] + row[width:].rstrip())
    if length == width:
        return
    if not row.strip():
        raise line.error("a blank line inside the maze; remove it, or draw its paths with dots")
    message = f"this row has {length} blocks, but others have {width}"
    raise line.error(message, indent + min(length, width))


def _open_rows(lines: list[Line], body: list[Line], row: str) -> tuple[list[Line], list[Line]]:
    """Return the lines just above and below `body` that are a whole row of spaces."""
    start = top = body[0].number - 1
    stop = bottom = body[-1].number
    while top > 0 and lines[top - 1].text == row:
        top -= 1
    while bottom < len(lines) and lines[bottom].text == row:
        bottom += 1
    return lines[top:start], lines[stop:bottom]
