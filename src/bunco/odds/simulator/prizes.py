"""How often each prize is tied, or goes to nobody."""

from dataclasses import dataclass

import numpy as np

from bunco.game.prizes.judging import BOOBY_PRIZES, LOWEST_IS_BEST, NEEDS_AT_LEAST_ONE, figure_for
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.values import PrizeKind
from bunco.odds.simulator.tables import Array


@dataclass(frozen=True)
class Totals:
    """By player and night."""

    wins: Array
    losses: Array
    penalties: Array
    buncos: Array
    minis: Array
    wipeouts: Array
    points: Array
    holds_traveler: Array


def judge(rules: Rules, totals: Totals, luck: np.random.Generator) -> dict[str, Array]:
    """A prize counts as tied if people are level for it, however that is then settled."""
    found = {}
    has_won, used_up = np.zeros((2, *totals.wins.shape), bool)
    for prize in rules.prizes:
        kind = prize.kind
        if kind in ("traveler", "draw"):
            level = winners = totals.holds_traveler if kind == "traveler" else ~has_won
        else:
            figure = np.asarray(figure_for(kind, totals, rules, totals.holds_traveler))
            level = _best(-figure if kind in LOWEST_IS_BEST else figure, ~used_up)
            level &= figure > 0 if kind in NEEDS_AT_LEAST_ONE else True
            winners = _settled(kind, level, totals, rules, luck)
            used_up |= winners & rules.one_prize_each
        has_won |= winners
        found[f"{kind}.tied"] = (level.sum(axis=0) > 1) & (kind != "draw")
        found[f"{kind}.unclaimed"] = ~level.any(axis=0)
    return found


def _settled(kind: PrizeKind, level: Array, totals: Totals, rules: Rules, luck: np.random.Generator) -> Array:
    if rules.prize_tie == "roll_off":
        return _best(luck.random(level.shape), level)
    if rules.prize_tie == "countback":
        for figure in (totals.buncos, totals.wins, totals.points):
            level = _best(-figure if kind in BOOBY_PRIZES else figure, level)
    return level


def _best(figure: Array, among: Array) -> Array:
    best: Array = among & (figure == np.where(among, figure, figure.min()).max(axis=0))
    return best
