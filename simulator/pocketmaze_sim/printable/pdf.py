"""A figure on a page of a PDF."""

import io

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from pocketmaze_sim.printable.shapes import Boxes, Disc, Figure, Lines

_POINTS_PER_PIXEL = 72 / 300
_ROUND = 1


def new_canvas(file: io.BytesIO, size: tuple[float, float], title: str) -> Canvas:
    """The file holds no date, so the same pages give the same bytes."""
    rl_config.useA85 = 0  # spelling the pages out in ASCII would take longer than drawing them
    canvas = Canvas(file, size, invariant=True)
    canvas.setTitle(title)
    canvas.setCreator("Pocket Maze")
    canvas.setAuthor("")
    canvas.setSubject("")
    return canvas


def to_pdf(figure: Figure) -> bytes:
    """Return one page, of the figure's own shape."""
    scale = figure.pixels_per_unit * _POINTS_PER_PIXEL
    file = io.BytesIO()
    canvas = new_canvas(file, (figure.width * scale, figure.height * scale), "Maze")
    draw_figure(canvas, figure, 0, figure.height * scale, scale)
    canvas.save()
    return file.getvalue()


def draw_figure(canvas: Canvas, figure: Figure, left: float, top: float, scale: float) -> None:
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale, left, top)
    canvas.setLineCap(_ROUND)
    # Paths are given in PDF's own operators, for the canvas is slow at writing out numbers.
    for shape in figure.shapes:
        match shape:
            case Lines(colour, width, segments) if segments:
                canvas.setStrokeColor(colour)
                canvas.setLineWidth(width)
                path = "".join(f"{x} {y} m {to_x} {to_y} l\n" for x, y, to_x, to_y in segments)
                canvas.addLiteral(path + "S")
            case Boxes(colour, boxes) if boxes:
                canvas.setFillColor(colour)
                path = "".join(f"{x} {y} {right - x} {low - y} re\n" for x, y, right, low in boxes)
                canvas.addLiteral(path + "f")
            case Disc(colour, radius, (x, y)):
                canvas.setFillColor(colour)
                canvas.circle(x, y, radius, stroke=0, fill=1)
    canvas.restoreState()
