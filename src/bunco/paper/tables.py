"""What lies on each table: its tally, and its tent card."""

from math import ceil

from bunco.game.seats.ladder import destinations, pod_of
from bunco.paper.canvas import MARGIN, Box, Canvas
from bunco.paper.plan import Plan
from bunco.paper.rules_page import key_rows
from bunco.words.labels import next_step, pod_name, side_headings, table_name
from bunco.words.our_rules import who_rings

_MAX_ROUNDS_PER_PAGE = 24


def tallies(canvas: Canvas, plan: Plan) -> None:
    rounds = range(1, plan.rules.rounds + 1)
    per_page = ceil(len(rounds) / ceil(len(rounds) / _MAX_ROUNDS_PER_PAGE))
    for table in range(1, plan.tables + 1):
        for first in range(0, len(rounds), per_page):
            _tally(canvas, plan, table, rounds[first : first + per_page])


def _tally(canvas: Canvas, plan: Plan, table: int, rounds: range) -> None:
    top, box = canvas.page().cut_top(44)
    name, note = top.cut_left(220)
    canvas.write(name, table_name(table, plan.tables), 26, bold=True)
    canvas.write(note, " ".join(who_rings(plan.rules)), 11, align="R")
    headings, box = box.cut_top(24)
    names = side_headings(plan.sides[table - 1])
    labels, sides = headings.cut_left(96)
    canvas.write(labels, "Round", 12, bold=True)
    for heading, place in zip(names, sides.columns(len(names)), strict=True):
        canvas.write(place, heading, 14, bold=True, align="C")
        canvas.write(place.cut_right(44)[0], "Total", 10, align="C")
    for round, row in zip(rounds, box.rows(max(len(rounds), 6)), strict=False):
        label, sides = row.cut_left(96)
        number, die = label.cut_left(44)
        canvas.write(number, str(round), 14, align="C")
        canvas.die(die.square(min(30, row.height - 7)), plan.rules.target(round))
        for side in sides.columns(len(names)):
            canvas.frame(side)
            canvas.frame(side.cut_right(44)[0])
        if round % len(plan.rules.targets) == 0:
            canvas.underline(row, 2.2)


def tent_cards(canvas: Canvas, plan: Plan) -> None:
    """Draws a page for each table. Folded across the middle, it stands and reads from both sides."""
    for table in range(1, plan.tables + 1):
        page = canvas.whole_page()
        front = page.rows(2)[1]
        canvas.dashes(0, front.y, page.width, front.y)
        _face(canvas, front.inset(MARGIN - 4), plan, table)
        with canvas.pdf.rotation(180, page.width / 2, front.y):
            _face(canvas, front.inset(MARGIN - 4), plan, table)


def _face(canvas: Canvas, box: Box, plan: Plan, table: int) -> None:
    canvas.frame(box, 2.5, 14)
    top, box = box.inset(14).cut_top(78)
    pod = pod_name(table, plan.tables, plan.rules)
    title, under = top.cut_top(62)
    canvas.write(title, table_name(table, plan.tables), 58, bold=True, align="C")
    canvas.write(under, pod, 14, align="C")
    if table == 1:
        canvas.star(title.cut_left(56)[0].inset(4))
        canvas.star(title.cut_right(56)[0].inset(4))

    moves, box = box.cut_top(58)
    goes_to = destinations(table, pod_of(table, plan.tables, plan.rules), plan.rules.rotation)
    for who, to, place in zip(("Winners", "Losers"), goes_to, moves.columns(2), strict=True):
        label, words = place.inset(4).cut_top(18)
        canvas.write(label, who, 14, align="C")
        canvas.write(words, next_step(table, to, plan.tables), 21, bold=True, align="C")
    canvas.underline(moves)

    box = box.cut_top(10)[1]
    if plan.table_links:
        corner, box = box.cut_right(160)
        caption, code = corner.cut_bottom(16)
        canvas.qr(code.inset(12), plan.table_links[table - 1])
        canvas.write(caption, "Scan to keep score here", 11, align="C")
    key_rows(canvas, box, plan.rules, 11.5)
