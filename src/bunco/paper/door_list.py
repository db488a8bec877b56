"""The door list: who is expected, with boxes to tick as they come and pay."""

from collections import Counter

from bunco.game.guests.players import Player
from bunco.paper.box import Box
from bunco.paper.canvas import Canvas, Page
from bunco.paper.columns import Block, column_width, listing
from bunco.paper.plan import Plan
from bunco.paper.typesetter import LEADING, READABLE
from bunco.words.grammar import count

_SPARE_ROWS = 8  # for walk-ins
_ROW_HEIGHT = 25.5
_TICKS_WIDTH = 64
_TABLE_WIDTH = 36
_TICK_BOX = 15


def door_list(canvas: Canvas, plan: Plan) -> list[Page]:
    has_tables = bool(plan.guests and plan.first_seats)
    name_width = column_width(canvas, 2) - _TICKS_WIDTH - (_TABLE_WIDTH if has_tables else 0)
    party_sizes = Counter(guest.party for guest in plan.guests if guest.party)

    def heading(box: Box) -> None:
        for words, place in zip(("Here", "Paid"), box.cut_left(_TICKS_WIDTH)[0].columns(2), strict=True):
            canvas.write(place, words, READABLE, bold=True)
        if has_tables:
            canvas.write(box, "Table", READABLE, bold=True, align="R")

    def guest_row(guest: Player) -> Block:
        size = party_sizes[guest.party] if guest.party else 1
        party = f"Party of {size}: {guest.party}" if size > 1 else ""
        return _guest_row(canvas, plan, guest, party, name_width)

    blank = Block(_ROW_HEIGHT, lambda row: _ruled_row(canvas, row, here=False, paid=False))
    spares = [blank] * (max(plan.people - len(plan.guests), 0) + _SPARE_ROWS)
    return listing(
        canvas,
        "At the door",
        [*map(guest_row, plan.guests), *spares],
        note=count(len(plan.guests), "guest") if plan.guests else "",
        heading=Block(20, heading),
        filler=blank,
    )


def _guest_row(canvas: Canvas, plan: Plan, guest: Player, party: str, width: float) -> Block:
    name_lines = canvas.paragraph(guest.name, width, READABLE, bold=True)
    party_lines = canvas.paragraph(party, width, READABLE)
    line_height = READABLE * LEADING
    text_height = (len(name_lines) + len(party_lines)) * line_height

    def draw(row: Box) -> None:
        paid = guest.has_paid and plan.pot_cents + plan.charity_cents > 0
        words = _ruled_row(canvas, row, here=guest.id in plan.checked_in, paid=paid)
        text = words.cut_top((row.height - text_height) / 2)[1].cut_top(text_height)[0]
        name, under = text.cut_top(len(name_lines) * line_height)
        canvas.write_lines(name, name_lines, READABLE, bold=True)
        canvas.write_lines(under, party_lines, READABLE)
        if seat := plan.first_seats.get(guest.id):
            canvas.write(words, str(seat.table), 14, bold=True, align="R")

    return Block(max(_ROW_HEIGHT, text_height + 5), draw)


def _ruled_row(canvas: Canvas, row: Box, *, here: bool, paid: bool) -> Box:
    """Returns the room beside the boxes."""
    boxes, words = row.cut_left(_TICKS_WIDTH)
    for place, ticked in zip(boxes.columns(2), (here, paid), strict=True):
        canvas.tick_box(place.cut_right(6)[1].square(_TICK_BOX), ticked=ticked)
    canvas.underline(words, 0.3)
    return words
