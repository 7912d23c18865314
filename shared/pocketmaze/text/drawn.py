"""Read a maze drawn a character to a block, and tell its rows from its titles."""

from pocketmaze.text import spaces
from pocketmaze.text.lines import Line, has_word, indent_of, trim, usual

PLAIN = "#. SEse*"
WITH_PIECES = PLAIN + "$KkDd123456789~<>^Vv:/[]Ff"


def weigh(lines: list[Line]) -> int:
    """Return how much of the text is in this form, in characters."""
    rows = [row for row in lines if not row.is_writing and (_is_plain(row) or _has_pieces(row))]
    return sum(len(row.text.strip()) for row in rows)


def read(lines: list[Line]) -> list[Line]:
    rows = _find_rows(lines)
    spaces.close_up(rows)
    return spaces.settle_edges(rows, lines)


def _is_plain(line: Line) -> bool:
    return bool(line.text.strip()) and not (line.is_writing or line.text.strip(PLAIN + "\t"))


def _has_pieces(line: Line) -> bool:
    """Whether it is a row of a level. Pieces that spell a word must be mixed with other marks."""
    text = line.text.strip()
    if text.strip(WITH_PIECES) or not text.strip(PLAIN):
        return False
    if not has_word(text):
        return any(block in text for block in "#.SEse")
    inner = text[0].strip("#") + text[1:-1] + text[-1].strip(".:")
    return " " not in text and not all(held.isalpha() or held.isdigit() for held in inner)


def _find_rows(lines: list[Line]) -> list[Line]:
    """Drop the titles. A line that may be a faulty row is kept, so that it gets an error."""
    wordless = [line for line in lines if line.text.strip() and not line.is_writing]
    length = usual([len(line.text) for line in wordless])
    sure = list(filter(_is_plain, lines)) or list(filter(_has_pieces, lines))
    sure = sure or [line for line in wordless if len(line.text) == length]  # in unknown characters
    numbers = {line.number for line in sure}
    width = max([len(line.text.rstrip()) for line in sure] + [0]) - indent_of(sure)
    nearby = [line for line in wordless if _has_pieces(line) and not line.is_set_apart]
    used = set("".join(line.text for line in sure + nearby).upper())
    # Another row may hold pieces, and what these rows hold, but not an end that they have.
    spare = (used | set(WITH_PIECES.upper())) - (used & set("SE"))

    def is_title(line: Line) -> bool:
        text, start = line.text.strip(), line.text.strip()[:width]
        could_be_row = set(text.upper()) <= spare and bool(used - set(PLAIN + "\t"))
        if line.is_writing:
            has_remark = start.strip("SEse ") and not (start.strip(PLAIN) or has_word(start))
            is_row = (could_be_row and " " not in text) or text[0] == text[-1] == "#"
            is_row |= set(text.upper()) <= spare and _has_pieces(line)
            return line.is_set_apart or not (has_remark or (is_row and len(text) == width))
        if len(text) == width or (could_be_row and nearby and not line.is_set_apart):
            return False
        blocks, strangers = sum(map(text.count, "#.SEse")), sum(on not in PLAIN for on in text)
        if line.is_set_apart and "." in used:  # among dots, a blank line cannot be a row
            return strangers >= blocks
        # A symbol from beyond ASCII may stand for several blocks, so its length proves nothing.
        is_unsure = max(text) > "~" and bool(numbers & {line.number - 1, line.number + 1})
        return strangers > 1 and not (blocks or is_unsure)

    return trim(lines, lambda line: line.number not in numbers and is_title(line))
