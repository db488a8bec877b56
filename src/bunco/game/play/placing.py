"""An entry may name people, whose seats may have changed since. A table goes by seats and sides."""

from dataclasses import replace
from typing import NamedTuple

from bunco.game.commands import Entry, Mark, Result, Undo
from bunco.game.context import Context
from bunco.game.events import EntryMade
from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.marks import orders_kept
from bunco.game.play.table import Table
from bunco.game.seats.seating import Seats, put_on_side
from bunco.refusals import NotNow


class Placed(NamedTuple):
    """An entry as it is stored. It goes by `seats` if those are given: they are how the table really sat."""

    entry: Entry
    seats: Seats | None = None


def people_named(entry: Entry | Undo) -> tuple[PlayerId, ...]:
    if isinstance(entry, Mark) and entry.player:
        return (entry.player,)
    return entry.winners if isinstance(entry, Result) else ()


def placed(entry: Entry, table: Table) -> Placed:
    if not set(people_named(entry)) <= set(table.seats):
        raise NotNow("The seats have changed since then, and she is not at this table now.")
    if entry.seen is not None:
        entry = replace(entry, seen=None)
    if isinstance(entry, Mark):
        seat = table.seats.index(entry.player) if entry.player else entry.seat
        adds_points = None if entry.adds_points == table.takes_points else entry.adds_points
        return Placed(replace(entry, seat=seat, player=None, adds_points=adds_points))
    return _placed_winners(entry, table) if isinstance(entry, Result) and entry.winners else Placed(entry)


def side_seating(winners: tuple[PlayerId, ...], table: Table) -> int | None:
    """The side that is just these people, if they were seated as one."""
    return next(
        (side for side in range(len(table.sides)) if set(table.players_on(side)) == set(winners)), None
    )


def _placed_winners(result: Result, table: Table) -> Placed:
    side = side_seating(result.winners, table)
    if side is not None:
        return Placed(replace(result, winner=side, winners=()))
    side = _side_for(result, table)
    seats = put_on_side(table.seats, result.winners, table.sides[side])
    if fault := table.terms.policy.fault(seats):
        raise NotNow(f"That would make {fault}.")
    marks = result.marks and tuple(replace(m, seat=seats.index(table.seats[m.seat])) for m in result.marks)
    return Placed(replace(result, winner=side, winners=(), marks=marks), seats)


def _side_for(result: Result, table: Table) -> int:
    """Where to seat winners who chose each other: behind the best points, or else leaving seat 0 as it is."""
    points = result.points or (table.points if table.counts_points else [0] * len(table.sides))
    first_won = table.seats[0] in result.winners
    return max(
        range(len(table.sides)), key=lambda side: (points[side], (0 in table.sides[side]) == first_won)
    )


def entry_made(entry: Placed, night: Night, context: Context) -> EntryMade:
    """The event for an entry that is to be the night's next."""
    round = night.round_numbered(entry.entry.round)
    orders = None
    if isinstance(entry.entry, Result) and entry.entry.marks:
        marks = round.table(entry.entry.table).sat_as(entry.seats).marks
        orders = orders_kept(marks, entry.entry.marks, now=night.order + 1)
    return EntryMade(
        entry.entry, context.sender, round.would_ring(entry.entry), context.now, entry.seats, orders
    )
