"""The sign that stands on each table."""

from functools import partial

from bunco.paper.box import Box
from bunco.paper.canvas import MARGIN, Canvas, Page, QrCode, qr_code
from bunco.paper.key_to_scoring import KeyToScoring
from bunco.paper.plan import Plan
from bunco.paper.typesetter import READABLE
from bunco.words.labels import next_step, pod_name, table_name

_QR_COLUMN_WIDTH = 144
_MOVES_HEIGHT = 58
_STAR_WIDTH = 44


def tent_cards(canvas: Canvas, plan: Plan) -> list[Page]:
    """A page for each table. Folded across the middle, it stands and reads from both sides."""
    key = KeyToScoring(plan.rules)

    def draw(table: int) -> None:
        page = canvas.whole_page()
        front = page.rows(2)[1]
        code = qr_code(plan.table_links[table]) if plan.table_links else None
        canvas.dashes(0, front.y, page.width, front.y)
        _face(canvas, front.inset(MARGIN - 4), plan, table, key, code)
        with canvas.pdf.rotation(180, page.width / 2, front.y):
            _face(canvas, front.inset(MARGIN - 4), plan, table, key, code)

    return [partial(draw, table) for table in plan.tables_to_print]


def _face(canvas: Canvas, box: Box, plan: Plan, table: int, key: KeyToScoring, code: QrCode | None) -> None:
    canvas.frame(box, 2.5, 14)
    foot, box = box.inset(12).cut_bottom(key.height + 4)
    canvas.underline(box)
    if code:
        corner, box = box.cut_right(_QR_COLUMN_WIDTH)
        box = box.cut_right(8)[1]
        caption, square = corner.cut_bottom(28)
        canvas.qr(square.inset(8), code)
        canvas.write(caption.cut_top(16)[0], "Scan to keep score here", READABLE, align="C")

    strip, box = box.cut_bottom(_MOVES_HEIGHT)
    _title(canvas, box, plan, table)
    moves = plan.moves[table - 1]
    for move, place in zip(moves, strip.columns(len(moves)), strict=True):
        label, words = place.inset(4).cut_top(18)
        canvas.write(label, move.who, 14, align="C")
        step = next_step(table, move.to, plan.tables)
        canvas.write(words, step, 21 if len(moves) < 3 else 16, bold=True, align="C")
    key.draw(canvas, foot.cut_top(4)[1])


def _title(canvas: Canvas, box: Box, plan: Plan, table: int) -> None:
    notes = (pod_name(table, plan.tables, plan.rules), _when_to_move(plan, table))
    note = " · ".join(filter(None, notes))
    sponsor = plan.sponsors.get(table, "")
    under, box = box.cut_bottom(18 if note else 0)
    thanks, title = box.cut_bottom(
        max(32, canvas.least_height(sponsor, box.width, bold=True)) if sponsor else 0
    )
    if table == 1:
        left, title = title.cut_left(_STAR_WIDTH)
        right, title = title.cut_right(_STAR_WIDTH)
        canvas.star(left.inset(4))
        canvas.star(right.inset(4))
    name = table_name(table, plan.tables)
    one_line = READABLE * title.width / canvas.least_width(name, bold=True)
    canvas.write(title, name, min(64, one_line), bold=True, align="C")
    canvas.write(thanks, sponsor, 22, bold=True, align="C")
    canvas.write(under, note, 14, align="C")


def _when_to_move(plan: Plan, table: int) -> str:
    every = plan.rules.move_every
    return f"Change tables only after every {every} rounds" if every > 1 and plan.has_movers(table) else ""
