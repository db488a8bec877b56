"""Personal score sheets: four to a page, or two where each round has more to write down."""

from itertools import zip_longest

from bunco.game.rules.house_rules import Rules
from bunco.game.seats.seating import is_ghost
from bunco.paper.canvas import Box, Canvas
from bunco.paper.plan import FirstSeat, Plan
from bunco.words.grammar import listed
from bunco.words.labels import the_table

_SHEETS_DOWN = 2
_MAX_BOXES_ACROSS = 8  # on a quarter of a page
_DIE_WIDTH = 26


def named_sheets(canvas: Canvas, plan: Plan) -> None:
    """Draws a sheet for each guest, in the door list's order, and some blank ones for walk-ins."""
    guests = [(guest, plan.first_seats.get(guest.id)) for guest in plan.guests]
    if plan.only_tables:
        guests = [(guest, seat) for guest, seat in guests if seat and seat.table in plan.only_tables]
    across = _sheets_across(plan.rules)
    spares = across * _SHEETS_DOWN - len(guests) % (across * _SHEETS_DOWN)
    if plan.only_tables:
        spares = 0
    sheets = [(guest.name, seat) for guest, seat in guests] + [("", None)] * spares
    for (name, seat), box in zip(sheets, canvas.cut_outs(across, _SHEETS_DOWN), strict=False):
        _sheet(canvas, box, plan, name, seat)


def blank_sheets(canvas: Canvas, plan: Plan) -> None:
    seats = [] if plan.guests else [seat for id, seat in plan.first_seats.items() if not is_ghost(id)]
    across = _sheets_across(plan.rules)
    sheets = zip_longest(range(max(plan.people, across * _SHEETS_DOWN)), seats)
    for (_, seat), box in zip(sheets, canvas.cut_outs(across, _SHEETS_DOWN), strict=False):
        _sheet(canvas, box, plan, "", seat)


def _has_points(rules: Rules) -> bool:
    return rules.needs_points or not rules.partners


def _sheets_across(rules: Rules) -> int:
    boxes_in_a_round = 1 + _has_points(rules) + rules.target_by_die
    return 1 if boxes_in_a_round > 1 and boxes_in_a_round * rules.sets > _MAX_BOXES_ACROSS else 2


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
    canvas.write(advice, _advice(plan.rules), 9, align="C")
    columns = plan.rules.columns()
    for column, place in zip(columns, totals.columns(len(columns)), strict=True):
        label, blank = place.inset(2).cut_top(15)
        canvas.write(label, column.capitalize(), 10.5, bold=True, align="C")
        canvas.frame(blank, 1.4, 5)


def _advice(rules: Rules) -> str:
    points = f" and your {'' if rules.partners else 'own '}points" if _has_points(rules) else ""
    marks = "a B for each bunco, an M for each mini" if rules.minis_count else "a B for each bunco"
    return f"Write W or L{points}. Add {marks}."


def _where_to_start(seat: FirstSeat | None, tables: int) -> str:
    if seat is None:
        return "Start at table _______"
    start = f"Start at {the_table(seat.table, tables)}"
    return f"{start}, with {listed(seat.partners)}" if seat.partners else start


def _grid(canvas: Canvas, box: Box, rules: Rules) -> None:
    box = _headings(canvas, box, rules)
    for round, row in enumerate(box.rows(len(rules.targets)), start=1):
        die, cells = row.cut_left(_DIE_WIDTH)
        side = min(20, row.height - 3)
        if rules.target_by_die:
            canvas.write(die, str(round), 11, bold=True, align="C")
        else:
            canvas.die(die.cut_left(21)[0].square(side), rules.target(round))
        for cell in cells.columns(rules.sets):
            canvas.frame(cell)
            if _has_points(rules):
                canvas.frame(cell.columns(2)[1], 0.2)
            if rules.target_by_die and cell.width >= 56:
                # Every set has numbers of its own, so each round gets a die to fill in, if there is room.
                canvas.die(cell.inset(2).cut_left(min(side, cell.width / 5))[0], None)


def _headings(canvas: Canvas, box: Box, rules: Rules) -> Box:
    """Returns the rest of the box."""
    sets, box = box.cut_top(15)
    for number, heading in enumerate(sets.cut_left(_DIE_WIDTH)[1].columns(rules.sets), start=1):
        canvas.write(
            heading, f"Set {number}" if heading.width > 36 else str(number), 10, bold=True, align="C"
        )
    if not _has_points(rules):
        return box
    captions, box = box.cut_top(11)
    halves = captions.cut_left(_DIE_WIDTH)[1].columns(2 * rules.sets)
    for caption, half in zip(("W / L", "Points") * rules.sets, halves, strict=True):
        canvas.write(half.inset(1), caption, 8, align="C")
    return box
