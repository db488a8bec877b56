"""Keeps a sponsor's name with her guests."""

from collections import Counter

from bunco.game.events import Change, TableNamed
from bunco.game.night import Night
from bunco.game.seats.seating import is_ghost


def follow_sponsors(before: Night, after: Night) -> list[Change]:
    """Until play moves people on, a sponsor's name goes wherever most of her table goes."""
    if not before.sponsors or max(before.round_number, after.round_number) > 1:
        return []
    old, new = (night.round.seating if night.round else night.seating_plan for night in (before, after))
    if old == new:
        return []
    table_of = {player: number for number, seats in enumerate(new, start=1) for player in seats}
    going_to = {}
    for number in before.sponsors.keys() & range(1, len(old) + 1):
        tables = [
            table_of[player] for player in old[number - 1] if player in table_of and not is_ghost(player)
        ]
        for table, people in Counter(tables).most_common(1):
            if table != number and 2 * people > len(tables):
                going_to[number] = table
    sponsors = {going_to.get(number, number): sponsor for number, sponsor in before.sponsors.items()}
    if len(sponsors) < len(before.sponsors):
        return []  # two names would meet at one table, and which gives way is for the host to say
    numbers = sorted({*going_to, *going_to.values()})
    return [TableNamed(number, sponsors.get(number, "")) for number in numbers]
