"""Maze codes: STYLE:WIDTHxHEIGHT:SEED, as in classic:15x25:32."""

from pocketmaze.compat import const
from pocketmaze.generators import check_seed, generate
from pocketmaze.maze import STYLES, Maze, count_blocks

_LONGEST = const(100)  # far more than any valid code, so that a huge number is never converted


def parse_code(text: str) -> tuple[str, int, int, int]:
    """Return (style, width, height, seed), or raise ValueError. Case and spaces are ignored."""
    try:
        if len(text) > _LONGEST:
            raise ValueError
        style, size, seed = text.lower().replace("×", "x").split(":")
        width, height = size.split("x")
        recipe = style.strip(), _number(width), _number(height), _number(seed)
    except ValueError:
        raise ValueError("a maze code is STYLE:WIDTHxHEIGHT:SEED, as in classic:15x25:32")
    if recipe[0] not in STYLES:
        from pocketmaze.extras import split_style

        split_style(recipe[0])
    check_seed(recipe[3])
    count_blocks(recipe[1], recipe[2])
    return recipe


def _number(text: str) -> int:
    """Convert plain decimal only: `int` alone accepts different things on each interpreter."""
    text = text.strip()
    digits = text[1:] if text.startswith("-") else text
    if digits.strip("0123456789"):
        raise ValueError
    return int(text, 10)


def from_code(text: str, into: "Maze | None" = None) -> Maze:
    """Generate the maze that a code names."""
    style, width, height, seed = parse_code(text)
    return generate(width, height, seed, style, into)
