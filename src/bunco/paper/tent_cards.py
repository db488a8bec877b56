"""The sign that stands on each table."""

from bunco.paper.canvas import MARGIN, Box, Canvas
from bunco.paper.plan import Plan
from bunco.paper.rules_page import key_rows
from bunco.words.labels import next_step, pod_name, table_name
from bunco.words.our_rules import scoring_key

_USUAL_KEY_ROWS = 6


def tent_cards(canvas: Canvas, plan: Plan) -> None:
    """Draws a page for each table. Folded across the middle, it stands and reads from both sides."""
    for table in plan.tables_to_print:
        page = canvas.whole_page()
        front = page.rows(2)[1]
        canvas.dashes(0, front.y, page.width, front.y)
        _face(canvas, front.inset(MARGIN - 4), plan, table)
        with canvas.pdf.rotation(180, page.width / 2, front.y):
            _face(canvas, front.inset(MARGIN - 4), plan, table)


def _face(canvas: Canvas, box: Box, plan: Plan, table: int) -> None:
    canvas.frame(box, 2.5, 14)
    has_a_long_key = len(scoring_key(plan.rules)) > _USUAL_KEY_ROWS
    title, box = box.inset(14).cut_top(42 if has_a_long_key else 62)
    under, box = box.cut_top(16)
    canvas.write(title, table_name(table, plan.tables), 58, bold=True, align="C")
    lines = (pod_name(table, plan.tables, plan.rules), _when_to_move(plan, table))
    canvas.write(under, " · ".join(filter(None, lines)), 14, align="C")
    if table == 1:
        canvas.star(title.cut_left(56)[0].inset(4))
        canvas.star(title.cut_right(56)[0].inset(4))

    strip, box = box.cut_top(58)
    moves = plan.moves[table - 1]
    for move, place in zip(moves, strip.columns(len(moves)), strict=True):
        label, words = place.inset(4).cut_top(18)
        canvas.write(label, move.who, 14, align="C")
        canvas.write(
            words, next_step(table, move.to, plan.tables), 21 if len(moves) < 3 else 16, bold=True, align="C"
        )
    canvas.underline(strip)

    box = box.cut_top(10)[1]
    if plan.table_links:
        corner, box = box.cut_right(160)
        caption, code = corner.cut_bottom(16)
        canvas.qr(code.inset(12), plan.table_links[table])
        canvas.write(caption, "Scan to keep score here", 11, align="C")
    key_rows(canvas, box, plan.rules, 11.5)


def _when_to_move(plan: Plan, table: int) -> str:
    every = plan.rules.move_every
    return f"Change tables only after every {every} rounds" if every > 1 and plan.has_movers(table) else ""
