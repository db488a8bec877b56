"""Rounds with people in their seats. People are numbered from 0, and every ghost is the one number after."""

from dataclasses import dataclass

import numpy as np

from bunco.game.rules.house_rules import Rules
from bunco.odds.simulator.tables import Array


@dataclass(frozen=True)
class Seated:
    """The totals are by player and night."""

    seats: Array
    """Who is in each seat, by table, round and night."""
    rollers: Array
    """Who is credited with each mark."""
    partners: Array
    """How many partners each night's average player had."""
    wins: Array
    penalties: Array
    points: Array


def points_matter(rules: Rules) -> bool:
    return rules.needs_points or rules.prize_tie == "countback"


def sum_by_player(
    people: int, nights: int, players: Array, nights_of: Array, weights: Array | None = None
) -> Array:
    """How often each person is among `players` on each night, or the sum of her `weights`."""
    cells = (players.astype(np.intp) * nights + nights_of).ravel()
    sums = np.bincount(cells, None if weights is None else weights.ravel(), (people + 1) * nights)
    return sums.astype(np.int64).reshape(-1, nights)[:people]
