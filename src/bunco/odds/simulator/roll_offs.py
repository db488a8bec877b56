"""Who wins at tables that have stopped, after a roll-off where that is needed."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from bunco.odds.simulator.tables import TURNS, Array, Tables


@dataclass(frozen=True)
class Standings:
    """By side and table."""

    won: Array
    rolled_off: Array
    ranks: Array
    """Greater the better a side did. Only playing each for herself needs it, to know who moves."""

    @classmethod
    def blank(cls, sides: int, tables: int) -> Self:
        return cls(
            np.zeros((sides, tables), bool), np.zeros(tables, bool), np.zeros((sides, tables), np.int64)
        )


def settle_teams(tables: Tables, ids: Array, rolls: Array, standings: Standings) -> None:
    first, second = tables.points
    level = ids[(first == second).take(ids)]
    standings.rolled_off[level] = True
    while tables.dice.rules.tie == "lap" and len(level):
        tables.take_turns(level, tables.state[TURNS, level] + 4, rolls)
        level = level[first[level] == second[level]]


def name_winning_teams(tables: Tables, standings: Standings) -> None:
    first, second = tables.points
    second_won = second > first
    still_level = (first == second).nonzero()[0]
    # Toss a coin for a roll-off that is not a lap, since it is an even chance.
    second_won[still_level] = tables.dice.rng.random(len(still_level)) < 0.5
    standings.won[:] = ~second_won, second_won


def settle_players(tables: Tables, ids: Array, places: Array, rolls: Array, standings: Standings) -> None:
    """`places` says how many win at each of the tables in `ids`."""
    points = tables.points
    level = np.arange(len(points))[:, None] < tables.seats_at(ids)
    scores = points[:, ids]
    standings.ranks[:, ids] = scores.astype(np.int64) << 31
    all_ids = ids
    while True:
        through, level = _cut(scores, level, places)
        standings.won[:, ids] |= through
        tables.forget_winning_buncos(ids)
        tied = level.any(axis=0)
        ids, level, places = ids[tied], level[:, tied], (places - through.sum(axis=0))[tied]
        if not len(ids):
            break
        standings.rolled_off[ids] = True
        if tables.dice.rules.tie == "lap":
            _lap(tables, ids, level, rolls)
            scores = points[:, ids]
        else:
            scores = tables.dice.rng.random(level.shape)
    standings.ranks[:, all_ids] += points[:, all_ids]


def _cut(scores: Array, among: Array, places: Array) -> tuple[Array, Array]:
    """The sides that have won, and those that are level across the line."""
    scores = np.where(among, scores, -1)
    line = np.take_along_axis(np.sort(scores, axis=0), -places[None], axis=0)
    is_clear = (scores >= line).sum(axis=0) == places
    on_the_line = scores == line
    return (scores > line) | (on_the_line & is_clear), on_the_line & ~is_clear


def _lap(tables: Tables, ids: Array, level: Array, rolls: Array) -> None:
    """One turn for each of those who are level, from whoever holds the dice."""
    seats = tables.seats_at(ids)
    holder = tables.state[TURNS, ids]
    for step in range(len(level)):
        seat = (holder + step) % seats
        takes_a_turn = (step < seats) & level[seat, np.arange(len(ids))]
        tables.state[TURNS, ids[takes_a_turn]] = seat[takes_a_turn]
        tables.take_turns(ids[takes_a_turn], seat[takes_a_turn] + 1, rolls)
