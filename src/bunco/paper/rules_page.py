"""The rules: on one page, unless that would make them too small to read."""

from collections.abc import Sequence
from typing import NamedTuple

from bunco.game.rules.house_rules import Rules
from bunco.paper.canvas import LEADING, Box, Canvas
from bunco.paper.plan import Plan
from bunco.words.labels import number_up
from bunco.words.our_rules import EXAMPLE_TARGET, Section, our_rules, scoring_key

_SIZES_FOR_ONE_PAGE = (13, 12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8)
_SIZE_FOR_MORE_PAGES = 11
_COLUMNS = 2
_PADDING = 7


class _Line(NamedTuple):
    height: float
    text: str
    is_heading: bool = False


def rules_page(canvas: Canvas, plan: Plan) -> None:
    page = canvas.page().inset(8)
    title, box = page.cut_top(44)
    canvas.write(title, "How we play Bunco", 30, bold=True, align="C")
    key, box = box.cut_top(96 + 16 * len(scoring_key(plan.rules)))
    canvas.frame(key.inset(2), 1.4, 10)
    key_rows(canvas, key.inset(12), plan.rules, 12)

    sections = our_rules(plan.rules)
    for size in (*_SIZES_FOR_ONE_PAGE, _SIZE_FOR_MORE_PAGES):
        columns = _flowed(canvas, sections, size, box, page)
        if len(columns) <= _COLUMNS:
            break
    for number, lines in enumerate(columns):
        if number and number % _COLUMNS == 0:
            canvas.page()
        column = _column(number, box, page)
        for line in lines:
            place, column = column.cut_top(line.height)
            canvas.write(place, line.text, size * (1.2 if line.is_heading else 1), bold=line.is_heading)


def key_rows(canvas: Canvas, box: Box, rules: Rules, size: float) -> None:
    key = scoring_key(rules)
    heading, *rows = box.rows(len(key) + 1)
    canvas.write(heading, f"Say we are rolling {number_up(EXAMPLE_TARGET)}:", size)
    for line, row in zip(key, rows, strict=True):
        dice, words = row.cut_left(72)
        canvas.dice(dice.inset(2), line.dice)
        words = words.cut_left(6)[1]
        roll, scores = words.columns(2) if words.width > 400 else words.inset(1).rows(2)
        canvas.write(roll.cut_right(6)[1], line.roll, size, bold=True)
        canvas.write(scores, line.scores, size)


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
