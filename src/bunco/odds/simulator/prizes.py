"""How often each prize is tied, or goes to nobody."""

from dataclasses import dataclass

import numpy as np

from bunco.game.prizes.judging import BOOBY_PRIZES, LOWEST_IS_BEST, NEEDS_AT_LEAST_ONE, figure_for
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import PrizeKind
from bunco.odds.simulator.tables import Array


@dataclass(frozen=True)
class Totals:
    """What each player ends up with, in arrays by player and night."""

    wins: Array
    losses: Array
    penalties: Array
    buncos: Array
    minis: Array
    wipeouts: Array
    points: Array
    holds_traveler: Array


def judge(rules: Rules, totals: Totals, rng: np.random.Generator) -> dict[str, Array]:
    """A prize counts as tied if people are level for it, however that is then settled."""
    figures = {}
    has_won, ineligible = np.zeros((2, *totals.wins.shape), bool)
    for prize in rules.prizes:
        kind = prize.kind
        if kind in ("traveler", "draw"):
            level = winners = totals.holds_traveler if kind == "traveler" else ~has_won
        else:
            figure = np.asarray(figure_for(kind, totals, rules, totals.holds_traveler))
            level = _best(-figure if kind in LOWEST_IS_BEST else figure, ~ineligible)
            if kind in NEEDS_AT_LEAST_ONE:
                level &= figure > 0
            winners = _settled(kind, level, totals, rules, rng)
            if rules.one_prize_each:
                ineligible |= winners
        has_won |= winners
        figures[f"{kind}.tied"] = (level.sum(axis=0) > 1) & (kind != "draw")
        figures[f"{kind}.unclaimed"] = ~level.any(axis=0)
    return figures


def _settled(kind: PrizeKind, level: Array, totals: Totals, rules: Rules, rng: np.random.Generator) -> Array:
    if rules.prize_tie == "roll_off":
        return _best(rng.random(level.shape), level)
    if rules.prize_tie == "countback":
        for figure in (totals.buncos, totals.wins, totals.points):
            level = _best(-figure if kind in BOOBY_PRIZES else figure, level)
    return level


def _best(figure: Array, among: Array) -> Array:
    best: Array = among & (figure == np.where(among, figure, figure.min()).max(axis=0))
    return best
