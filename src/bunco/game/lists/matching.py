"""Finds which person on a night's list each line of a later list is."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import NamedTuple

from bunco.game.guests.players import Booking, Guest, Player, PlayerId
from bunco.text import name_key

_NO_BOOKING = Booking()


class _Seat(NamedTuple):
    """What can be compared, of a player or of a line."""

    names: frozenset[str]
    """Every name that she has gone by. Empty for somebody's unnamed guest."""
    label: str
    booking: Booking
    party: str
    bought_unnamed: bool
    off_the_list: bool
    seen_at_the_door: bool


class _Clue(NamedTuple):
    """Two seats are one if they share a key, unless it is not `allowed`. The night's seat comes first."""

    keys: Callable[[_Seat], Iterable[Hashable]]
    allowed: Callable[[_Seat, _Seat], bool] = lambda old, new: True


def _differ(one: str, other: str) -> bool:
    return bool(one and other and one != other)


def _name_and(detail: Callable[[Booking], str]) -> _Clue:
    return _Clue(lambda seat: [(name, detail(seat.booking)) for name in seat.names if detail(seat.booking)])


def _ticket(seat: _Seat) -> list[str]:
    return [seat.booking.ticket] if seat.booking.ticket else []


def _purchase(seat: _Seat) -> list[tuple[str, str]]:
    keys = [("order", seat.booking.order), ("email", seat.booking.email)]
    return [key for key in keys if key[1]]


def _purchase_or_party(seat: _Seat) -> list[tuple[str, str]]:
    return [*_purchase(seat), ("party", seat.party)] if seat.party else _purchase(seat)


def _could_be_one_ticket(old: _Seat, new: _Seat) -> bool:
    return not (
        _differ(old.booking.ticket, new.booking.ticket) or _differ(old.booking.order, new.booking.order)
    )


def _both_unnamed(old: _Seat, new: _Seat) -> bool:
    return old.bought_unnamed and new.bought_unnamed and _could_be_one_ticket(old, new)


def _passed_on(old: _Seat, new: _Seat) -> bool:
    """A seat that the host took off the list, and that now has another name on it, is a new guest's."""
    return _could_be_one_ticket(old, new) and (not old.off_the_list or _both_unnamed(old, new))


def _not_a_namesake(old: _Seat, new: _Seat) -> bool:
    return not _differ(old.booking.email, new.booking.email)


# Each round of clues is tried on those who are coming before those who are not: she may have bought again.
_ROUNDS = (
    # The same name on the same purchase. Friends who have traded tickets are no news.
    (_name_and(lambda b: b.ticket), _name_and(lambda b: b.order), _name_and(lambda b: b.email)),
    # Somebody who was added by hand, and whose name is now on a ticket, is one person and not two.
    (_Clue(lambda seat: seat.names, lambda old, new: not (_ticket(old) or _purchase(old))),),
    (_Clue(_ticket, _passed_on),),
    # Unnamed seats are all alike, so one that the door has dealt with is the last to be given up.
    (
        _Clue(_purchase_or_party, lambda old, new: old.seen_at_the_door and _both_unnamed(old, new)),
        _Clue(
            lambda seat: [seat.label], lambda old, new: _both_unnamed(old, new) and _not_a_namesake(old, new)
        ),
        _Clue(_purchase_or_party, _both_unnamed),
        _Clue(_purchase_or_party, lambda old, new: not old.names and _passed_on(old, new)),
        _Clue(_purchase, _passed_on),
    ),
    (_Clue(lambda seat: seat.names or [seat.label], _not_a_namesake),),
)


def matches(
    players: Sequence[Player], guests: Sequence[Guest], seen_at_the_door: Collection[PlayerId]
) -> dict[int, Player]:
    """The player for each line that has one, by the line's place in `guests`."""
    old = {place: _seat_of(player, player.id in seen_at_the_door) for place, player in enumerate(players)}
    coming = {place: _seat_on(guest) for place, guest in enumerate(guests) if guest.coming}
    not_coming = {place: _seat_on(guest) for place, guest in enumerate(guests) if not guest.coming}
    found: dict[int, int] = {}
    for clues in _ROUNDS:
        for new in (coming, not_coming):
            for clue in clues:
                found |= _pair_off(old, new, clue)
    return {line: players[player] for line, player in found.items()}


def _pair_off(old: dict[int, _Seat], new: dict[int, _Seat], clue: _Clue) -> dict[int, int]:
    """Takes each pair that it finds out of `old` and `new`."""
    with_key: dict[Hashable, dict[int, _Seat]] = defaultdict(dict)
    for place, seat in old.items() if new else ():
        for key in clue.keys(seat):
            with_key[key][place] = seat
    pairs = {}
    for line, seat in list(new.items()):
        candidates = (item for key in sorted(clue.keys(seat), key=str) for item in with_key[key].items())
        match = next((place for place, candidate in candidates if clue.allowed(candidate, seat)), None)
        if match is not None:
            pairs[line] = match
            del new[line]
            for key in clue.keys(old.pop(match)):
                del with_key[key][match]
    return pairs


def names_of(person: Player | Guest) -> frozenset[str]:
    """The keys of every name that she has gone by. “Guest 1 of Mei” is no name."""
    booking = person.booking
    if booking and not booking.name:
        return frozenset([name_key(person.name)] if person.listed_as else [])
    return frozenset(
        name_key(name) for name in (person.name, person.listed_as, booking and booking.name) if name
    )


def _seat_of(player: Player, seen_at_the_door: bool) -> _Seat:
    return _seat_on(player)._replace(off_the_list=player.left, seen_at_the_door=seen_at_the_door)


def _seat_on(line: Player | Guest) -> _Seat:
    return _Seat(
        names_of(line),
        name_key(line.listed_as or line.name),
        line.booking or _NO_BOOKING,
        line.party or "",
        bought_unnamed=line.booking is not None and not line.booking.name,
        off_the_list=False,
        seen_at_the_door=False,
    )
