"""Each table's tally: a row for each round, and a column for each side."""

from functools import partial
from math import ceil

from bunco.game.guests.players import MIN_PLAYERS
from bunco.paper.box import Box
from bunco.paper.canvas import Canvas, Page
from bunco.paper.plan import Plan
from bunco.paper.typesetter import READABLE
from bunco.words.labels import side_headings, table_name
from bunco.words.our_rules import who_rings

_MIN_ROWS = 6
_MAX_WIDE_COLUMNS = 5
_TITLE_WIDTH = 200
_HEADING_HEIGHT = 24
_TOTAL_WIDTH = 44
_CAPTION_WIDTH = 40
_LINE_HEIGHT = 17


def tallies(canvas: Canvas, plan: Plan) -> list[Page]:
    bell = " ".join(who_rings(plan.rules))
    bell_height = canvas.least_height(bell, canvas.within_margins.width - _TITLE_WIDTH)
    draw_rounds = _for_teams if plan.rules.partners else _for_players

    def draw(table: int, rounds: range) -> None:
        top, box = canvas.page().cut_top(max(44, bell_height))
        name, note = top.cut_left(_TITLE_WIDTH)
        canvas.write(name.cut_right(10)[1], table_name(table, plan.tables), 26, bold=True)
        canvas.write(note, bell, READABLE, align="R")
        draw_rounds(canvas, box, plan, table, rounds)

    return [partial(draw, table, rounds) for table in plan.tables_to_print for rounds in _pages(plan, table)]


def _pages(plan: Plan, table: int) -> list[range]:
    """The rounds on each page."""
    rounds = range(1, plan.rules.rounds + 1)
    per_page = ceil(len(rounds) / ceil(len(rounds) / _most_rows(plan, table)))
    return [rounds[first : first + per_page] for first in range(0, len(rounds), per_page)]


def _most_rows(plan: Plan, table: int) -> int:
    """The narrower the columns, the taller the rows must be to hold a round's marks."""
    if plan.rules.partners:
        return 24
    return 12 if _seats(plan, table) <= _MAX_WIDE_COLUMNS else _MIN_ROWS


def _seats(plan: Plan, table: int) -> int:
    return len(plan.sides[table - 1]) if plan.people >= MIN_PLAYERS else plan.rules.table_size


def _for_teams(canvas: Canvas, box: Box, plan: Plan, table: int, rounds: range) -> None:
    names = side_headings(plan.sides[table - 1])
    headings, box = box.cut_top(_HEADING_HEIGHT)
    canvas.write(headings, "Round", READABLE, bold=True)
    cells = _numbered_rows(canvas, box, 96, plan, rounds)
    canvas.grid(cells, len(names), len(rounds))
    for name, side in zip(names, cells.columns(len(names)), strict=True):
        heading = side._replace(y=headings.y, height=headings.height)
        canvas.write(heading, name, 14, bold=True, align="C")
        canvas.write(heading.cut_right(_TOTAL_WIDTH)[0], "Total", READABLE, align="C")
        canvas.left_edge(side.cut_right(_TOTAL_WIDTH)[0])


def _for_players(canvas: Canvas, box: Box, plan: Plan, table: int, rounds: range) -> None:
    """Names go at the top where the same people stay all night, and otherwise in every round."""
    seats = _seats(plan, table)
    people_change = plan.has_movers(table)
    headings, box = box.cut_top(_HEADING_HEIGHT if people_change else 44)
    canvas.write(headings.cut_bottom(_HEADING_HEIGHT)[0], "Round", READABLE, bold=True)
    captions, cells = _numbered_rows(canvas, box, 58, plan, rounds).cut_left(_CAPTION_WIDTH)
    canvas.grid(cells, seats, len(rounds))

    headings = headings.cut_right(cells.width)[0]
    if people_change:
        for seat, place in enumerate(headings.columns(seats), start=1):
            canvas.write(place, f"Seat {seat}", 13, bold=True, align="C")
    else:
        names = headings.cut_top(8)[1]
        canvas.grid(names, seats, 1)
        _caption(canvas, names, "Name")
    line_height = max(_LINE_HEIGHT, min(cells.height / len(rounds) / 4, 28))
    for caption, row in zip(captions.rows(len(rounds)), cells.rows(len(rounds)), strict=True):
        if people_change:
            names = row.cut_top(line_height)[0]
            _caption(canvas, names, "Name")
            canvas.underline(names, 0.3)
        totals, marks = row.cut_bottom(line_height)
        _caption(canvas, totals, "Total")
        canvas.underline(marks, 0.3)
        canvas.underline(caption._replace(width=caption.width + row.width), 1.8)


def _caption(canvas: Canvas, line: Box, words: str) -> None:
    """Writes to the left of a line of cells."""
    canvas.write(
        line._replace(x=line.x - _CAPTION_WIDTH, width=_CAPTION_WIDTH - 4), words, READABLE, align="R"
    )


def _numbered_rows(canvas: Canvas, box: Box, label_width: float, plan: Plan, rounds: range) -> Box:
    """Numbers the rounds down the left of the box, and returns the room beside them."""
    box = box.cut_top(box.height * len(rounds) / max(len(rounds), _MIN_ROWS))[0]
    for round, row in zip(rounds, box.rows(len(rounds)), strict=True):
        number, die = row.cut_left(label_width)[0].cut_left(label_width * 0.44)
        canvas.write(number, str(round), 14, align="C")
        canvas.die(die.square(min(28, row.height - 6)), plan.rules.target(round))
        if round % len(plan.rules.targets) == 0:
            canvas.underline(row, 2.2)
    return box.cut_left(label_width)[1]
