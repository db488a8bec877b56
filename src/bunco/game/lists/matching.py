"""Finds which person on a night's list each line of a later list is."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from bunco.game.guests.players import Booking, Guest, Player, PlayerId
from bunco.text import name_key

_MAX_TRIED = 20
"""Of the seats that share a key. An organiser may have put her own email on every ticket."""


class _Seat(NamedTuple):
    """What can be compared, of a player or of a line."""

    names: list[str]
    """Every name that she has gone by. Empty for somebody's unnamed guest."""
    label: str
    booking: Booking
    party: str
    bought_unnamed: bool
    struck_off: bool = False
    seen_at_the_door: bool = False


class _Clue(NamedTuple):
    """It pairs a line with a seat that it `applies_to`, if they share a key and are `compatible`."""

    keys: Callable[[_Seat], Sequence[Hashable]]
    compatible: Callable[[_Seat, _Seat], bool] = lambda old, new: True
    applies_to: Callable[[_Seat], bool] = lambda old: True


def _details(seat: _Seat, *fields: str) -> list[tuple[str, str]]:
    return [(field, value) for field in fields if (value := getattr(seat.booking, field))]


def _name_with(field: str) -> _Clue:
    return _Clue(lambda seat: [(name, detail) for name in seat.names for detail in _details(seat, field)])


def _purchase_or_party(seat: _Seat) -> list[tuple[str, str]]:
    purchase = _details(seat, "order", "email")
    return [*purchase, ("party", seat.party)] if seat.party else purchase


def _if_unnamed(keys: Callable[[_Seat], Sequence[Hashable]]) -> Callable[[_Seat], Sequence[Hashable]]:
    return lambda seat: keys(seat) if seat.bought_unnamed else []


def _differ(one: str, other: str) -> bool:
    return bool(one and other and one != other)


def _could_be_one_ticket(old: _Seat, new: _Seat) -> bool:
    """A seat that the host struck off, and that now has another name on it, is a new guest's."""
    if old.struck_off and not (old.bought_unnamed and new.bought_unnamed):
        return False
    # Nobody knows which of an order's unnamed guests holds which of its tickets.
    other_ticket = _differ(old.booking.ticket, new.booking.ticket) and not old.bought_unnamed
    return not (other_ticket or _differ(old.booking.order, new.booking.order))


def _still_has_her_seat(old: _Seat, new: _Seat) -> bool:
    return _could_be_one_ticket(old, new) and new.booking.coming and old.booking.paid == new.booking.paid


def _could_be_one_person(old: _Seat, new: _Seat) -> bool:
    return not _differ(old.booking.email, new.booking.email)


_NAME_ON_THE_SAME_PURCHASE = _name_with("ticket"), _name_with("order"), _name_with("email")
_NAME_ADDED_BY_HAND = _Clue(
    lambda seat: seat.names, applies_to=lambda old: not _details(old, "ticket", "order", "email")
)
_TICKET = _Clue(lambda seat: _details(seat, "ticket"), _could_be_one_ticket)
_UNNAMED = _Clue(_if_unnamed(_purchase_or_party), _could_be_one_ticket)
_UNNAMED_WHO_CAME = _UNNAMED._replace(applies_to=lambda old: old.seen_at_the_door)
# Guests whom the door has named, and then the others it has seen: by their own ticket, or else their order.
_STILL_UNNAMED = tuple(
    _Clue(_if_unnamed(keys), _still_has_her_seat, applies_to)
    for applies_to in (lambda old: old.seen_at_the_door and bool(old.names), _UNNAMED_WHO_CAME.applies_to)
    for keys in (_TICKET.keys, _purchase_or_party)
)
_SPELT_ANOTHER_WAY = _Clue(
    lambda seat: list(product(_purchase_or_party(seat), " ".join(seat.names).split())),
    lambda old, new: _could_be_one_ticket(old, new) and new.booking.coming,
    applies_to=lambda old: old.bought_unnamed,
)
_UNNAMED_BY_NUMBER = _Clue(
    _if_unnamed(lambda seat: [seat.label]),
    lambda old, new: _could_be_one_ticket(old, new) and _could_be_one_person(old, new),
)
_NEWLY_NAMED = _Clue(_purchase_or_party, _could_be_one_ticket, applies_to=lambda old: not old.names)
_PURCHASE = _Clue(lambda seat: _details(seat, "order", "email"), _could_be_one_ticket)
_NAME = _Clue(lambda seat: seat.names or [seat.label], _could_be_one_person)

# Each round of clues is tried on those who are coming before those who are not: she may have bought again.
_FIRST_ROUNDS = (
    _NAME_ON_THE_SAME_PURCHASE,  # before the ticket, so that friends who traded theirs are no news
    (_NAME_ADDED_BY_HAND,),  # a walk-in whose name is now on a ticket is one person, not two
)
_LATER_ROUNDS = (
    (_SPELT_ANOTHER_WAY,),  # the door's Liz Moore is the list's Elizabeth Moore
    _STILL_UNNAMED,  # so that names and refunds go to seats that nobody is in
    (_TICKET,),
    (_UNNAMED_WHO_CAME, _UNNAMED_BY_NUMBER, _UNNAMED, _NEWLY_NAMED, _PURCHASE),
    (_NAME,),
)


