"""The seating plan, for an easel by the door: by name, to find one's table, and by table."""

from collections.abc import Sequence

from bunco.paper.box import Box
from bunco.paper.canvas import Canvas, Page
from bunco.paper.columns import Block, column_width, listing
from bunco.paper.plan import Plan
from bunco.paper.typesetter import LEADING
from bunco.words.labels import table_name

_NAME_SIZE = 15
_HEADING_SIZE = 18
_NUMBER_WIDTH = 44
_GAP = 7


def seating_plan(canvas: Canvas, plan: Plan) -> list[Page]:
    table_of = {id: table for table, seats in enumerate(plan.opening_seats, start=1) for id in seats}
    seated = [(guest.name, table_of[guest.id]) for guest in plan.guests if guest.id in table_of]
    names_at: dict[int, list[str]] = {table: [] for table in range(1, len(plan.opening_seats) + 1)}
    for name, table in seated:
        names_at[table].append(name)

    def heading(box: Box) -> None:
        canvas.write(box, "Name", 12, bold=True)
        canvas.write(box, "Table", 12, bold=True, align="R")
        canvas.underline(box, 1.4)

    by_name = (_name_row(canvas, name, table) for name, table in seated)
    by_table = (_table_block(canvas, plan, table, names) for table, names in names_at.items())
    return [
        *listing(canvas, "Find your table", by_name, heading=Block(20, heading)),
        *listing(canvas, "Who sits where", by_table),
    ]


def _name_row(canvas: Canvas, name: str, table: int) -> Block:
    lines = canvas.paragraph(name, column_width(canvas, 2) - _NUMBER_WIDTH, _NAME_SIZE)

    def draw(row: Box) -> None:
        number, words = row.cut_right(_NUMBER_WIDTH)
        canvas.write_lines(words, lines, _NAME_SIZE)
        canvas.write(number, str(table), _HEADING_SIZE, bold=True, align="R")
        canvas.underline(row, 0.3)

    return Block(len(lines) * _NAME_SIZE * LEADING + _GAP, draw)


def _table_block(canvas: Canvas, plan: Plan, table: int, names: Sequence[str]) -> Block:
    width = column_width(canvas, 2)
    sponsor = canvas.paragraph(plan.sponsors.get(table, ""), width, _NAME_SIZE, bold=True)
    people = [line for name in names for line in canvas.paragraph(name, width, _NAME_SIZE)]
    line_height = _NAME_SIZE * LEADING
    title_height = _HEADING_SIZE * LEADING + _GAP

    def draw(box: Box) -> None:
        title, box = box.cut_top(title_height)
        canvas.write(title, table_name(table, len(plan.opening_seats)), _HEADING_SIZE, bold=True)
        canvas.underline(title, 1.4)
        thanks, box = box.cut_top(_GAP / 2)[1].cut_top(len(sponsor) * line_height)
        canvas.write_lines(thanks, sponsor, _NAME_SIZE, bold=True)
        canvas.write_lines(box.cut_top(len(people) * line_height)[0], people, _NAME_SIZE)

    return Block(title_height + (len(sponsor) + len(people)) * line_height + 2 * _GAP, draw)
