"""Who leaves each table, and for where, as its tent card says it."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bunco.game.rules.house_rules import Rules
from bunco.game.seats.ladder import destinations, pods
from bunco.game.seats.solo.rehearsal import destinations_by_place


class Move(NamedTuple):
    who: str
    to: int


def moves_at_each_table(sizes: Sequence[int], rules: Rules) -> list[list[Move]]:
    if rules.partners:
        return [
            list(map(Move, ("Winners", "Losers"), destinations(table, pod, rules.rotation)))
            for pod in pods(len(sizes), rules.pod_tables)
            for table in pod
        ]
    tables = destinations_by_place(sizes, rules)
    return [_by_place(table, going_to) for table, going_to in enumerate(tables, start=1)]


def _by_place(table: int, going_to: Sequence[int]) -> list[Move]:
    """
    >>> [move.who for move in _by_place(2, [1, 1, 2, 3, 3])]
    ['Top 2 scores', 'Bottom 2 scores', 'Everyone else']
    """
    runs = [(to, len(list(run))) for to, run in groupby(going_to)]
    if len(runs) == 1:
        return [Move("Everyone", runs[0][0])]
    ends = ((*runs[0], "Top"), (*runs[-1], "Bottom"))
    moves = [
        Move(f"{end} {people} scores" if people > 1 else f"{end} score", to)
        for to, people, end in ends
        if to != table
    ]
    return [*moves, Move("Everyone else", table)] if table in going_to else moves