def with_names_on_their_first_orders(players: Iterable[Player], guests: Sequence[Guest]) -> list[Guest]:
    """A buyer with two orders is named on whichever is listed first. Her own seat is on the earlier."""
    guests = list(guests)
    unnamed = {
        g.booking.order: line for line, g in enumerate(guests) if g.coming and g.booking and not names_of(g)
    }
    first_order = {
        (name_key(p.booking.name), p.booking.email): p.booking.order
        for p in players
        if p.booking and p.booking.name
    }
    for line, guest in enumerate(list(guests)):
        named = guest.booking
        order = named and guest.coming and first_order.get((name_key(named.name), named.email))
        if named and order and order != named.order and order in unnamed:
            other = guests[unnamed[order]]
            guests[unnamed.pop(order)] = _with_the_name_of(guest, other)
            guests[line] = _with_the_name_of(other, guest)
    return guests


def _with_the_name_of(named: Guest, seat: Guest) -> Guest:
    booking = replace(seat.booking or Booking(), name=named.booking.name if named.booking else "")
    return replace(seat, name=named.name, listed_as=named.listed_as, booking=booking)


def matches(
    players: Sequence[Player],
    struck_off: Sequence[Player],
    guests: Sequence[Guest],
    seen_at_the_door: Collection[PlayerId],
) -> dict[int, Player]:
    """The player for each line that has one, by its place in `guests`. Earlier players are preferred."""
    everybody = [*players, *struck_off]
    old = {
        place: _seat_of(player)._replace(
            struck_off=place >= len(players), seen_at_the_door=player.id in seen_at_the_door
        )
        for place, player in enumerate(everybody)
    }
    coming = {place: _seat_of(guest) for place, guest in enumerate(guests) if guest.coming}
    not_coming = {place: _seat_of(guest) for place, guest in enumerate(guests) if not guest.coming}
    found: dict[int, int] = {}
    leavers = _leavers_of_alternates(old, everybody)
    for leaver in _handed_over(leavers, old, coming.values()):
        del old[leaver]

    def try_out(rounds: Iterable[Sequence[_Clue]]) -> None:
        for clues, new in product(rounds, (coming, not_coming)):
            for clue in clues:
                found.update(_pair_off(old, new, clue))

    try_out(_FIRST_ROUNDS)
    for alternate, leaver in leavers.items():
        # If a leaver's ticket has a new name on it, that is likely her alternate's, spelt another way.
        if alternate in old and leaver in old and not everybody[alternate].booking:
            old[alternate] = old[alternate]._replace(booking=old[leaver].booking)
    try_out(_LATER_ROUNDS)
    return {line: everybody[player] for line, player in found.items()}


def _leavers_of_alternates(old: dict[int, _Seat], people: Sequence[Player]) -> dict[int, int]:
    gone = {
        people[place].name: place
        for place, seat in old.items()
        if seat.names and (seat.struck_off or people[place].left)
    }
    return {place: gone[p.stands_in_for] for place, p in enumerate(people) if p.stands_in_for in gone}


def _handed_over(leavers: dict[int, int], old: dict[int, _Seat], lines: Collection[_Seat]) -> set[int]:
    """Those whose alternates the list has in their place. A buyer's name may stay on her other tickets."""
    fields = "ticket", "order", "email"
    listed = {pair for line in lines for pair in product(line.names, _details(line, *fields))}

    def is_in_her_place(alternate: _Seat, leaver: _Seat) -> bool:
        details = _details(leaver, *fields)
        return not listed.isdisjoint(
            product(alternate.names, details if leaver.bought_unnamed else details[:1])
        )

    return {leaver for alternate, leaver in leavers.items() if is_in_her_place(old[alternate], old[leaver])}


def _pair_off(old: dict[int, _Seat], new: dict[int, _Seat], clue: _Clue) -> dict[int, int]:
    """Takes each pair that it finds out of `old` and `new`."""
    with_key: dict[Hashable, dict[int, _Seat]] = defaultdict(dict)
    for place, seat in old.items() if new else ():
        for key in clue.keys(seat) if clue.applies_to(seat) else ():
            with_key[key][place] = seat
    pairs = {}
    for line, seat in list(new.items()) if with_key else ():
        candidates = (item for key in clue.keys(seat) for item in islice(with_key[key].items(), _MAX_TRIED))
        match = next((place for place, candidate in candidates if clue.compatible(candidate, seat)), None)
        if match is not None:
            pairs[line] = match
            del new[line]
            for key in set(clue.keys(old.pop(match))):
                del with_key[key][match]
    return pairs


def names_of(person: Player | Guest) -> frozenset[str]:
    """The keys of every name that she has gone by. “Guest 1 of Mei” is no name."""
    booking = person.booking
    if booking and not booking.name:
        return frozenset([name_key(person.name)] if person.listed_as else [])
    names = person.name, person.listed_as, booking and booking.name
    return frozenset(name_key(name) for name in names if name)


def _seat_of(person: Player | Guest) -> _Seat:
    return _Seat(
        sorted(names_of(person)),
        name_key(person.listed_as or person.name),
        person.booking or Booking(),
        person.party or "",
        bought_unnamed=person.booking is not None and not person.booking.name,
    )
