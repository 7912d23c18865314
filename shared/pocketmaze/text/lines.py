"""What both forms of maze text share: numbered lines, and telling the maze from its titles."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

_MOST_LINES = const(10_000)  # room for any maze and its titles; bounds the work on other files
_FIRST_KANA = const(0x3040)


class Line:
    """One line of a file. `is_set_apart` says that blank lines lie on both sides of it."""

    def __init__(self, number: int, text: str) -> None:
        self.number = number
        self.text = text
        self.is_set_apart = False

    def place(self, index: "int | None" = None) -> str:
        return f"line {self.number}" + ("" if index is None else f", column {index + 1}")

    def error(self, message: str, index: "int | None" = None) -> ValueError:
        """Return an error about this line, or about the character at `index` in it."""
        return ValueError(f"{self.place(index)}: {message}")


def split_lines(text: str) -> list[Line]:
    # A no-break space is what a space becomes when it is copied from a web page.
    for old, new in (("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\u00a0", " ")):
        text = text.replace(old, new)
    text = text.rstrip("\n")
    if text.count("\n") >= _MOST_LINES:
        raise ValueError(f"over {_MOST_LINES} lines: a maze can have at most 1023 rows")
    lines = [Line(index + 1, held) for index, held in enumerate(text.split("\n"))]
    filled = [False] + [bool(line.text.strip()) for line in lines] + [False]
    for index, line in enumerate(lines):
        line.is_set_apart = not (filled[index] or filled[index + 2])
    return lines


def trim(lines: list[Line], is_title: "Callable[[Line], bool]") -> list[Line]:
    """Return `lines` without the blank lines and titles at either end. None between is dropped."""
    start, stop = 0, len(lines)
    while start < stop and (not lines[start].text.strip() or is_title(lines[start])):
        start += 1
    while start < stop and (not lines[stop - 1].text.strip() or is_title(lines[stop - 1])):
        stop -= 1
    if start == stop:
        raise ValueError("no maze found: draw rows of # for wall, . for path, one S and one E")
    return lines[start:stop]


def has_word(text: str) -> bool:
    """Tell writing from a slip of the finger: three letters together, not all the same.

    Two kana or kanji will do. Letters in a stretch that is half `#` and `.` are part of a row.
    """
    for token in text.split():
        if len(token) > 2 * (token.count("#") + token.count(".")):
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


def usual(values: list[int]) -> int:
    """Return the commonest value, so that an error blames the odd row; a tie goes to the first."""
    counts: dict[int, int] = {}
    for value in values:
        counts[value] = counts.get(value, 0) + 1
    return max(values, key=lambda value: counts[value]) if values else 0


def quote(text: str) -> str:
    """Show a piece of a file in a message, naming what could be invisible or upset a terminal."""
    shown = (held if " " <= held <= "~" else f"<U+{ord(held):04X}>" for held in text[:12])
    return "'" + "".join(shown) + ("...'" if len(text) > 12 else "'")


def title_hint(line: Line, rows: list[Line]) -> str:
    """Return advice for a faulty line that may have been meant as a title."""
    if line is rows[0] or line is rows[-1]:
        return " (if this line is a title, write it in plain words)"
    return ""
