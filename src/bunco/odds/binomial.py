"""The binomial distribution."""

from collections.abc import Iterator
from itertools import accumulate, islice
from math import exp, lgamma, log


def quantile(trials: int, chance: float, share: float) -> int:
    """The smallest number of hits at which the cumulative probability reaches `share`.

    >>> quantile(100, 0.5, 0.025), quantile(100, 0.5, 0.975)
    (40, 60)
    """
    return next(
        (hits for hits, total in enumerate(accumulate(_pmf(trials, chance))) if total >= share), trials
    )


def p_fewer(hits: int, trials: int, chance: float) -> float:
    """The probability of fewer than `hits` hits.

    >>> round(p_fewer(2, 3, 0.5), 6)
    0.5
    """
    return min(sum(islice(_pmf(trials, chance), hits)), 1)


def _pmf(trials: int, chance: float) -> Iterator[float]:
    for hits in range(trials + 1):
        # The terms are worked out as logarithms, because a night's factorials would overflow a float.
        log_ways = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
        yield exp(log_ways + hits * log(chance) + (trials - hits) * log(1 - chance))
