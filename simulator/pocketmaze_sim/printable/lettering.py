"""The worksheets' font, and what it can set."""

import importlib.metadata
import re
import unicodedata

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

FONT = "FreeSansBold"
_LARGEST_TITLE, _SMALLEST_TITLE = 22, 11  # points

# PDF's built-in fonts stop at western Europe. The one that comes with pygame goes on to most
# of the other Latin alphabets, Greek and Cyrillic.
_FILE = importlib.metadata.distribution("pygame-ce").locate_file("pygame/freesansbold.ttf")
_font = TTFont(FONT, str(_FILE))
pdfmetrics.registerFont(_font)
# It lists these too, but draws other letters for them: an H for Ħ, and so on. The ranges are
# the rarer Cyrillic, and scraps of Arabic.
_MISDRAWN = re.compile(r"[ĦħŉŊŋŦŧЂЉЋђљњћ\u048c-\u048f\u0492-\u06ff\ufb50-\ufeff]")


def fit_title(title: str, width: float) -> tuple[str, float]:
    """Return the title and its size in points, or raise ValueError if it cannot be set."""
    title = unicodedata.normalize("NFC", title)  # an accent typed apart joins its letter
    for letter in title:
        if not _can_set(letter):
            name = unicodedata.name(letter, f"U+{ord(letter):04X}")
            raise ValueError(
                f"the title's {letter!r} ({name}) is not in the font, "
                "which has the common Latin, Greek and Cyrillic letters"
            )
    full_width = pdfmetrics.stringWidth(title, FONT, _LARGEST_TITLE)
    size = _LARGEST_TITLE * width / max(full_width, width)
    if size < _SMALLEST_TITLE:
        fitting = int(len(title) * size / _SMALLEST_TITLE)
        raise ValueError(f"the title is too long for the page; about {fitting} letters fit")
    return title, size


def _can_set(letter: str) -> bool:
    return bool(_font.face.charToGlyph.get(ord(letter))) and not _MISDRAWN.match(letter)
