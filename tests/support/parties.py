"""Guests who bought together, and where they sit."""

from collections import defaultdict

from bunco.game.guests.players import Guest


def in_parties(sizes, rng=None):
    """“Guest 2.1” is the second of “Party 2”. With `rng`, they are listed in no order."""
    guests = [
        Guest(f"Guest {number}.{seat}", party=f"Party {number}" if size > 1 else None)
        for number, size in enumerate(sizes)
        for seat in range(size)
    ]
    return rng.sample(guests, len(guests)) if rng else guests


def tables_of(party):
    """Each party's tables, in this round or else in the seating plan."""
    night = party.night
    parties = night.parties
    tables = defaultdict(set)
    for number, seats in enumerate(night.round.seating if night.round else night.seating_plan, start=1):
        for player in parties.keys() & seats:
            tables[parties[player]].add(number)
    return dict(tables)
