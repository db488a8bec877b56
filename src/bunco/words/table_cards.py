"""Who leaves each table, and for where, as its tent card says it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from bunco.game.rules.house_rules import Rules
from bunco.game.seats.ladder import destinations, pods
from bunco.game.seats.solo.rehearsal import destinations_by_place
from bunco.words.labels import next_step, table_name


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


def outdated_cards(before: tuple[int, ...], now: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    """The tables whose tent card or tally is missing or wrong, if they were printed for other sizes.

    >>> outdated_cards((4,) * 28, (4,) * 29, Rules(rotation="ladder"))
    (28, 29)
    """
    if before == now:
        return ()
    printed = _cards(before, rules)
    return tuple(table for table, card in _cards(now, rules).items() if card != printed.get(table))


@lru_cache(maxsize=16)
def _cards(sizes: tuple[int, ...], rules: Rules) -> Mapping[int, object]:
    tables = len(sizes)
    return {
        table: (table_name(table, tables), size, [(who, next_step(table, to, tables)) for who, to in moves])
        for table, (size, moves) in enumerate(zip(sizes, moves_at_each_table(sizes, rules), strict=True), 1)
    }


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
