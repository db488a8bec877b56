"""Reading a table's rows: who is on each, how many seats it buys, and whether they are coming and paid."""

import re
from collections import Counter
from collections.abc import Iterator

from bunco.files.roster import vocabulary
from bunco.files.roster.categories import Questions, likely_coming, likely_paid, likely_seats
from bunco.files.roster.columns import Ambiguous, Columns, Layout, having, layout_of
from bunco.files.roster.headings import TableColumn, columns_of, find_headings, first_full_row
from bunco.files.roster.lists import people_in
from bunco.files.roster.models import Choice, Column, Line, Roster, Rows
from bunco.files.roster.orders import Purchase, lines_of_purchases
from bunco.files.roster.vocabulary import COUNTED, amount_in, says
from bunco.game.guests.players import Booking
from bunco.text import name_key, shown, tidy

_MAX_TICKETS = 100
_BETWEEN_ITEMS = re.compile(r"[,;|\n](?![^()]{0,80}\))")


def lines_of_table(rows: Rows, choice: Choice, roster: Roster) -> list[Line]:
    top = find_headings(rows)
    start = first_full_row(rows) if top is None else top + 1
    columns = columns_of([] if top is None else rows[top], rows[start:])
    roster.columns = [Column(c.letter, c.heading, tidy(c.cells[0]) if c.cells else "") for c in columns]
    body = {n: dict(enumerate(row)) for n, row in enumerate(rows[start:], start + 1) if any(row)}
    if not body:
        return []
    try:
        layout = layout_of(columns, choice, roster, len(body))
    except Ambiguous as question:
        roster.question = str(question)
        return []
    above = enumerate(rows[: start if top is None else top], start=1)
    lines = [Line(n, " ".join(filter(None, row)), "it looks like a title") for n, row in above if any(row)]
    reader = _Reader(layout, Questions(choice.answers), roster)
    purchases = []
    for read in reader.rows(body):
        purchases.append(read) if isinstance(read, Purchase) else lines.append(read)
    reader.questions.put_to(roster)
    return lines + lines_of_purchases(purchases, roster)


