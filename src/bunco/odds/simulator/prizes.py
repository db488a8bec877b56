"""How often each prize is tied, or goes to nobody."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from bunco.game.prizes.judging import BOOBY_PRIZES, LOWEST_IS_BEST, NEEDS_AT_LEAST_ONE, figure_for
from bunco.game.prizes.pot import prizes_for
from bunco.game.rules.house_rules import Rules
from bunco.game.rules.prize_list import EACH_TIME, HELD_BY_ONE, Prize, PrizeKind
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
    head_rounds: Array
    holders: Mapping[str, Array]
    """Who has each of the prizes that are `HELD_BY_ONE`."""


def prize_key(prize: Prize) -> str:
    """
    >>> prize_key(Prize("most_wins")), prize_key(Prize("most_wins", place=2))
    ('most_wins', 'most_wins_2')
    """
    return prize.kind if prize.place == 1 else f"{prize.kind}_{prize.place}"


def judge(rules: Rules, totals: Totals, rng: np.random.Generator) -> dict[str, Array]:
    """A prize counts as tied if people are level for it, however that is then settled."""
    figures = {}
    nobody = np.zeros(totals.wins.shape, bool)
    has_won = ineligible = nobody
    placed: dict[PrizeKind, Array] = {}
    for prize in prizes_for(len(totals.wins), rules):
        kind = prize.kind
        tied = nobody[0]
        if kind == "draw":
            claimed = (~has_won).sum(axis=0) >= prize.place
        elif kind in EACH_TIME:
            claimed = _figure(kind, totals, rules).any(axis=0)
        elif kind in HELD_BY_ONE:
            claimed = totals.holders[kind].any(axis=0)
            has_won = has_won | totals.holders[kind]
        else:
            earlier = placed.get(kind, nobody)
            # Those who split an earlier place have this one too, if there are enough of them.
            pooled = earlier.sum(axis=0) >= prize.place if prize.place > 1 else nobody[0]
            level = _leaders(kind, ~(ineligible | earlier | pooled), totals, rules, rng)
            leaders = level.sum(axis=0)
            tied, claimed = leaders > 1, (leaders > 0) | pooled
            winners = _settled(kind, level, totals, rules, rng)
            placed[kind] = earlier | winners
            has_won = has_won | winners
            if rules.one_prize_each:
                ineligible = ineligible | winners
        figures[f"{prize_key(prize)}.tied"] = tied
        figures[f"{prize_key(prize)}.unclaimed"] = ~claimed
    return figures


def _figure(kind: PrizeKind, totals: Totals, rules: Rules) -> Array:
    if kind == "most_head_rounds":
        return totals.head_rounds
    return np.asarray(figure_for(kind, totals, rules, totals.holders["traveler"]))


def _leaders(kind: PrizeKind, among: Array, totals: Totals, rules: Rules, rng: np.random.Generator) -> Array:
    if kind == "host_choice":
        return _best(rng.random(among.shape), among)
    figure = _figure(kind, totals, rules)
    level = _best(-figure if kind in LOWEST_IS_BEST else figure, among)
    return level & (figure > 0) if kind in NEEDS_AT_LEAST_ONE else level


def _settled(kind: PrizeKind, level: Array, totals: Totals, rules: Rules, rng: np.random.Generator) -> Array:
    if rules.prize_tie in ("roll_off", "play_off", "draw"):
        return _best(rng.random(level.shape), level)
    if rules.prize_tie == "countback":
        for figure in (totals.buncos, totals.wins, totals.points):
            level = _best(-figure if kind in BOOBY_PRIZES else figure, level)
    return level


def _best(figure: Array, among: Array) -> Array:
    best: Array = among & (figure == np.where(among, figure, figure.min()).max(axis=0))
    return best
