"""Plays whole nights by the thousand, side by side in NumPy arrays.

The rules are restated here for speed, so the tests hold it to the real engine and to the exact odds.
"""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from math import ceil, sqrt

import numpy as np

from bunco.game.rules.house_rules import Rules
from bunco.odds.simulator.nights import play_nights
from bunco.odds.simulator.rounds import Room
from bunco.refusals import Malformed

# A batch is sized to stay in the processor's cache, and to keep memory flat however many nights there are.
_MAX_SCORES_PER_BATCH = 600_000
_MAX_PARTNER_COUNTS_PER_BATCH = 30_000_000
_USUAL_ROLLS = 60
_MAX_ROLLS_PER_NIGHT = 20_000_000
_MIN_NIGHTS_FOR_A_MARGIN = 30
_MAX_PROCESSES = 4
_MIN_BATCHES_FOR_A_POOL = 5

_Sums = dict[str, tuple[float, float]]
"""For each figure, the sum of its values and the sum of their squares."""


@dataclass(frozen=True)
class Estimate:
    """The true mean is within `margin` of `mean`, 19 times in 20. A handful of nights give no margin."""

    mean: float
    margin: float | None


def simulate(
    room: Room, nights: int, seed: int, progress: Callable[[int], None] = lambda _: None
) -> dict[str, Estimate]:
    """The same seed gives the same figures, on any number of cores."""
    if (rolls := room.tables * room.rules.rounds * room.usual_rolls) > _MAX_ROLLS_PER_NIGHT:
        raise Malformed(
            f"One such night has about {rolls:,.0f} rolls, and the limit is {_MAX_ROLLS_PER_NIGHT:,}."
        )
    totals: _Sums = {}
    for played, sums in _batches(room, nights, seed):
        for name, (total, squares) in sums.items():
            before = totals.get(name, (0, 0))
            totals[name] = (before[0] + total, before[1] + squares)
        progress(played)
    return {name: _estimate(total, squares, nights) for name, (total, squares) in totals.items()}


def caveats(rules: Rules) -> list[str]:
    kinds = {prize.kind for prize in rules.prizes}
    assumptions = {
        "the roller keeps the fuzzy die, and never hands it on": rules.traveler_given
        and rules.traveler != "none",
        "each table’s own way shares out who rolls first": rules.first_roller == "table",
        "a table’s own way of settling a tie is an even chance, and takes no rolls": rules.tie == "table",
        "everyone at the table is as likely to grab each die": rules.grab_points,
        "the host is as likely to choose anyone who may win": "host_choice" in kinds,
    }
    return [
        f"These figures assume that {assumption}." for assumption, is_made in assumptions.items() if is_made
    ]


def _batches(room: Room, nights: int, seed: int) -> Iterator[tuple[int, _Sums]]:
    limit_by_rounds = _MAX_SCORES_PER_BATCH // (room.tables * room.rules.rounds * room.sides)
    limit_by_partners = _MAX_PARTNER_COUNTS_PER_BATCH // room.people ** (2 if room.rules.partners else 1)
    limit_by_rolls = int(limit_by_rounds * _USUAL_ROLLS / room.usual_rolls)
    size = max(min(limit_by_rounds, limit_by_partners, limit_by_rolls), 1)
    batches = ((room, min(size, nights - first), seed, first) for first in range(0, nights, size))
    processes = min(os.cpu_count() or 1, _MAX_PROCESSES)
    if processes == 1 or ceil(nights / size) < _MIN_BATCHES_FOR_A_POOL:
        yield from (_play_batch(*batch) for batch in batches)
        return
    with ProcessPoolExecutor(processes) as pool:
        pending: deque[Future[tuple[int, _Sums]]] = deque()
        for batch in batches:
            pending.append(pool.submit(_play_batch, *batch))
            if len(pending) > 2 * processes:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def _play_batch(room: Room, nights: int, seed: int, first: int) -> tuple[int, _Sums]:
    rng = np.random.Generator(np.random.SFC64([seed, first]))
    figures = {name: each.astype(float) for name, each in play_nights(room, nights, rng).items()}
    return nights, {name: (float(each.sum()), float((each * each).sum())) for name, each in figures.items()}


def _estimate(total: float, squares: float, nights: int) -> Estimate:
    mean = total / nights
    if nights < _MIN_NIGHTS_FOR_A_MARGIN:
        return Estimate(mean, None)
    # The margin is at least 3 / nights (the rule of three): what happened on no night may still be possible.
    return Estimate(mean, max(1.96 * sqrt(max(squares / nights - mean**2, 0) / (nights - 1)), 3 / nights))
