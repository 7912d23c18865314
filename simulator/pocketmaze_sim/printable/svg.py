"""A figure as an SVG."""

from collections.abc import Iterator

from pocketmaze_sim.printable.shapes import PAPER, Boxes, Disc, Figure, Lines, Shape

_SEGMENTS_IN_A_PATH = 2000  # XML readers limit the length of an attribute


def to_svg(figure: Figure) -> bytes:
    width, height, scale = figure.width, figure.height, figure.pixels_per_unit
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' width="{width * scale}" height="{height * scale}" stroke-linecap="round">',
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>',
        *(element for shape in figure.shapes for element in _elements(shape)),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _elements(shape: Shape) -> Iterator[str]:
    match shape:
        case Lines(colour, width, segments):
            for at in range(0, len(segments), _SEGMENTS_IN_A_PATH):
                some = segments[at : at + _SEGMENTS_IN_A_PATH]
                path = "".join(f"M{x} {y}l{to_x - x} {to_y - y}" for x, y, to_x, to_y in some)
                yield f'<path fill="none" stroke="{colour}" stroke-width="{width}" d="{path}"/>'
        case Boxes(colour, boxes) if boxes:
            # In one path, no seam shows between them.
            path = "".join(f"M{x} {y}H{right}V{bottom}H{x}z" for x, y, right, bottom in boxes)
            yield f'<path fill="{colour}" d="{path}"/>'
        case Disc(colour, radius, (x, y)):
            yield f'<circle fill="{colour}" cx="{x}" cy="{y}" r="{radius}"/>'
