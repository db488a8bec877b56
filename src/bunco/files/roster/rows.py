"""Reading a table's rows: who is on each, how many seats it buys, and whether they are coming and paid."""

from collections.abc import Iterator

from bunco.files.roster import vocabulary
from bunco.files.roster.categories import Questions
from bunco.files.roster.columns import Columns, Layout, TableColumn, columns_of, find_headings
from bunco.files.roster.lists import people_in, with_her_guests
from bunco.files.roster.models import Choice, Column, Line, Roster, Rows, check_rows
from bunco.files.roster.orders import Purchase, lines_of_purchases
from bunco.files.roster.vocabulary import amount_in, count_in, is_a, pattern, says
from bunco.game.guests.names import MAX_NAME
from bunco.game.guests.players import Booking
from bunco.text import name_key, shown, tidy

_MAX_TICKETS = 100


def lines_of_table(rows: Rows, choice: Choice, roster: Roster) -> list[Line]:
    top, start = find_headings(rows)
    columns = columns_of([] if top is None else rows[top], rows[start:])
    roster.columns = [Column(c.letter, c.heading, tidy(c.cells[0]) if c.cells else "") for c in columns]
    if not any(map(any, rows[start:])) or not (layout := Layout(columns, choice, roster)).people[0]:
        return []
    above = enumerate(rows[: start if top is None else top], start=1)
    lines = [Line(n, " ".join(filter(None, row)), "it looks like a title") for n, row in above if any(row)]
    questions = Questions(choice, layout)
    filled = ((number, cells) for number, cells in enumerate(rows[start:], start + 1) if any(cells))
    body = [_Row(number, cells, layout, questions, roster.notes) for number, cells in filled]
    if layout.count and layout.count[0].role == "headcount":
        # “Guests” does not count the person named if somebody who is coming has none.
        alone = (row for row in body if row[layout.count] in ("", "0"))
        layout.adds_herself = any(row.people() and not row.why_not() for row in alone)
        how = "not counting" if layout.adds_herself else "counting"
        roster.notes.append(f"{layout.count[0].label} was read as {how} the person named.")
    totals = [row.number for row in body[1:] if says("total", row.text)]
    orders: dict[str, _Row] = {}
    purchases, section, named = [], None, 0
    for row in body:
        section = vocabulary.why_not_under(row.text) if is_a("group", row.text) else section
        if row.order:
            row.fill_in(orders.setdefault(row.order, row))
        name = people[0][0] if (people := row.people()) else ""
        check_rows(named := named + len(people))
        if all(tidy(row[[column]]) == column.heading for column in columns):
            lines.append(Line(row.number, row.text, "it repeats the headings"))
        elif says("total", row.text) or (len(totals) == 1 and row.number > totals[0]):
            lines.append(Line(row.number, row.text, "it looks like a total, or is below one"))
        elif why := vocabulary.why_not_a_name(name):
            lines.append(Line(row.number, name or row.text, why))
        else:
            purchases.append(row.purchase(people, section))
    questions.put_to(roster)
    return lines + lines_of_purchases(purchases, roster)


