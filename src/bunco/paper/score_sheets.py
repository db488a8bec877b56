"""Personal score sheets: four to a page, or fewer where there is more to write down."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bunco.game.rules.house_rules import Rules
from bunco.game.seats.seating import is_ghost
from bunco.paper.box import Box
from bunco.paper.canvas import Canvas, Page
from bunco.paper.plan import FirstSeat, Plan
from bunco.paper.typesetter import READABLE
from bunco.words.grammar import listed
from bunco.words.labels import the_table

_LAYOUTS = ((2, 2), (1, 2), (1, 1))  # sheets across and down a page
_MAX_BOXES_ACROSS = 8  # on a quarter of a page
_DIE_WIDTH = 26
_TITLE_HEIGHT = 26
_NAME_HEIGHT = 30
_LINE_HEIGHT = 15
_TOTALS_HEIGHT = 46
_MIN_ROUND_HEIGHT = 14
_GAP = 6


class _Sheet(NamedTuple):
    name: str = ""
    seat: FirstSeat | None = None


def named_sheets(canvas: Canvas, plan: Plan) -> list[Page]:
    """A sheet for each guest, in the door list's order, and some blank ones for walk-ins."""
    sheets = [_Sheet(guest.name, plan.first_seats.get(guest.id)) for guest in plan.guests]
    if plan.only_tables:
        chosen = set(plan.only_tables)
        sheets = [sheet for sheet in sheets if sheet.seat and sheet.seat.table in chosen]
    form = _form_for(canvas, plan, sheets)
    if not plan.only_tables:
        sheets += [_Sheet()] * (form.per_page - len(sheets) % form.per_page)
    return form.pages(sheets)


def blank_sheets(canvas: Canvas, plan: Plan) -> list[Page]:
    seats = {} if plan.guests else plan.first_seats
    sheets = [_Sheet("", seat) for id, seat in seats.items() if not is_ghost(id)]
    form = _form_for(canvas, plan, sheets)
    return form.pages(sheets + [_Sheet()] * (max(plan.people, form.per_page) - len(sheets)))


def _form_for(canvas: Canvas, plan: Plan, sheets: Sequence[_Sheet]) -> "_Form":
    """The smallest on which every sheet is readable."""
    *smaller, largest = (_Form(canvas, plan, across, down) for across, down in _LAYOUTS)
    return next((form for form in smaller if form.has_room_for([_Sheet(), *sheets])), largest)


