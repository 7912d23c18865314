"""Find the entrance and the exit in checked rows: the blocks so marked, or else two gaps."""

from pocketmaze.text.lines import Line


def check_ends(rows: list[Line], marks: str) -> None:
    """Leave one `S` and one `E` in the rows, or raise. The file writes those as `marks`."""
    advice = ""
    if not (find(rows, "S") or find(rows, "E")):
        _mark_gaps(rows)
        advice = f" and one with {marks[1]}, or leave exactly two gaps in an outer wall"
    for letter, mark, name in zip("SE", marks, ("entrance", "exit")):
        places = find(rows, letter)
        if not places:
            top, bottom = rows[0].number, rows[-1].number
            span = f"line {top}" if top == bottom else f"lines {top} to {bottom}"
            raise ValueError(f"no {name} in {span}: mark one block with {mark}{advice}")
        if len(places) > 1:
            (first, first_column), (second, column) = places
            where = first.place(first_column)
            raise second.error(f"a second {name} (the first is at {where}); keep only one", column)


def _mark_gaps(rows: list[Line]) -> None:
    """If an outer wall has two gaps, the one nearer the top left becomes the entrance."""
    right, bottom = len(rows[0].text) - 1, len(rows) - 1
    edge = [(0, x) for x in range(right)] + [(y, right) for y in range(bottom)]
    edge += [(bottom - y, right - x) for y, x in edge]
    is_open = [rows[y].text[x] != "#" for y, x in edge]
    if min(right, bottom) < 2 or 3 * sum(is_open) > len(edge):
        return
    gaps = sorted(place for at, place in enumerate(edge) if is_open[at] and not is_open[at - 1])
    if len(gaps) > 2:
        others = " and ".join(rows[y].place(x) for y, x in gaps[:2])
        message = f"a third gap in the outer wall (after {others}); leave two, or mark the ends"
        raise rows[gaps[2][0]].error(message, gaps[2][1])
    if len(gaps) == 2:
        for (y, x), letter in zip(gaps[::-1] if sum(gaps[1]) < sum(gaps[0]) else gaps, "SE"):
            rows[y].text = rows[y].text[:x] + letter + rows[y].text[x + 1 :]


def find(rows: list[Line], letter: str, most: int = 2) -> list[tuple[Line, int]]:
    """Return the first `most` places that hold `letter`, or as many as there are."""
    holders = [row for row in rows if letter in row.text][:most]
    return [(row, at) for row in holders for at, on in enumerate(row.text) if on == letter][:most]