class _Row:
    def __init__(self, number: int, cells: list[str], layout: Layout, ask: Questions, notes: list[str]):
        self.number, self.layout, self.ask, self.notes = number, layout, ask.ask, notes
        self.cells = dict(enumerate(cells))
        self.text = ", ".join(filter(None, cells))
        self.order = self[layout.of["order"]]

    def __getitem__(self, columns: Columns) -> str:
        """The cell in the first of these columns."""
        return self.cells.get(columns[0].index, "") if columns else ""

    def fill_in(self, first: "_Row") -> None:
        """A shop gives an order's buyer, status and total on its first row only."""
        layout = self.layout
        blank = [column for column in layout.count + layout.buyer if not self[[column]]]
        blank += [column for column in layout.of["amount"] if says("nil", self[[column]])]
        if not self.people():
            blank += layout.people[0] + layout.of["email"]
            blank += [column for column in layout.coming + layout.paid if not self[[column]]]
        self.cells |= {column.index: first[[column]] for column in blank}

    def people(self) -> list[tuple[str, int]]:
        people = self._named_in(self.layout.people[0])
        for columns in self.layout.people[1:]:
            named = {name_key(name) for name, _ in people}
            people += [one for one in self._named_in(columns) if name_key(one[0]) not in named]
        return people or self._named_in(self.layout.buyer)

    def _named_in(self, columns: Columns) -> list[tuple[str, int]]:
        cells = (self[[column]] for column in columns)
        parts = [cell for cell in cells if cell != self.layout.owner and not is_a("nobody", cell)]
        if len(columns) == 3 and columns[2].role == "name" and self[columns[2:]]:
            parts = parts[:2] if len(parts) == 3 else parts[-1:]
        if len(set(parts)) == 1 or (len(parts) == 2 and parts[0].endswith(f" {parts[1]}")):
            parts = parts[:1]  # she typed her whole name into the first box
        if columns and columns[0].has_surnames_first:
            return people_in(vocabulary.given_name_first(" ".join(parts)), several=False)
        several = any(column.role == "companions" or says("several", column.heading) for column in columns)
        return people_in(" ".join(parts), several=several)

    def purchase(self, people: list[tuple[str, int]], section: str | None) -> Purchase:
        layout, of, ticket = self.layout, self.layout.of, self[self.layout.tickets]
        line, amount = Line(self.number, people[0][0]), amount_in(self[of["amount"]])
        is_refund = min(amount, amount_in(self[layout.count])) < 0 or says("remark", self[of["kind"]])
        is_ticket = layout.is_sold or any(says("ticket", f"{c.heading} {ticket}") for c in layout.tickets)
        line.is_ticket = layout.is_sold or (is_ticket and not of["reply"])
        seats = self._seats(is_counted=is_ticket or not ticket)
        line.why_not, paid = (None, None) if is_refund else (self.why_not() or section, self._paid())
        if self[layout.count] and 0 < seats < len(people):
            self.notes.append(f"Row {self.number} names more people than it has tickets. Each has a seat.")
        if not seats and says("waiting", ticket):
            line.why_not = f"it is for {shown(ticket)}"
        elif not seats and (ticket or not line.why_not):
            line.why_not = f"it is for {shown(ticket)}, not a seat" if ticket else "it has no tickets"
            return Purchase(line, [])
        if line.why_not and paid and (layout.is_sold or says("gone", line.why_not)):
            paid = False
        addresses = sorted(of["email"], key=lambda column: says("buyer", column.heading))
        emails = vocabulary.email_digests(" ".join(self[[column]] for column in addresses))
        ids = (self[of["ticket_id"]], self.order)
        ticket_id, order = (vocabulary.digest(text) if len(text) > MAX_NAME else tidy(text) for text in ids)
        booking = Booking("", ticket_id, order, emails[0], paid, coming=not line.why_not)
        if booking != Booking() or layout.coming or layout.count or layout.tickets:
            line.booking = booking
        line.contacts = vocabulary.contacts_in(" ; ".join(self[[c]] for c in addresses + of["contact"]))
        line.seats, line.buyer = max(seats, 1), next((name for name, _ in self._named_in(layout.buyer)), "")
        buyer = name_key(line.buyer or line.name) if layout.buyer else emails[-1] if is_ticket else ""
        line.party = order or buyer or f"row {self.number}"
        if any(says("price_each", column.heading) for column in of["amount"][:1]):
            amount *= count_in(self[layout.count]) or 1
        refunded = abs(amount_in(self[layout.refunded])), abs(count_in(self[of["seats_refunded"]]) or 0)
        return Purchase(line, people, ticket, is_refund, abs(amount), *refunded)

    def _seats(self, *, is_counted: bool) -> int:
        layout, typed = self.layout, self[self.layout.count]
        count = count_in(typed)
        with_her_reply = with_her_guests(self[layout.of["reply"]])[1]
        quantity = with_her_reply if count is None else abs(count) + layout.adds_herself
        if typed and (count is None or quantity > (_MAX_TICKETS if is_counted else 1)):
            self.notes.append(f"Row {self.number} has a quantity of {shown(typed)}, which was read as 1.")
            quantity = 1
        elif typed and layout.count[0].role == "headcount":
            quantity = self.ask("seats", self.number, layout.count[0], typed)
        items = [(column, *item) for column in layout.tickets for item in self._items(column, quantity)]
        seats = sum(count * self.ask("seats", self.number, column, kind) for column, kind, count in items)
        return seats if layout.tickets else quantity

    def _items(self, column: TableColumn, quantity: int) -> Iterator[tuple[str, int]]:
        """Each ticket type on the row, and how many of it."""
        cell = self[[column]]
        if column.role == "tally":
            yield from [(column.heading, abs(count))] if (count := count_in(cell)) else []
        elif not pattern("counted").search(cell):
            yield cell.lstrip("+- "), quantity
        else:
            for item in filter(None, map(str.strip, pattern("between_items").split(cell))):
                found = pattern("counted").search(item)
                kind = pattern("price").sub("", pattern("counted").sub("", item)).strip(" ,-")
                yield kind, int(found[found.lastindex or 0]) if found else 1

    def why_not(self) -> str | None:
        asked = [column for column in self.layout.coming if self[[column]] or column.role != "refund"]
        for column in self.layout.remarks:
            if says("remark", self[[column]]):
                asked.append(column)
            elif says("hint", self[[column]]):
                self.notes.append(f"Check row {self.number}, which says {shown(self[[column]])}.")
        noes = [column for column in asked if not self.ask("coming", self.number, column, self[[column]])]
        return f"{noes[0].label} says {shown(self[noes])}" if noes else None

    def _paid(self) -> bool | None:
        asked = self.layout.paid + [column for column in self.layout.remarks if says("owes", self[[column]])]
        if answers := [self.ask("paid", self.number, column, self[[column]]) for column in asked]:
            return all(answers)
        owes = says("at_the_door", f"{self[self.layout.tickets]} {self[self.layout.of['reply']]}")
        return False if owes else self.layout.is_sold or None
