"""A figure as a PNG."""

import io

from PIL import Image, ImageDraw

from pocketmaze_sim.printable.shapes import COLOURS, Boxes, Disc, Figure, Lines, palette


def to_png(figure: Figure) -> bytes:
    scale = figure.pixels_per_unit
    picture = Image.new("P", (figure.width * scale, figure.height * scale))
    picture.putpalette(palette(COLOURS))
    pen = ImageDraw.Draw(picture)
    for shape in figure.shapes:
        ink = COLOURS.index(shape.colour)
        match shape:
            case Lines(_, width, segments):
                reach = int(width * scale / 2)  # an odd width is the same on both sides of its line
                for x, y, to_x, to_y in segments:
                    ends = (x * scale, y * scale), (to_x * scale, to_y * scale)
                    pen.line(ends, ink, 2 * reach + 1)
                    if reach:
                        pen.circle(ends[0], reach, ink)
                        pen.circle(ends[1], reach, ink)
            case Boxes(_, boxes):
                for box in boxes:
                    left, top, right, bottom = (round(side * scale) for side in box)
                    pen.rectangle((left, top, right - 1, bottom - 1), ink)
            case Disc(_, radius, (x, y)):
                pen.circle((x * scale, y * scale), int(radius * scale), ink)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
