"""Settle what the spaces of a drawn maze mean: paths, a margin, or spacing between blocks."""

from pocketmaze.maze import MAX_SIDE
from pocketmaze.text.lines import Line, indent_of, usual


def close_up(rows: list[Line]) -> None:
    """Take out spaces that were typed between the blocks, and are not paths."""
    indent, width = indent_of(rows), usual([len(row.text.split()) for row in rows])
    words = (row.text.split() for row in rows)
    spaced = ["".join(each) for each in words if 1 < len(each) == width == len("".join(each))]
    if 2 * len(spaced) > len(rows) and "." in "".join(spaced):
        for row in rows:
            row.keep([at for at, held in enumerate(row.text) if held not in " \t"])
    walls = [row for row in rows if "# # #" in row.text]
    if walls and not any("".join(list(row.text)[indent + 1 :: 2]).strip() for row in rows):
        for row in rows:
            row.keep(list(range(indent, len(row.text), 2)))
        if not _is_walled([row.text.rstrip() for row in rows]):
            raise walls[0].error("these spaces may be paths or just spacing; use dots for paths")


def settle_edges(rows: list[Line], lines: list[Line]) -> list[Line]:
    """Spaces round a maze are paths, unless it is walled in or its paths are all dots."""
    indent = indent_of(rows)
    texts = [row.text[indent:].rstrip() for row in rows]
    has_dots = any("." in text for text in texts)
    is_walled = _is_walled(texts)
    if is_walled or (has_dots and not any(" " in text.strip() for text in texts)):
        is_oblong = len({len(row.text.rstrip("\t")) for row in rows}) == 1
        width = max(map(len, texts))
        for row, text in zip(rows, texts):
            row.cut(indent, indent + (width if is_oblong else len(text)))
        # Among marked ends and closed walls, a short row is a slip rather than a trimmed gap.
        is_marked = any(end in text for text in texts for end in "SEse")
        if not has_dots and (" " in texts[0] + texts[-1] or not is_marked):
            _pad(rows, usual([len(row.text) for row in rows]))
        return rows

    tabs = indent_of(rows, "\t")
    openings = "".join(" " if text[:1] == "#" else "." for text in texts).split()
    is_dense = 4 * "".join(texts).count("#") > len(texts) * max(map(len, texts))
    if indent > tabs + 1 and len(openings) > 1 and is_dense:
        raise rows[0].error("the indent would be a way round the maze; remove it, or use dots")
    for row in rows:
        row.cut(tabs, len(row.text.rstrip("\t")))
    if has_dots:
        return rows
    if not any(row.text.endswith(" ") for row in rows):  # as an editor that trims leaves them
        _pad(rows, max(len(row.text) for row in rows))
    open_row = " " * usual([len(row.text) for row in rows])
    start, stop = rows[0].number - 1, rows[-1].number
    while start and lines[start - 1].text == open_row:
        start -= 1
    while stop < len(lines) and lines[stop].text == open_row:
        stop += 1
    return lines[start:stop]


def _is_walled(texts: list[str]) -> bool:
    """Judge by the top, bottom and left, as it is the right that trimming or a slip would spoil."""
    level, left = texts[0] + texts[-1], "".join(text[:1] for text in texts)
    if len(texts) < 3 or not texts[0].startswith("#"):
        return False
    if not level.strip("#SEse") and 2 * left.count("#") > len(texts):
        return True
    walls = sum(map((level + left).count, "#SEse"))
    return len(texts[0]) == len(texts[-1]) > 4 and 3 * walls > 2 * (len(level) + len(texts))


def _pad(rows: list[Line], width: int) -> None:
    for row in rows:
        row.text += " " * (min(width, MAX_SIDE + 1) - len(row.text))
