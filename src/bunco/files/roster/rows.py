"""Reading a table's rows, once it is known what each column is for."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from bunco.files.roster import vocabulary
from bunco.files.roster.models import Line, Roster, Rows
from bunco.text import shown, tidy

_MAX_TICKETS = 100
_NOT_A_SEAT = r"(?i)donat|raffle|parking|shirt|drink|wine|bottle|basket|dessert|snack"


@dataclass(frozen=True)
class Layout:
    """Columns by index. A row may name several `people`, each in one column or two."""

    people: list[list[int]]
    buyer: list[int]
    count: int | None
    count_includes_her: bool
    answers: Mapping[int, vocabulary.Role | None]
    others: Mapping[int, vocabulary.Role | None]
    headings: Mapping[int, str]
    reads_remarks: bool
    """Whether a refund counts wherever in the row it is mentioned."""


def lines_of_rows(body: Rows, first_number: int, layout: Layout, roster: Roster) -> list[Line]:
    rows = [
        _Row(number, cells, layout, roster) for number, cells in enumerate(body, first_number) if any(cells)
    ]
    # Count each order's rows: some exports have a row per ticket, each with the order's whole quantity.
    rows_per_order = Counter((row.order, row.cell(layout.count)) for row in rows if row.order)
    totals = [row.number for row in rows[1:] if vocabulary.is_total(row.first_cell)]
    lines = []
    why_not = None
    for row in rows:
        if sum(map(bool, row.cells)) == 1 and vocabulary.is_group(row.first_cell):
            why_not = vocabulary.why_not_under(row.first_cell)
        for line in row.lines(rows_per_order[row.order, row.cell(layout.count)]):
            lines.append(replace(line, why_not=line.why_not or why_not))
        if totals == [row.number]:
            why_not = "it is below the total"
    return lines


@dataclass(frozen=True)
class _Row:
    number: int
    cells: list[str]
    layout: Layout
    roster: Roster

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def under(self, role: vocabulary.Role) -> list[str]:
        return [self.cell(column) for column, its_role in self.layout.others.items() if its_role == role]

    @property
    def first_cell(self) -> str:
        return next(filter(None, self.cells))

    @property
    def order(self) -> str:
        return "".join(self.under("order")[:1])

    def lines(self, rows_of_its_order: int) -> Iterator[Line]:
        layout = self.layout
        names = [name for person in layout.people if (name := self._name(person))]
        if not names:
            names = [self._name(layout.buyer)]
        names = [one for name in names for one in vocabulary.couple(name)]
        first_cell = self.first_cell
        if all(self.cell(column) == heading for column, heading in layout.headings.items()):
            yield Line(self.number, names[0], "it repeats the headings")
        elif not names[0] or vocabulary.is_total(first_cell):
            why = "it looks like a total" if vocabulary.is_total(first_cell) else "it has no name in it"
            yield Line(self.number, ", ".join(filter(None, self.cells)), why)
        elif why_not := vocabulary.why_not_a_name(names[0]):
            yield Line(self.number, names[0], why_not)
        else:
            yield from self._guests(names, rows_of_its_order)

    def _guests(self, names: list[str], rows_of_its_order: int) -> Iterator[Line]:
        table_of = re.search(r"(?i)table (?:of|for) (\d{1,2})\b", " ".join(self.under("ticket")))
        seats = self._seats(names[0])
        if table_of:
            seats *= int(table_of[1])
        why_not = self._why_not(names[0]) or ("it has no tickets" if seats == 0 else None)
        extra = 0 if seats == rows_of_its_order else max(seats - len(names), 0)
        contacts = frozenset().union(*map(vocabulary.contacts_in, self.under("contact")))
        for name in names:
            extra_here = extra if name is names[0] else 0
            is_reply = "reply" in self.layout.answers.values() or "Payment Refund" in self.cells
            yield Line(self.number, name, why_not, contacts, extra_here, self.order, self._paid, is_reply)

    def _name(self, columns: list[int]) -> str:
        parts = [part for part in map(self.cell, columns) if not vocabulary.is_placeholder(part)]
        if len(set(parts)) == 1 or (len(parts) == 2 and parts[0].endswith(f" {parts[1]}")):
            parts = parts[:1]  # she typed her whole name into the first box
        return vocabulary.given_name_first(tidy(" ".join(parts)))

    def _seats(self, name: str) -> int:
        typed = self.cell(self.layout.count)
        count = re.fullmatch(r"\+?(\d{1,3})(?:[.,]0{1,2})?(?: ?[A-Za-z]+)?", typed)
        if count and int(count[1]) <= _MAX_TICKETS:
            seats = int(count[1])
            return seats if self.layout.count_includes_her else seats + 1
        if typed:
            self._note(f"{name} has a quantity of {shown(typed)}, which was read as 1")
        return 1

    def _why_not(self, name: str) -> str | None:
        for kind in self.under("ticket"):
            if re.search(_NOT_A_SEAT, kind) and not re.search(r"(?i)play|admi|entry|bunco", kind):
                return f"it is for {shown(kind)}, not a seat"
        for column, role in self.layout.answers.items():
            answer = self.cell(column)
            if role == "refund":
                refunded = re.search(r"[1-9]", answer) or (
                    answer and not re.match(r"(?i)no?\b|false|\W*0|-$", answer)
                )
                if refunded:
                    return f"{shown(self.layout.headings[column])} says {shown(answer)}"
            elif (coming := vocabulary.is_coming(answer)) is False:
                heading = self.layout.headings[column]
                return f"{shown(heading) if heading else 'it'} says {shown(answer)}"
            elif coming is None and (answer or role == "reply") and not vocabulary.is_unpaid(answer):
                self._note(f"{name} is included, though her answer is {shown(answer) if answer else 'blank'}")
        for column, cell in enumerate(self.cells):
            if column not in self.layout.answers and self.layout.reads_remarks:
                if re.match(r"(?i)(payment )?refund(ed)?\b|cancell?ed", cell):
                    return f"it says {shown(cell)}"
                if re.search(r"(?i)refunded|cancell?ed|not coming|can.?t (come|make)", cell):
                    self._note(f"{name} is included, though it says {shown(cell)}")
        return None

    @property
    def _paid(self) -> bool:
        marks = self.under("paid")
        unmarked = bool(marks) and (
            not marks[0] or bool(re.fullmatch(r"(?i)no?|false|\W*0([.,]0+)?", marks[0]))
        )
        return not unmarked and not any(
            map(vocabulary.is_unpaid, [*marks, *map(self.cell, self.layout.answers)])
        )

    def _note(self, note: str) -> None:
        self.roster.notes.append(f"Row {self.number}: {note}.")
