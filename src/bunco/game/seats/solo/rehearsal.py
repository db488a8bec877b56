"""A move worked out before anybody has played, for the tent cards and the simulator."""

from collections.abc import Sequence
from itertools import count, islice

from bunco.game.guests.players import person_id
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.seating import TableResult
from bunco.game.seats.solo.policy import EachForHerself


def destinations_by_place(sizes: Sequence[int], rules: Rules) -> list[list[int]]:
    """Where each table's players go when the tables change, from its top score to its bottom one.

    >>> destinations_by_place([3, 3], Rules(partners=False))
    [[1, 1, 2], [1, 2, 2]]
    """
    policy = EachForHerself(rules)
    people = map(person_id, count(1))
    seating = tuple(tuple(islice(people, size)) for size in sizes)
    results = [
        TableResult(tuple(range(policy.winning_sides(seats))), tuple((-seat,) for seat in range(len(seats))))
        for seats in seating
    ]
    after = policy.next_seating([seating] * rules.move_every, results, ())
    table_of = {player: table for table, seats in enumerate(after, start=1) for player in seats}
    return [[table_of[player] for player in seats] for seats in seating]
