"""How long a night will take, and how many sets fit an evening."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import hypot, sqrt

import numpy as np

from bunco.game.rules.house_rules import MAX_SETS, Rules
from bunco.odds.exact import why_endless
from bunco.odds.pace import Pace
from bunco.odds.simulator.rounds import Room, play_sets
from bunco.odds.support import Model, why_unsupported

_ROLL_BUDGET = 3_000_000
_Z_80_PERCENT = 1.28
_PACE_RELATIVE_ERROR = 0.05


@dataclass(frozen=True)
class Duration:
    """In minutes. Eight nights in ten should fall between `shortest` and `longest`."""

    sets: int
    usual: float
    shortest: float
    longest: float
    has_dessert: bool


def why_unplannable(rules: Rules) -> str | None:
    """What to tell the host in place of a duration, if `durations` would refuse these rules."""
    if reason := why_unsupported(Model.PLANNER, rules):
        return f"There is no estimate of how long the night will take. {reason}"
    return None if rules.round_seconds else why_endless(rules)


def durations(rules: Rules, people: int, pace: Pace) -> list[Duration]:
    """How long one set takes, then two sets, and so on."""
    room = Room.of(replace(rules, sets=1), people, pace.seconds_a_roll, Model.PLANNER)
    mean, variance = _rolls_in_a_set(room)
    estimates = []
    for sets in range(1, MAX_SETS + 1):
        has_dessert = replace(rules, sets=sets).has_dessert
        seconds = sets * (mean * pace.seconds_a_roll + len(rules.targets) * pace.seconds_to_move)
        spread = _Z_80_PERCENT * hypot(
            sqrt(sets * variance) * pace.seconds_a_roll, seconds * _PACE_RELATIVE_ERROR
        )
        usual = seconds / 60
        if has_dessert:
            usual += pace.dessert_minutes
        estimates.append(
            Duration(sets, usual, max(usual - spread / 60, usual / 4), usual + spread / 60, has_dessert)
        )
    return estimates


@lru_cache(maxsize=256)
def _rolls_in_a_set(room: Room) -> tuple[float, float]:
    """The mean and variance. A round lasts until its slowest table has finished, roll-off and all."""
    sets = int(np.clip(_ROLL_BUDGET / (room.tables * room.usual_rolls * len(room.rules.targets)), 2, 500))
    slowest = play_sets(room, sets, np.random.default_rng(0)).rolls.max(axis=0)
    return float(slowest.mean(axis=1).sum()), float(slowest.var(axis=1, ddof=1).sum())
