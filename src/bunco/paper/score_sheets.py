"""Personal score sheets, four to a page."""

from itertools import zip_longest

from bunco.game.rules.house_rules import Rules
from bunco.paper.canvas import Box, Canvas
from bunco.paper.plan import FirstSeat, Plan
from bunco.words.grammar import alphabetical, listed
from bunco.words.labels import the_table

_SHEETS_PER_PAGE = 4


def named_sheets(canvas: Canvas, plan: Plan) -> None:
    """Draws a sheet for each guest, in the door list's order, and some blank ones for walk-ins."""
    guests = sorted(zip_longest(plan.guests, plan.first_seats), key=lambda pair: alphabetical(pair[0].name))
    spares = _SHEETS_PER_PAGE - len(guests) % _SHEETS_PER_PAGE
    sheets = [(guest.name, seat) for guest, seat in guests] + [("", None)] * spares
    for (name, seat), box in zip(sheets, canvas.cut_outs(2, 2), strict=False):
        _sheet(canvas, box, plan, name, seat)


def blank_sheets(canvas: Canvas, plan: Plan) -> None:
    seats = [] if plan.guests else plan.first_seats
    sheets = zip_longest(range(max(plan.people, _SHEETS_PER_PAGE)), seats)
    for (_, seat), box in zip(sheets, canvas.cut_outs(2, 2), strict=False):
        _sheet(canvas, box, plan, "", seat)


def _sheet(canvas: Canvas, box: Box, plan: Plan, name: str, seat: FirstSeat | None) -> None:
    top, box = box.cut_top(28)
    logo, top = top.cut_left(60)
    canvas.dice(logo, plan.rules.targets[-1:] * 3)
    canvas.write(top.cut_left(8)[1], "Bunco", 22, bold=True)
    if seat and seat.table == 1:
        canvas.star(top.cut_right(28)[0])

    line, box = box.cut_top(32)
    if name:
        canvas.write(line, name, 17, bold=True)
    else:
        canvas.write(line.cut_bottom(14)[0], "Name", 10)
    canvas.underline(line)
    start, box = box.cut_top(24)
    canvas.write(start, _where_to_start(seat, plan.tables), 10.5)

    totals, box = box.cut_bottom(52)
    advice, box = box.cut_bottom(20)
    _grid(canvas, box, plan.rules)
    points = " and your points" if plan.rules.needs_points else ""
    canvas.write(advice, f"Write W or L{points}. Add a B for each bunco.", 9, align="C")
    columns = plan.rules.columns()
    for column, place in zip(columns, totals.columns(len(columns)), strict=True):
        label, blank = place.inset(2).cut_top(15)
        canvas.write(label, column.capitalize(), 10.5, bold=True, align="C")
        canvas.frame(blank, 1.4, 5)


def _where_to_start(seat: FirstSeat | None, tables: int) -> str:
    if seat is None:
        return "Start at table _______"
    start = f"Start at {the_table(seat.table, tables)}"
    return f"{start}, with {listed(seat.partners)}" if seat.partners else start


def _grid(canvas: Canvas, box: Box, rules: Rules) -> None:
    headings, box = box.cut_top(15)
    for number, heading in enumerate(headings.cut_left(26)[1].columns(rules.sets), start=1):
        canvas.write(heading, f"Set {number}" if rules.sets <= 6 else str(number), 10, bold=True, align="C")
    for target, row in zip(rules.targets, box.rows(len(rules.targets)), strict=True):
        die, cells = row.cut_left(26)
        canvas.die(die.cut_left(21)[0].square(min(20, row.height - 3)), target)
        for cell in cells.columns(rules.sets):
            canvas.frame(cell)