class _Reader:
    """Goes down the rows. `number` and `cells` are those of the row in hand."""

    def __init__(self, layout: Layout, questions: Questions, roster: Roster) -> None:
        self.layout, self.questions, self.roster = layout, questions, roster
        self.by_role = {column.role: having(layout.columns, column.role) for column in layout.columns}
        self.number = 0
        self.cells: dict[int, str] = {}
        self.counts_herself = True
        sides = Counter(cell for column in self.by_role.get("side", [])[::-1] for cell in column.cells)
        self.owner = max(sides, key=sides.__getitem__, default=None)

    def cell(self, columns: Columns | None) -> str:
        return self.cells.get(columns[0].index, "") if columns else ""

    def rows(self, body: dict[int, dict[int, str]]) -> Iterator[Line | Purchase]:
        self._settle_the_headcount(body)
        firsts = {number: next(filter(None, cells.values())) for number, cells in body.items()}
        totals = [number for number, first in list(firsts.items())[1:] if says("total", first)]
        orders: dict[str, dict[int, str]] = {}
        section = None
        for self.number, self.cells in body.items():
            first, text = firsts[self.number], ", ".join(filter(None, self.cells.values()))
            if first == text and vocabulary.is_group(first):
                section = vocabulary.why_not_under(first)
            if order := self.cell(self.by_role.get("order")):
                self._fill_in(orders.setdefault(order, self.cells))
            people = self._people()
            if all(tidy(self.cell([column])) == column.heading for column in self.layout.columns):
                yield Line(self.number, text, "it repeats the headings")
            elif says("total", first) or (len(totals) == 1 and self.number > totals[0]):
                yield Line(self.number, text, "it looks like a total, or is below one")
            elif why := vocabulary.why_not_a_name(people[0][0] if people else ""):
                yield Line(self.number, people[0][0] if people else text, why)
            else:
                yield self._purchase(people, order, section)

    def _settle_the_headcount(self, body: dict[int, dict[int, str]]) -> None:
        """“Guests” leaves out the person named if somebody who is coming has none."""
        for column in self.layout.count:
            self.counts_herself = column.role != "extras"
            if column.role == "headcount":
                self.counts_herself = not any(
                    cells.get(column.index, "") in ("", "0")
                    and any(cells.get(name.index) for name in self.layout.people[0])
                    and all(vocabulary.is_coming(cells.get(c.index, "")) for c in self.layout.coming[:1])
                    for cells in body.values()
                )
                how = "counting" if self.counts_herself else "not counting"
                self.roster.notes.append(f"{column.label} was read as {how} the person named.")

    def _fill_in(self, first_row: dict[int, str]) -> None:
        """A shop gives an order's buyer, status and total on its first row only."""
        layout = self.layout
        shared = layout.count + layout.buyer + self.by_role.get("amount", [])
        if not self._people():
            shared += layout.people[0] + layout.coming + layout.paid + self.by_role.get("email", [])
        for column in shared:
            if not (cell := self.cell([column])) or (column.role == "amount" and not amount_in(cell)):
                self.cells[column.index] = first_row.get(column.index, "")

    def _people(self) -> list[tuple[str, int]]:
        people = self._named_in(self.layout.people[0])
        for columns in self.layout.people[1:]:
            named = {name_key(name) for name, _ in people}
            people += [one for one in self._named_in(columns) if name_key(one[0]) not in named]
        return people or self._named_in(self.layout.buyer)

    def _named_in(self, columns: Columns) -> list[tuple[str, int]]:
        cells = [self.cell([column]) for column in columns]
        parts = [cell for cell in cells if cell != self.owner and not vocabulary.is_a("placeholder", cell)]
        if len(columns) == 3 and columns[2].role == "name":
            parts = parts[:2] if len(parts) == 3 or not cells[2] else parts[-1:]
        if len(set(parts)) == 1 or (len(parts) == 2 and parts[0].endswith(f" {parts[1]}")):
            parts = parts[:1]  # she typed her whole name into the first box
        return people_in(" ".join(parts), several=any(column.role == "companions" for column in columns))

    def _purchase(self, people: list[tuple[str, int]], order: str, section: str | None) -> Line | Purchase:
        layout, name, ticket = self.layout, people[0][0], self.cell(self.layout.tickets)
        amount = amount_in(self.cell(self.by_role.get("amount"))) or 0
        is_refund = amount < 0 or self.cell(layout.count)[:1] == "-" != self.cell(layout.count)
        is_refund |= says("remark", self.cell(self.by_role.get("kind")))
        is_ticket = layout.is_sold or any(says("ticket", f"{c.heading} {ticket}") for c in layout.tickets)
        seats = self._seats(name, is_counted=is_ticket or not ticket)
        why_not, paid = (None, None) if is_refund else (self._why_not(name) or section, self._paid())
        if not seats and says("waiting", ticket):
            why_not = f"it is for {shown(ticket)}"
        elif not seats and not why_not:
            return Line(
                self.number, name, f"it is for {shown(ticket)}, not a seat" if ticket else "it has no tickets"
            )
        if why_not and paid and (layout.is_sold or says("gone", why_not)):
            paid = False
        addresses = sorted(self.by_role.get("email", []), key=lambda column: says("buyer", column.heading))
        emails = [email for column in addresses if (email := vocabulary.email_digest(self.cell([column])))]
        contacts = " ; ".join(self.cell([column]) for column in addresses + self.by_role.get("contact", []))
        buyer = next((name for name, _ in self._named_in(layout.buyer)), "")
        party = order or (name_key(buyer or name) if layout.buyer else "".join(emails[-1:]) * is_ticket)
        ticket_id = self.cell(self.by_role.get("ticket_id"))
        booking = Booking("", _short(ticket_id), _short(order), "".join(emails[:1]), paid, coming=not why_not)
        line = Line(
            self.number, name, why_not, vocabulary.contacts_in(contacts), max(seats, 1),
            booking if booking != Booking() or layout.coming or layout.count or layout.tickets else None,
            party or f"row {self.number}", buyer, is_ticket and (layout.is_sold or not self.by_role.get("reply")),
        )  # fmt: skip
        refunded = abs(amount_in(self.cell(self.by_role.get("amount_refunded"))) or 0)
        return Purchase(line, people, ticket, abs(amount), refunded, is_refund)

    def _seats(self, name: str, *, is_counted: bool) -> int:
        layout, typed = self.layout, self.cell(self.layout.count)
        count = vocabulary.count_in(typed)
        if typed and (count is None or abs(count) > _MAX_TICKETS or (count > 1 and not is_counted)):
            self._note(f"{name} has a quantity of {shown(typed)}, which was read as 1")
            count = None
        quantity = 1 if count is None else abs(count) + (not self.counts_herself)
        if typed and layout.count[0].role == "headcount":
            quantity = self.questions.ask(self.number, layout.count[0], typed, "seats", quantity)
        bought = [
            number
            * self.questions.ask(
                self.number, column, item, "seats", likely_seats(item, is_sold=layout.is_sold)
            )
            for column in layout.tickets
            for item, number in self._items(column, quantity)
        ]
        return sum(bought) if layout.tickets else quantity

    def _items(self, column: TableColumn, quantity: int) -> Iterator[tuple[str, int]]:
        cell = self.cell([column])
        if column.role == "tally":
            if count := vocabulary.count_in(cell):
                yield column.heading, abs(count)
        elif not COUNTED.search(cell):
            yield cell.lstrip("+- ") if column.role == "amount" else cell, quantity
        else:
            for item in filter(None, map(str.strip, _BETWEEN_ITEMS.split(cell))):
                found = COUNTED.search(item)
                kind = re.sub(r"(?i)\(amount:.*|:[^:]*\d.*", "", COUNTED.sub("", item)).strip(" ,-")
                yield kind, int(found[found.lastindex or 0]) if found else 1

    def _why_not(self, name: str) -> str | None:
        answers = [(c, cell) for c in self.layout.coming if (cell := self.cell([c])) or c.role != "refund"]
        for column in self.layout.remarks:
            if says("remark", cell := self.cell([column])):
                answers.append((column, cell))
            elif says("hint", cell):
                self._note(f"check {name}, as it says {shown(cell)}")
        noes = [
            f"{column.label if column.heading else 'it'} says {shown(cell)}"
            for column, cell in answers
            if not self.questions.ask(self.number, column, cell, "coming", likely_coming(column, cell))
        ]
        return noes[0] if noes else None

    def _paid(self) -> bool | None:
        sold = self.layout.is_sold
        answers = [
            self.questions.ask(
                self.number, c, self.cell([c]), "paid", likely_paid(c, self.cell([c]), is_sold=sold)
            )
            for c in self.layout.paid
        ]
        if not answers and says("unpaid", self.cell(self.layout.tickets + self.layout.coming)):
            return False
        return all(answers) if answers else sold or None

    def _note(self, note: str) -> None:
        self.roster.notes.append(f"Row {self.number}: {note}.")


def _short(identifier: str) -> str:
    """Cutting a long identifier could make two alike."""
    return tidy(identifier) if len(identifier) <= 60 else vocabulary.digest(identifier)
