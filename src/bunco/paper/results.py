"""The results: the prizes, then everyone's totals."""

from collections.abc import Iterable
from itertools import groupby

from bunco.paper.canvas import Box, Canvas, Size
from bunco.words.grammar import money
from bunco.words.results import Results, Won

_ROW_HEIGHT = 23
_FIGURE_WIDTH = 56
_PRIZE_WIDTH = 150


def results_pdf(results: Results, size: Size) -> bytes:
    canvas = Canvas(size, "Bunco results")
    top, box = canvas.page().inset(8).cut_top(96)
    title, lines = top.cut_top(44)
    canvas.write(title, "Bunco night", 32, bold=True, align="C")
    canvas.dice(title.cut_left(96)[0], (6, 6, 6))
    canvas.star(title.cut_right(44)[0].inset(4))
    for line, place in zip((results.headline, results.money), lines.inset(5).rows(2), strict=True):
        canvas.write(place, line, 13, align="C")

    for prize, winners in groupby(results.won, key=lambda won: won.prize):
        box = _prize(canvas, box, prize, winners)

    box = box.cut_top(18)[1]
    for number, standing in enumerate(results.standings):
        if number == 0 or box.height < _ROW_HEIGHT:
            box = _row(canvas, _with_room(canvas, box, 3 * _ROW_HEIGHT), "Player", results.columns, bold=True)
        box = _row(canvas, box, standing.name, [f"{total:,}" for total in standing.totals], bold=False)
    return canvas.finish()


def _prize(canvas: Canvas, box: Box, name: str, winners: Iterable[Won]) -> Box:
    """A name that is too long to stand beside each winner goes above them, across the page."""
    if len(canvas.wrapped(name, _PRIZE_WIDTH - 6, 13)) > 2:
        lines = canvas.paragraph(name, box.width, 13)
        heading, box = _with_room(canvas, box, 17 * len(lines) + 6 + 30).cut_top(17 * len(lines) + 6)
        for line, place in zip(lines, heading.cut_top(6)[1].rows(len(lines)), strict=True):
            canvas.write(place, line, 13)
        name = ""
    for won in winners:
        row, box = _with_room(canvas, box, 30).cut_top(30)
        prize, rest = row.cut_left(_PRIZE_WIDTH)
        amount, rest = rest.cut_right(60)
        note, winner = rest.cut_right(130)
        canvas.write(prize.cut_right(6)[1], name, 13)
        canvas.write(winner.cut_right(6)[1], won.winner, 15, bold=True)
        canvas.write(note, won.note, 10.5)
        canvas.write(amount, money(won.cents) if won.cents else "", 15, bold=True, align="R")
        canvas.underline(row, 0.3)
    return box


def _with_room(canvas: Canvas, box: Box, height: float) -> Box:
    return box if box.height >= height else canvas.page().inset(8)


def _row(canvas: Canvas, box: Box, name: str, figures: list[str], *, bold: bool) -> Box:
    row, box = box.cut_top(_ROW_HEIGHT)
    columns, label = row.cut_right(_FIGURE_WIDTH * len(figures))
    canvas.write(label, name, 12, bold=bold)
    for figure, place in zip(figures, columns.columns(len(figures)), strict=True):
        canvas.write(place, figure, 11.5, bold=bold, align="R")
    canvas.underline(row, 1.4 if bold else 0.3)
    return box
