"""The results: the accounts, the prizes, then everyone's totals."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from bunco.paper.box import Box
from bunco.paper.canvas import Align, Canvas, Size
from bunco.words.accounts import Item, Statement, signed
from bunco.words.grammar import listed, money
from bunco.words.results import Results, Won

_ROW_HEIGHT = 23
_FIGURE_WIDTH = 58
_PRIZE_WIDTH = 150
_NOTE_WIDTH = 130
_AMOUNT_WIDTH = 78
_LINE_HEIGHT = 17


def results_pdf(results: Results, size: Size) -> bytes:
    canvas = Canvas(size, "Bunco results")
    title, box = canvas.page().inset(8).cut_top(44)
    canvas.write(title, "Bunco night", 32, bold=True, align="C")
    canvas.dice(title.cut_left(96)[0], (6, 6, 6))
    canvas.star(title.cut_right(44)[0].inset(4))
    box = box.cut_top(6)[1]
    for sentence in (results.headline, results.money):
        box = _paragraph(canvas, box, sentence, 13, "C").cut_top(4)[1]
    if results.statement:
        box = _accounts(canvas, box, results.statement)

    for prize, winners in groupby(results.won, key=lambda won: won.prize):
        box = _prize(canvas, box, prize, winners)

    box = box.cut_top(18)[1]
    for number, standing in enumerate(results.standings):
        if number == 0 or box.height < 2 * _ROW_HEIGHT:
            box = _row(canvas, _with_room(canvas, box, 4 * _ROW_HEIGHT), "Player", results.columns, bold=True)
        box = _row(canvas, box, standing.name, [f"{total:,}" for total in standing.totals], bold=False)
    if absent := results.paid_without_playing:
        _paragraph(canvas, box.cut_top(12)[1], f"Paid, and did not play: {listed(absent)}.", 12)
    return canvas.finish()


def _accounts(canvas: Canvas, box: Box, statement: Statement) -> Box:
    takings, *outgoings = statement.subtotals
    for subtotal in (takings, *(replace(one, label=f"Less {one.label.lower()}") for one in outgoings)):
        box = _amount(canvas, box, subtotal, 14, bold=True)
        for item in subtotal.items:
            box = _amount(canvas, box, item, 12, bold=False)
    box = _amount(canvas, box, statement.total, 20, bold=True).cut_top(4)[1]
    return _paragraph(canvas, box, " ".join(statement.notes), 12).cut_top(16)[1]


def _amount(canvas: Canvas, box: Box, item: Item, size: int, *, bold: bool) -> Box:
    """An item is set in from both sides, so that the bold amounts at the edge are the ones to add up."""
    left, right, amount_width = (0, 0, 180) if bold else (18, 70, 96)
    lines = canvas.paragraph(item.label, box.width - left - right - amount_width, size, bold)
    height = len(lines) * (size + 4) + 7
    row, box = _with_room(canvas, box, height).cut_top(height)
    amount, label = row.cut_left(left)[1].cut_right(right)[1].cut_right(amount_width)
    canvas.write_lines(label, lines, size, bold=bold)
    canvas.write(amount, signed(item.cents), size, bold=bold, align="R")
    canvas.underline(row, 1.4 if size > 14 else 0.3)
    return box


def _prize(canvas: Canvas, box: Box, name: str, winners: Iterable[Won]) -> Box:
    """A name that is too long to stand beside each winner goes above them, across the page."""
    name_lines = canvas.paragraph(name, _PRIZE_WIDTH - 6, 13)
    if len(name_lines) > 2:
        height = _LINE_HEIGHT * len(canvas.paragraph(name, box.width, 13))
        box = _paragraph(canvas, _with_room(canvas, box, 6 + height + 30).cut_top(6)[1], name, 13)
        name_lines = []
    winner_width = box.width - _PRIZE_WIDTH - _NOTE_WIDTH - _AMOUNT_WIDTH - 6
    last_note = ""
    for won in winners:
        winner_lines = canvas.paragraph(won.winner, winner_width, 14, bold=True)
        note_lines = (
            [] if won.note == last_note and not won.times else canvas.paragraph(won.note, _NOTE_WIDTH, 12)
        )
        last_note = won.note
        height = _LINE_HEIGHT * max(len(name_lines), len(winner_lines), len(note_lines)) + 11
        row, box = _with_room(canvas, box, height).cut_top(height)
        prize, rest = row.cut_left(_PRIZE_WIDTH)
        amount, rest = rest.cut_right(_AMOUNT_WIDTH)
        note, winner = rest.cut_right(_NOTE_WIDTH)
        canvas.write_lines(prize, name_lines, 13)
        canvas.write_lines(winner, winner_lines, 14, bold=True)
        canvas.write_lines(note, note_lines, 12)
        canvas.write(amount, money(won.cents) if won.cents else "", 14, bold=True, align="R")
        canvas.underline(row, 0.3)
    return box


def _paragraph(canvas: Canvas, box: Box, text: str, size: float, align: Align = "L") -> Box:
    for line in canvas.paragraph(text, box.width, size):
        place, box = _with_room(canvas, box, _LINE_HEIGHT).cut_top(_LINE_HEIGHT)
        canvas.write(place, line, size, align=align)
    return box


def _with_room(canvas: Canvas, box: Box, height: float) -> Box:
    return box if box.height >= height else canvas.page().inset(8)


def _row(canvas: Canvas, box: Box, name: str, figures: list[str], *, bold: bool) -> Box:
    lines = canvas.paragraph(name, box.width - _FIGURE_WIDTH * len(figures), 12)
    height = _ROW_HEIGHT + 16 * (len(lines) - 1)
    row, box = _with_room(canvas, box, height).cut_top(height)
    columns, label = row.cut_right(_FIGURE_WIDTH * len(figures))
    canvas.write_lines(label, lines, 12, bold=bold)
    for figure, place in zip(figures, columns.columns(len(figures)), strict=True):
        canvas.write(place, figure, 12, bold=bold, align="R")
    canvas.underline(row, 1.4 if bold else 0.3)
    return box
