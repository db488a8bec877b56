"""Rows that bear on one another: those of one order, and a refund and what it pays back."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bunco.files.roster.models import Line, Roster
from bunco.game.guests.players import Booking
from bunco.text import name_key

_MAX_PURCHASES_EACH = 100


@dataclass
class Purchase:
    line: Line
    people: list[tuple[str, int]]
    ticket_type: str
    amount: float
    amount_refunded: float
    is_refund: bool
    seats_refunded: int = 0


def lines_of_purchases(rows: list[Purchase], roster: Roster) -> list[Line]:
    purchases = [row for row in rows if not row.is_refund]
    orders, by_name = defaultdict(list), defaultdict(list)
    for purchase in purchases:
        line = purchase.line
        orders[(line.booking and line.booking.order) or line.number, line.seats].append(purchase)
        by_name[name_key(line.name)].append(purchase)
        if purchase.amount_refunded and not line.why_not:
            share = purchase.amount_refunded / purchase.amount if purchase.amount else line.seats == 1
            purchase.seats_refunded = round(line.seats * min(share, 1))
            if share < 1:
                roster.notes.append(f"Row {line.number}: {line.name} had a part refund. Check her seats.")
    for order in orders.values():
        _share_out(order)
    refunds = [row for row in rows if row.is_refund]
    for refund in refunds:
        _pay_back(refund, by_name[name_key(refund.line.name)][-_MAX_PURCHASES_EACH:])
    lines = [Line(refund.line.number, refund.line.name, "it is money paid out") for refund in refunds]
    return lines + [line for purchase in purchases for line in _lines(purchase)]


def _share_out(order: list[Purchase]) -> None:
    """Rows of one order with the same quantity each give the whole order's, unless they are its line items."""
    if len({one.line.name for one in order}) == 1 and len({one.ticket_type for one in order}) == len(order):
        return
    spare = max(order[0].line.seats - sum(len(one.people) for one in order), 0)
    for one in sorted(order, key=lambda one: bool(one.line.why_not)):
        one.line, spare = replace(one.line, seats=len(one.people) + spare), 0
    if len({(one.amount, one.seats_refunded) for one in order}) == 1 and order[0].amount_refunded:
        owed = round(sum(one.line.seats for one in order) * order[0].amount_refunded / (order[0].amount or 1))
        for one in reversed(order):
            one.seats_refunded = min(owed, one.line.seats)
            owed -= one.seats_refunded


def _pay_back(refund: Purchase, hers: list[Purchase]) -> None:
    """Takes back as many seats as the money bought, first from a purchase that is marked as refunded."""
    money, seats = refund.amount, refund.line.seats
    for one in sorted(
        hers[::-1], key=lambda one: (not one.line.why_not, not one.line.contacts & refund.line.contacts)
    ):
        price = one.amount / one.line.seats if refund.amount else 0
        taken = min(round(money / price) if price else seats, one.line.seats - one.seats_refunded)
        one.seats_refunded += taken
        money, seats = max(money - taken * price, 0), max(seats - taken, 0)


def _lines(purchase: Purchase) -> list[Line]:
    """A line for each person named. The first has the spare seats, and they are the first to be refunded."""
    first, booking = purchase.line, purchase.line.booking or Booking()
    others = replace(first, contacts=frozenset(), booking=first.booking and replace(booking, ticket=""))
    lines = [replace(others, name=name, seats=seats) for name, seats in purchase.people[1:]]
    seats = max(first.seats - sum(line.seats for line in lines), purchase.people[0][1])
    lost = 0 if first.why_not else purchase.seats_refunded
    refunded = replace(booking, paid=False, coming=False)
    if lost >= seats + len(lines):
        return [
            replace(line, why_not="it was refunded", booking=refunded)
            for line in (replace(first, seats=seats), *lines)
        ]
    if lost := min(lost, seats - 1):
        why = f"{lost} of her {seats} seats {'was' if lost == 1 else 'were'} refunded"
        lines.append(
            replace(first, why_not=why, seats=lost, booking=replace(refunded, ticket=""), is_ticket=True)
        )
    return [replace(first, seats=seats - lost), *lines]
