"""Lay out a worksheet: pages of mazes, and then pages of their answers."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from reportlab.lib import pagesizes
from reportlab.lib.units import mm

from pocketmaze_sim.difficulty import Exercise
from pocketmaze_sim.printable.figure import figure_of
from pocketmaze_sim.printable.lettering import FONT, fit_title
from pocketmaze_sim.printable.pdf import draw_figure, new_canvas
from pocketmaze_sim.printable.shapes import FINISH, INK, MARGIN, START, Figure

_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_EDGE = 15 * mm  # left blank, for printers cannot reach it
_HEADING, _FOOTING = 14 * mm, 4 * mm
_GUTTER = 8 * mm
_CORNER = 62 * mm  # of the heading, kept for the pupil's name
_GREY = "#555555"


class _Layout(NamedTuple):
    columns: int
    rows: int
    text_size: float
    corner: str
    is_solved: bool


_MAZES = _Layout(1, 2, 12, "Name " + "_" * 17, is_solved=False)
_ANSWERS = _Layout(2, 3, 8, "Answers", is_solved=True)


class Worksheet:
    """Raises ValueError for a title that cannot be printed."""

    def __init__(self, paper: str, title: str, footer: str) -> None:
        width, height = _PAPERS[paper]
        self.right, self.top = width - _EDGE, height - _EDGE
        self.title, self.title_size = fit_title(title, self.right - _EDGE - _CORNER)
        self.footer = footer
        self.file = io.BytesIO()
        self.canvas = new_canvas(self.file, (width, height), self.title)

    def to_pdf(self, exercises: Sequence[Exercise], *, answers: bool) -> bytes:
        for layout in (_MAZES, _ANSWERS) if answers else (_MAZES,):
            on_a_page = layout.columns * layout.rows
            for first in range(0, len(exercises), on_a_page):
                self._add_page(layout, exercises[first : first + on_a_page], first + 1)
        self.canvas.save()
        return self.file.getvalue()

    def _add_page(self, layout: _Layout, exercises: Sequence[Exercise], first_number: int) -> None:
        baseline = self.top - 7 * mm
        self._write(self.title, _EDGE, baseline, self.title_size)
        self._write(layout.corner, self.right, baseline, 12, align=1)
        self._write(self.footer, _EDGE, _EDGE, 7, _GREY, font="Courier-Bold")  # keeps -- apart
        self._write(str(self.canvas.getPageNumber()), self.right, _EDGE, 7, _GREY, align=1)
        width = (self.right - _EDGE + _GUTTER) / layout.columns
        height = (self.top - _HEADING - _FOOTING - _EDGE) / layout.rows
        for index, exercise in enumerate(exercises):
            row, column = divmod(index, layout.columns)
            figure = figure_of(exercise.maze, exercise.route if layout.is_solved else None)
            self._add_maze(
                figure,
                f"{first_number + index}. {exercise.difficulty.capitalize()}",
                str(exercise.maze.code),
                (_EDGE + column * width, self.top - _HEADING - row * height),
                (width - _GUTTER, height),
                layout.text_size,
            )
        self.canvas.showPage()

    def _add_maze(
        self,
        figure: Figure,
        name: str,
        code: str,
        corner: tuple[float, float],
        room: tuple[float, float],
        text_size: float,
    ) -> None:
        """Fit the maze in `room`, with a line of text above it and another below."""
        line = 2 * text_size
        across, down = figure.width - 2 * MARGIN, figure.height - 2 * MARGIN
        scale = min(room[0] / across, (room[1] - 2.5 * line) / down)
        left, top = corner[0] + (room[0] - across * scale) / 2, corner[1] - line
        right, bottom = left + across * scale, top - down * scale
        draw_figure(self.canvas, figure, left - MARGIN * scale, top + MARGIN * scale, scale)
        # A generated maze starts at its top left and ends at its bottom right.
        above, below = top + 0.6 * text_size, bottom - 1.3 * text_size
        self._write("Start", left, above, text_size, START)
        self._write(name, (left + right) / 2, above, text_size, align=0.5)
        self._write(code, (left + right) / 2, below, text_size * 0.85, _GREY, align=0.5)
        self._write("Finish", right, below, text_size, FINISH, align=1)

    def _write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str = INK,
        align: float = 0,
        font: str = FONT,
    ) -> None:
        """`align` is how much of the text lies left of `x`."""
        self.canvas.setFont(font, size)
        self.canvas.setFillColor(colour)
        self.canvas.drawString(x - align * self.canvas.stringWidth(text), y, text)
