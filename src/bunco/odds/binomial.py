"""How often so many tries, each with the same chance, give so many hits."""

from collections.abc import Iterator
from itertools import accumulate, islice
from math import exp, lgamma, log


def quantile(tries: int, chance: float, share: float) -> int:
    """
    >>> quantile(100, 0.5, 0.025), quantile(100, 0.5, 0.975)
    (40, 60)
    """
    return next(
        (hits for hits, total in enumerate(accumulate(_chances(tries, chance))) if total >= share), tries
    )


def p_fewer(hits: int, tries: int, chance: float) -> float:
    """
    >>> round(p_fewer(2, 3, 0.5), 6)
    0.5
    """
    return min(sum(islice(_chances(tries, chance), hits)), 1)


def _chances(tries: int, chance: float) -> Iterator[float]:
    for hits in range(tries + 1):
        ways = lgamma(tries + 1) - lgamma(hits + 1) - lgamma(tries - hits + 1)
        yield exp(ways + hits * log(chance) + (tries - hits) * log(1 - chance))
