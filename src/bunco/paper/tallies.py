"""Each table's tally: a row for each round, and a column for each side."""

from math import ceil

from bunco.game.guests.players import MIN_PLAYERS
from bunco.paper.canvas import Box, Canvas
from bunco.paper.plan import Plan
from bunco.words.labels import side_headings, table_name
from bunco.words.our_rules import who_rings

_MIN_ROWS = 6
_MAX_WIDE_COLUMNS = 5
_TOTAL_WIDTH = 44
_NAME_HEIGHT = 17


def tallies(canvas: Canvas, plan: Plan) -> None:
    rounds = range(1, plan.rules.rounds + 1)
    draw = _for_teams if plan.rules.partners else _for_players
    for table in plan.tables_to_print:
        per_page = ceil(len(rounds) / ceil(len(rounds) / _most_rows(plan, table)))
        for first in range(0, len(rounds), per_page):
            top, box = canvas.page().cut_top(44)
            name, note = top.cut_left(190)
            canvas.write(name, table_name(table, plan.tables), 26, bold=True)
            canvas.write(note, " ".join(who_rings(plan.rules)), 11, align="R")
            draw(canvas, box, plan, table, rounds[first : first + per_page])


def _most_rows(plan: Plan, table: int) -> int:
    """The narrower the columns, the taller the rows must be to hold a round's marks."""
    if plan.rules.partners:
        return 24
    return 12 if _seats(plan, table) <= _MAX_WIDE_COLUMNS else _MIN_ROWS


def _seats(plan: Plan, table: int) -> int:
    return len(plan.sides[table - 1]) if plan.people >= MIN_PLAYERS else plan.rules.table_size


def _for_teams(canvas: Canvas, box: Box, plan: Plan, table: int, rounds: range) -> None:
    names = side_headings(plan.sides[table - 1])
    labels, box = box.cut_left(96)
    headings, box = box.cut_top(24)
    for heading, place in zip(names, headings.columns(len(names)), strict=True):
        canvas.write(place, heading, 14, bold=True, align="C")
        canvas.write(place.cut_right(_TOTAL_WIDTH)[0], "Total", 10, align="C")
    for row in _rows(canvas, labels, box, plan, rounds):
        for side in row.columns(len(names)):
            canvas.frame(side)
            canvas.frame(side.cut_right(_TOTAL_WIDTH)[0])


def _for_players(canvas: Canvas, box: Box, plan: Plan, table: int, rounds: range) -> None:
    """Names go at the top where the same people stay all night, and otherwise in every round."""
    seats = _seats(plan, table)
    people_change = plan.has_movers(table)
    labels, box = box.cut_left(62)
    headings, box = box.cut_top(24 if people_change else 44)
    for seat, place in enumerate(headings.columns(seats), start=1):
        if people_change:
            canvas.write(place, f"Seat {seat}", 13, bold=True, align="C")
        else:
            _blank(canvas, place.cut_top(8)[1], "Name")
    for row in _rows(canvas, labels, box, plan, rounds):
        canvas.underline(row, 1.8)
        for cell in row.columns(seats):
            canvas.frame(cell)
            if people_change:
                _blank(canvas, cell.cut_top(_NAME_HEIGHT)[0], "Name")
            corner = cell.cut_bottom(min(cell.height * 0.36, 28))[0]
            _blank(
                canvas,
                corner.cut_right(cell.width if seats > _MAX_WIDE_COLUMNS else _TOTAL_WIDTH)[0],
                "Total",
            )


def _blank(canvas: Canvas, box: Box, caption: str) -> None:
    canvas.frame(box, 0.3)
    canvas.write(box.inset(1.5).cut_top(7)[0], caption, 6.5)


def _rows(canvas: Canvas, labels: Box, box: Box, plan: Plan, rounds: range) -> list[Box]:
    """Numbers the rounds down `labels`, and returns the row of `box` beside each."""
    canvas.write(Box(labels.x, box.y - 24, labels.width, 24), "Round", 12, bold=True)
    rows = box.rows(max(len(rounds), _MIN_ROWS))[: len(rounds)]
    for round, row in zip(rounds, rows, strict=True):
        label = Box(labels.x, row.y, labels.width, row.height)
        number, die = label.cut_left(label.width * 0.44)
        canvas.write(number, str(round), 14, align="C")
        canvas.die(die.square(min(28, row.height - 7)), plan.rules.target(round))
        if round % len(plan.rules.targets) == 0:
            canvas.underline(label, 2.2)
            canvas.underline(row, 2.2)
    return rows
