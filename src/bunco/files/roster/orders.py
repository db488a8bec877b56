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
    ticket_type: str = ""
    is_refund: bool = False
    amount: float = 0
    amount_refunded: float = 0
    seats_refunded: int = 0


def lines_of_purchases(rows: list[Purchase], roster: Roster) -> list[Line]:
    orders, by_name = defaultdict(list), defaultdict(list)
    for row in (row for row in rows if row.people and not row.is_refund):
        orders[(row.line.booking and row.line.booking.order) or id(row), row.line.seats].append(row)
        by_name[name_key(row.line.name)].append(row)
    for order in orders.values():
        _share_out(order)
        # Rows that repeat an order's quantity repeat its total and its refund too.
        repeats = len({one.amount_refunded for one in order}) == 1
        for paid_for in [order] if repeats else [[one] for one in order]:
            if (one := paid_for[0]).amount_refunded and not one.line.why_not:
                share = one.amount_refunded / one.amount if one.amount else one.line.seats == 1
                paid_for.sort(key=lambda row: row.line.seats)  # so that spare seats go first
                _pay_back(paid_for, round(share * sum(row.line.seats for row in paid_for)))
                if share < 1:
                    roster.notes.append(f"{one.line.name} had a part refund. Check her seats.")
    for refund in (row for row in rows if row.is_refund):
        hers = by_name[name_key(refund.line.name)][-_MAX_PURCHASES_EACH:]
        hers.sort(key=lambda one: (bool(one.line.why_not), bool(one.line.contacts & refund.line.contacts)))
        price = hers[-1].amount / hers[-1].line.seats if hers and refund.amount else 0
        _pay_back(hers, round(refund.amount / price) if price else refund.line.seats)
        refund.line = Line(refund.line.number, refund.line.name, "it is money paid out")
    return [line for row in rows for line in _lines(row)]


def _share_out(order: list[Purchase]) -> None:
    """Rows of one order with one quantity each give the whole order's, unless they are its line items."""
    if len({one.line.name for one in order}) > 1 or len({one.ticket_type for one in order}) < len(order):
        spare = max(order[0].line.seats - sum(len(one.people) for one in order), 0)
        for one in sorted(order, key=lambda one: bool(one.line.why_not)):
            one.line.seats = len(one.people) + spare
            spare = 0


def _pay_back(purchases: list[Purchase], seats: int) -> None:
    for one in reversed(purchases):
        taken = min(seats, max(one.line.seats - one.seats_refunded, 0))
        one.seats_refunded += taken
        seats -= taken


def _lines(purchase: Purchase) -> list[Line]:
    """A line for each person named. The first has the spare seats, and they are the first to be refunded."""
    first = purchase.line
    if purchase.is_refund or not purchase.people:
        return [first]
    refunded = replace(first.booking or Booking(), paid=False, coming=False)
    if purchase.seats_refunded >= first.seats and not first.why_not:
        first = replace(first, why_not="it was refunded", booking=refunded)
    other = replace(
        first, contacts=frozenset(), address="", booking=first.booking and replace(first.booking, ticket="")
    )
    lines = [replace(other, name=name, seats=seats) for name, seats in purchase.people[1:]]
    first.seats = max(first.seats - sum(line.seats for line in lines), purchase.people[0][1])
    if not first.why_not and (lost := min(purchase.seats_refunded, first.seats - 1)):
        why = f"{lost} of her {first.seats} seats {'was' if lost == 1 else 'were'} refunded"
        lines.append(replace(first, why_not=why, seats=lost, booking=replace(refunded, ticket="")))
        first.seats -= lost
    return [first, *lines]
