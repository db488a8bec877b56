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
_TABLE_ROUNDS_A_BATCH = 300_000
_PARTNER_COUNTS_A_BATCH = 30_000_000
_USUAL_ROLLS = 60
_MAX_ROLLS_A_NIGHT = 20_000_000
_MIN_NIGHTS_FOR_A_MARGIN = 30
_MAX_PROCESSES = 4
_MIN_BATCHES_TO_SHARE = 5

_Sums = dict[str, tuple[float, float]]


@dataclass(frozen=True)
class Estimate:
    """The true mean is within `margin` of `mean`, 19 times in 20. A handful of nights give no margin."""

    mean: float
    margin: float | None


def simulate(
    room: Room, nights: int, seed: int, progress: Callable[[int], None] = lambda _: None
) -> dict[str, Estimate]:
    """The same seed gives the same figures, on any number of cores."""
    if (rolls := room.tables * room.rules.rounds * room.usual_rolls) > _MAX_ROLLS_A_NIGHT:
        raise Malformed(
            f"One such night has about {rolls:,.0f} rolls, and the limit is {_MAX_ROLLS_A_NIGHT:,}."
        )
    totals: _Sums = {}
    for played, sums in _batches(room, nights, seed):
        for name, (total, squares) in sums.items():
            before = totals.get(name, (0, 0))
            totals[name] = (before[0] + total, before[1] + squares)
        progress(played)
    return {name: _estimate(total, squares, nights) for name, (total, squares) in totals.items()}


def caveats(rules: Rules) -> list[str]:
    if rules.traveler_given and rules.traveler != "none":
        return ["These figures assume that the roller keeps the fuzzy die, and never hands it on."]
    return []


def _batches(room: Room, nights: int, seed: int) -> Iterator[tuple[int, _Sums]]:
    fits = (
        _TABLE_ROUNDS_A_BATCH // (room.tables * room.rules.rounds),
        _PARTNER_COUNTS_A_BATCH // room.people**2,
    )
    size = max(min(*fits, int(fits[0] * _USUAL_ROLLS / room.usual_rolls)), 1)
    batches = ((room, min(size, nights - first), seed, first) for first in range(0, nights, size))
    processes = min(os.cpu_count() or 1, _MAX_PROCESSES)
    if processes == 1 or ceil(nights / size) < _MIN_BATCHES_TO_SHARE:
        yield from (_play(*batch) for batch in batches)
        return
    with ProcessPoolExecutor(processes) as pool:
        under_way: deque[Future[tuple[int, _Sums]]] = deque()
        for batch in batches:
            under_way.append(pool.submit(_play, *batch))
            if len(under_way) > 2 * processes:
                yield under_way.popleft().result()
        yield from (future.result() for future in under_way)


def _play(room: Room, nights: int, seed: int, first: int) -> tuple[int, _Sums]:
    luck = np.random.Generator(np.random.SFC64([seed, first]))
    figures = {name: each.astype(float) for name, each in play_nights(room, nights, luck).items()}
    return nights, {name: (float(each.sum()), float((each * each).sum())) for name, each in figures.items()}


def _estimate(total: float, squares: float, nights: int) -> Estimate:
    mean = total / nights
    if nights < _MIN_NIGHTS_FOR_A_MARGIN:
        return Estimate(mean, None)
    # Something that happened on no night, or on all, may still go the other way about 3 times in so many.
    return Estimate(mean, max(1.96 * sqrt(max(squares / nights - mean**2, 0) / (nights - 1)), 3 / nights))
