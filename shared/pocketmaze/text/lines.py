"""Split a file into numbered lines, and note which of them are writing."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_LINES = const(10_000)  # room for any maze and its titles; bounds the work on other files
_FIRST_KANA = const(0x3040)
_FULL_WIDTH = const(0xFEE0)  # from an ASCII character to its full-width twin


class Line:
    """A line whose text each step brings nearer to a row of blocks, and the way back to it."""

    def __init__(self, number: int, text: str) -> None:
        self.number = number
        self.text = self.typed = text
        self.column: Callable[[int], int] = lambda index: min(index, len(text)) + 1
        self.is_writing = self.is_set_apart = False

    def rewrite(self, text: str, source: "Callable[[int], int]") -> None:
        """Replace the text. `source` turns an index in the new text into one in the old."""
        column = self.column
        self.text, self.column = text, lambda index: column(source(index))

    def cut(self, start: int, stop: int) -> None:
        self.rewrite(self.text[start:stop], lambda index: start + index)

    def keep(self, indices: list[int]) -> None:
        """Leave the characters at `indices`, with a space for each that is past the end."""
        old, places = list(self.text), indices + [len(self.text)]
        text = "".join(old[at] if at < len(old) else " " for at in indices)
        self.rewrite(text, lambda index: places[min(index, len(indices))])

    def place(self, index: "int | None" = None) -> str:
        return f"line {self.number}" + ("" if index is None else f", column {self.column(index)}")

    def error(self, message: str, index: "int | None" = None) -> ValueError:
        return ValueError(f"{self.place(index)}: {message}")


def split_lines(text: str) -> list[Line]:
    """Return the lines, less what editors add: a BOM, odd spaces, wide type and `…` for `...`."""
    text = text[1:] if text.startswith("\ufeff") else text
    twins = [
        (held, chr(ord(held) - _FULL_WIDTH)) for held in set(text) if "\uff00" < held < "\uff5f"
    ]
    twins += [("\u00a0", " "), ("\u3000", " ")]
    for old, new in twins + [("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n")]:
        text = text.replace(old, new)
    if text.rstrip("\n").count("\n") >= MOST_LINES:
        raise ValueError(f"over {MOST_LINES} lines: a maze can have at most 1023 rows")
    lines = [Line(index + 1, held) for index, held in enumerate(text.rstrip("\n").split("\n"))]
    start = 0
    for stop, line in enumerate(lines + [Line(0, "")]):
        line.is_writing = has_word(line.text)
        if "…" in line.text:
            line.keep([at for at, on in enumerate(line.text) for _ in on.replace("…", "...")])
            line.text = line.text.replace("…", ".")
        if not line.text.strip():
            _set_apart(lines[start:stop])
            start = stop + 1
    return lines


def _set_apart(paragraph: list[Line]) -> None:
    """Mark a line that stands alone. A title's underline, or its box of walls, is writing too."""
    texts = [line.text.strip() for line in paragraph]
    is_frame = [text[0] in "#%@" and len(set(text[1:-1])) < 2 for text in texts]
    inside = [line.is_writing for line, frame in zip(paragraph, is_frame) if not frame]
    is_box = bool(inside) and all(inside) and len(set(map(len, texts))) == 1
    for line, text, above in zip(paragraph, texts, [""] + texts):
        is_underline = not text.strip("=-~") and len(text) == len(above) and has_word(above)
        line.is_writing |= is_box or is_underline
        line.is_set_apart = is_box or is_underline or len(paragraph) == 1


def has_word(text: str) -> bool:
    """Tell writing from a slip of the finger: three letters together, not all the same.

    Two kana or kanji will do. Letters in a stretch that is half walls and dots are part of a row.
    """
    for token in text.split() if any(map(_is_letter, set(text))) else ():
        if len(token) > 2 * sum(map(token.count, "#X.")):
            for run in "".join(held if _is_letter(held) else " " for held in token).split():
                if len(set(run)) > 1 and (len(run) > 2 or ord(min(run)) >= _FIRST_KANA):
                    return True
    return False


def _is_letter(character: str) -> bool:
    """Like `isalpha`, which knows only ASCII on MicroPython: the alphabets, kana and kanji."""
    code = ord(character)
    if code < 0x80:
        return character.isalpha()
    return 0xC0 <= code < 0x2000 or _FIRST_KANA <= code < 0xD800


def trim(lines: list[Line], is_title: "Callable[[Line], bool]") -> list[Line]:
    """Return `lines` without the blank lines and titles at either end. None between is dropped."""
    kept = [at for at, line in enumerate(lines) if line.text.strip() and not is_title(line)]
    if not kept:
        raise ValueError("no maze found: draw rows of # for wall, . for path, one S and one E")
    return lines[kept[0] : kept[-1] + 1]


def indent_of(lines: list[Line], margin: str = " \t") -> int:
    """Return how many of the `margin` characters every line starts with."""
    texts = [line.text for line in lines if line.text.strip()]
    return min(len(text) - len(text.lstrip(margin)) for text in texts) if texts else 0


def usual(values: list[int]) -> int:
    """Return the commonest value, so that an error blames the odd row; a tie goes to the first."""
    counts: dict[int, int] = {}
    for value in values:
        counts[value] = counts.get(value, 0) + 1
    return max(values, key=lambda value: counts[value]) if values else 0


def not_a_block(row: Line, index: int, length: int, advice: str, rows: list[Line]) -> ValueError:
    """Quote what was typed there, naming characters that could be invisible or upset a terminal."""
    found = row.typed[row.column(index) - 1 :][: min(length, 12)]
    shown = "".join(held if " " <= held <= "~" else f"<U+{ord(held):04X}>" for held in found)
    name = "'" + shown + ("...'" if length > 12 else "'") if length else "an empty cell"
    if row is rows[0] or row is rows[-1]:
        advice += " (if this line is a title, write it in plain words)"
    return row.error(f"{name} is not a block; {advice}", index)
