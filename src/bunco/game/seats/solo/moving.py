"""Who changes tables after a round, and who rolls first in the next."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import takewhile

from bunco.game.guests.players import PlayerId
from bunco.game.rules.house_rules import Rotation
from bunco.game.seats.ladder import destinations, move_around
from bunco.game.seats.seating import Seating, Seats, TableResult, is_ghost
from bunco.game.seats.solo.seating import with_newcomers


def tables_to_go_to(
    seatings: Sequence[Seating], table: int, result: TableResult, pod: range, rotation: Rotation, movers: int
) -> list[int]:
    """For each seat. The best `movers` go where winners go, and the worst where losers go."""
    seats = seatings[-1][table - 1]
    people = [seat for seat, player in enumerate(seats) if not is_ghost(player)]
    people.sort(key=lambda seat: -_rounds_at(table, seats[seat], seatings))
    # Sorting is stable, in reverse too: among equals, whoever has been here longest goes.
    best = sorted((s for s in people if s in result.winners), key=result.ranks.__getitem__, reverse=True)
    worst = sorted((s for s in people if s not in result.winners), key=result.ranks.__getitem__)
    winners_to, losers_to = destinations(table, pod, rotation)
    going = dict.fromkeys(best[:movers], winners_to) | dict.fromkeys(worst[:movers], losers_to)
    return [going.get(seat, table) for seat in range(len(seats))]


def _rounds_at(table: int, player: PlayerId, seatings: Sequence[Seating]) -> int:
    """How many rounds running she has played there."""
    there = (table <= len(seating) and player in seating[table - 1] for seating in reversed(seatings))
    return sum(takewhile(bool, there))


def after_the_move(
    seatings: Sequence[Seating], going_to: Sequence[Sequence[int]], keeping_chairs: Collection[PlayerId]
) -> Seating:
    """`going_to` has, for each table of the last seating, the table that each of its seats goes to."""
    before = seatings[-1]
    arrivals: dict[int, list[PlayerId]] = {table: [] for table in range(1, len(before) + 1)}
    for seats, tables in zip(before, going_to, strict=True):
        for player, table in zip(seats, tables, strict=True):
            if not is_ghost(player):
                arrivals[table].append(player)
    move_around(arrivals, before, keeping_chairs)
    rolled_first = Counter(seats[0] for seating in seatings for seats in seating)
    moved = (
        with_newcomers(seats, people, [player for player in people if player not in seats])
        for seats, people in zip(before, arrivals.values(), strict=True)
    )
    return tuple(_turned(seats, rolled_first) for seats in moved)


def _turned(seats: Seats, rolled_first: Counter[PlayerId]) -> Seats:
    """The same circle, numbered from whoever has least often had the edge of rolling first."""
    first = min(range(len(seats)), key=lambda seat: rolled_first[seats[seat]], default=0)
    return seats[first:] + seats[:first]
