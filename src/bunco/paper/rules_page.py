"""The rules: on one page, unless that would make them too small to read."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bunco.paper.box import Box
from bunco.paper.canvas import Canvas, Page
from bunco.paper.key_to_scoring import KeyToScoring
from bunco.paper.plan import Plan
from bunco.paper.typesetter import LEADING, READABLE
from bunco.words.our_rules import Section, our_rules

_SIZES = (14, 13.5, 13, 12.5, READABLE)
_COLUMNS = 2
_PADDING = 7


class _Line(NamedTuple):
    height: float
    text: str
    is_heading: bool = False


def rules_pages(canvas: Canvas, plan: Plan) -> list[Page]:
    page = canvas.within_margins
    key = KeyToScoring(plan.rules)
    title, box = page.cut_top(42)
    panel, box = box.cut_top(key.height + 16)
    sections = our_rules(plan.rules)
    for size in _SIZES:
        columns = _flowed(canvas, sections, size, box, page)
        if len(columns) <= _COLUMNS:
            break

    def draw(first_column: int) -> None:
        canvas.page()
        if first_column == 0:
            canvas.write(title, "How we play Bunco", 30, bold=True, align="C")
            canvas.frame(panel, 1.4, 10)
            key.draw(canvas, panel.inset(8))
        for number, lines in enumerate(columns[first_column : first_column + _COLUMNS], first_column):
            column = _column(number, box, page)
            for line in lines:
                place, column = column.cut_top(line.height)
                canvas.write(place, line.text, size * (1.2 if line.is_heading else 1), bold=line.is_heading)

    return [partial(draw, first) for first in range(0, len(columns), _COLUMNS)]


def _column(number: int, first_page: Box, later_pages: Box) -> Box:
    page = first_page if number < _COLUMNS else later_pages
    return page.columns(_COLUMNS)[number % _COLUMNS].inset(_PADDING)


def _flowed(
    canvas: Canvas, sections: Sequence[Section], size: float, first_page: Box, later_pages: Box
) -> list[list[_Line]]:
    """The lines of each column. A section stays in one piece, unless it is a long one."""
    columns: list[list[_Line]] = [[]]
    room = first = _column(0, first_page, later_pages)
    for section in sections:
        paragraphs = _paragraphs(canvas, section, first.width, size)
        whole = [line for lines in paragraphs for line in lines]
        for lines in [whole] if _height(whole) < first.height / 3 else paragraphs:
            if _height(lines) > room.height:
                room = _column(len(columns), first_page, later_pages)
                columns.append([])
            columns[-1] += lines
            room = room.cut_top(_height(lines))[1]
    return columns


def _paragraphs(canvas: Canvas, section: Section, width: float, size: float) -> list[list[_Line]]:
    """The heading is part of the first, so that it is never left at the foot of a column."""
    texts = (text for sentence in section.sentences for text in sentence.splitlines() if text.strip())
    paragraphs = [
        [
            *(_Line(size * LEADING, line) for line in canvas.paragraph(text, width, size)),
            _Line(size * 0.3, ""),
        ]
        for text in texts
    ]
    for lines in paragraphs[:1]:
        lines.insert(0, _Line(size * 2.1, section.heading, is_heading=True))
    return paragraphs


def _height(lines: Sequence[_Line]) -> float:
    return sum(line.height for line in lines)