class _Form:
    """What all of a kit's sheets share, at one size."""

    def __init__(self, canvas: Canvas, plan: Plan, across: int, down: int) -> None:
        self._canvas = canvas
        self._plan = plan
        self._rules = rules = plan.rules
        self._across = across
        self._down = down
        self.per_page = across * down
        self._room = room = canvas.cut_out(across, down)
        self._has_points = rules.needs_points or not rules.partners
        self._set_width = (room.width - _DIE_WIDTH) / rules.sets
        self._advice = _advice(rules, has_points=self._has_points)
        self._advice_height = canvas.least_height(self._advice, room.width) + _GAP
        self._captions = self._captions_that_fit() if self._has_points else ()
        self._totals = self._rows_of_totals()

    def pages(self, sheets: Sequence[_Sheet]) -> list[Page]:
        return self._canvas.cut_outs(self._across, self._down, sheets, self._draw)

    def has_room_for(self, sheets: Sequence[_Sheet]) -> bool:
        rules = self._rules
        boxes_in_a_round = 1 + self._has_points + rules.target_by_die
        if self._across > 1 and boxes_in_a_round > 1 and boxes_in_a_round * rules.sets > _MAX_BOXES_ACROSS:
            return False
        headings = _LINE_HEIGHT * (2 if self._captions else 1)
        grid = headings + len(rules.targets) * _MIN_ROUND_HEIGHT
        foot = self._advice_height + len(self._totals) * _TOTALS_HEIGHT
        left = self._room.height - _TITLE_HEIGHT - grid - foot
        return all(self._name_height(sheet) + self._start_height(sheet) <= left for sheet in sheets)

    def _captions_that_fit(self) -> Sequence[str]:
        """With many sets there is room for none, and the advice underneath has to do."""
        for captions in (("W / L", "Points"), ("W/L", "Pts")):
            if max(map(self._canvas.least_width, captions)) + 2 <= self._set_width / 2:
                return captions
        return ()

    def _rows_of_totals(self) -> list[list[str]]:
        labels = [column.capitalize() for column in self._rules.columns()]
        widest = max(self._canvas.least_width(label, bold=True) for label in labels) + 4
        in_a_row = ceil(len(labels) / ceil(len(labels) / (self._room.width // widest)))
        return [labels[first : first + in_a_row] for first in range(0, len(labels), in_a_row)]

    def _name_height(self, sheet: _Sheet) -> float:
        return max(_NAME_HEIGHT, self._canvas.least_height(sheet.name, self._room.width, bold=True) + 2)

    def _start_height(self, sheet: _Sheet) -> float:
        return self._canvas.least_height(self._where_to_start(sheet.seat), self._room.width) + _GAP

    def _where_to_start(self, seat: FirstSeat | None) -> str:
        if seat is None:
            return "Start at table _______"
        start = f"Start at {the_table(seat.table, self._plan.tables)}"
        return f"{start}, with {listed(seat.partners)}" if seat.partners else start

    def _draw(self, box: Box, sheet: _Sheet) -> None:
        canvas = self._canvas
        top, box = box.cut_top(_TITLE_HEIGHT)
        logo, top = top.cut_left(60)
        canvas.dice(logo, self._rules.targets[-1:] * 3)
        canvas.write(top.cut_left(8)[1], "Bunco", 22, bold=True)
        if sheet.seat and sheet.seat.table == 1:
            canvas.star(top.cut_right(_TITLE_HEIGHT)[0])

        line, box = box.cut_top(self._name_height(sheet))
        if sheet.name:
            canvas.write(line, sheet.name, 17, bold=True)
        else:
            canvas.write(line.cut_bottom(_LINE_HEIGHT)[0], "Name", READABLE)
        canvas.underline(line)
        start, box = box.cut_top(self._start_height(sheet))
        canvas.write(start, self._where_to_start(sheet.seat), READABLE)

        totals, box = box.cut_bottom(len(self._totals) * _TOTALS_HEIGHT)
        advice, box = box.cut_bottom(self._advice_height)
        self._grid(self._headings(box))
        canvas.write(advice, self._advice, READABLE, align="C")
        for labels, row in zip(self._totals, totals.rows(len(self._totals)), strict=True):
            for label, place in zip(labels, row.columns(len(self._totals[0])), strict=False):
                words, blank = place.inset(2).cut_top(_LINE_HEIGHT)
                canvas.write(words, label, READABLE, bold=True, align="C")
                canvas.frame(blank, 1.4)

    def _headings(self, box: Box) -> Box:
        """Returns the rest of the box."""
        sets, box = box.cut_top(_LINE_HEIGHT)
        word = "Set " if self._set_width > 38 else ""
        for number, heading in enumerate(sets.cut_left(_DIE_WIDTH)[1].columns(self._rules.sets), start=1):
            self._canvas.write(heading, f"{word}{number}", READABLE, bold=True, align="C")
        if self._captions:
            captions, box = box.cut_top(_LINE_HEIGHT)
            for number, half in enumerate(captions.cut_left(_DIE_WIDTH)[1].columns(2 * self._rules.sets)):
                self._canvas.write(half, self._captions[number % 2], READABLE, align="C")
        return box

    def _grid(self, box: Box) -> None:
        canvas = self._canvas
        rules = self._rules
        dice, cells = box.cut_left(_DIE_WIDTH)
        rounds = len(rules.targets)
        side = min(21, box.height / rounds - 2)
        canvas.grid(cells, rules.sets, rounds)
        if self._has_points:
            for points in cells.columns(2 * rules.sets)[1::2]:
                canvas.left_edge(points, 0.2)
        for round, die in enumerate(dice.cut_left(21)[0].rows(rounds), start=1):
            if rules.target_by_die:
                canvas.write(die, str(round), READABLE, bold=True, align="C")
            else:
                canvas.die(die.square(side), rules.target(round))
        if rules.target_by_die and self._set_width >= 56:
            # Every set has numbers of its own, so each round gets a die to fill in, if there is room.
            side = max(READABLE, min(side, self._set_width / 5))
            for row in cells.rows(rounds):
                for cell in row.columns(rules.sets):
                    canvas.die(cell.cut_left(side + 4)[0].square(side), None)


def _advice(rules: Rules, *, has_points: bool) -> str:
    points = f" and your {'' if rules.partners else 'own '}points" if has_points else ""
    marks = "a B for each bunco, an M for each mini" if rules.minis_count else "a B for each bunco"
    return f"Write W or L{points}. Add {marks}."
