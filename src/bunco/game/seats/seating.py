"""What every seating is made of, whatever the shape of its tables."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from bunco.game.guests.players import MAX_PLAYERS, PlayerId

Seats = tuple[PlayerId, ...]
"""Who is in each of one table's chairs, clockwise. An empty chair holds a ghost."""
Seating = tuple[Seats, ...]
Side = tuple[int, ...]
"""The numbers of the seats that share a score."""

MAX_TABLES = MAX_PLAYERS // 2


class TableResult(NamedTuple):
    winners: tuple[int, ...]
    """The sides that won, best first."""
    ranks: tuple[tuple[int, ...], ...]
    """For each side, a key that is greater the better it did, and equal where the points do not say."""


def is_ghost(player: PlayerId) -> bool:
    return player.startswith("g")


def spare_ghosts(seated: Iterable[PlayerId] = ()) -> Iterator[PlayerId]:
    taken = set(seated)
    return (ghost for number in count(1) if (ghost := f"g{number}") not in taken)


def everyone(seating: Iterable[Iterable[PlayerId]]) -> list[PlayerId]:
    return [player for seats in seating for player in seats]


def substituted(seating: Seating, changes: Mapping[PlayerId, PlayerId]) -> Seating:
    return tuple(tuple(changes.get(player, player) for player in seats) for seats in seating)


def put_on_side(seats: Seats, players: Collection[PlayerId], side: Side) -> Seats:
    """These players in that side's seats, with as few changing chairs as can be.

    >>> put_on_side(("Ann", "Bea", "Cat", "Dot"), {"Ann", "Bea"}, (0, 2))
    ('Ann', 'Cat', 'Bea', 'Dot')
    """
    coming = [player for seat, player in enumerate(seats) if player in players and seat not in side]
    going = [seats[seat] for seat in side if seats[seat] not in players]
    return substituted((seats,), dict(zip([*coming, *going], [*going, *coming], strict=True)))[0]


def partners_of(seat: int, sides: Sequence[Side]) -> list[int]:
    """The other seats on this one's side.

    >>> partners_of(3, [(0, 2), (1, 3)]), partners_of(1, [(0,), (1,)])
    ([1], [])
    """
    return [other for side in sides if seat in side for other in side if other != seat]


def spread_over(
    seating: Seating, keeping_chairs: Collection[PlayerId], unless: Collection[PlayerId] = ()
) -> Seating:
    """Puts those who cannot move at different tables, or they would face each other all night.

    Those in `unless` stay where they are.
    """
    keepers = [[player for player in seats if player in keeping_chairs] for seats in seating]
    crowded = (
        p for kept in keepers for p in sorted(kept, key=lambda p: p not in unless)[1:] if p not in unless
    )
    free_tables = (seats for seats, kept in zip(seating, keepers, strict=True) if not kept)
    movable = ([p for p in seats if p not in unless and not is_ghost(p)] for seats in free_tables)
    spare = (people[0] for people in movable if people)
    swaps = dict(zip(crowded, spare, strict=False))
    return substituted(seating, swaps | {other: keeper for keeper, other in swaps.items()})
