"""Turn the text of a maze file or a level file into a link, with little work whatever it holds."""

from pocketmaze.authoring.level_text import read_level
from pocketmaze.game.links import write_link

LONGEST_TEXT = 10_000
_MOST_STATES = 4000


def link_for_file(text: str) -> str:
    """Raises ValueError."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"a pasted file can have at most {LONGEST_TEXT} characters")
    return write_link(read_level(text, _MOST_STATES))
