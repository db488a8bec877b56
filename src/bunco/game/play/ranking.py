"""Drawing the line between a table's winners and its losers."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

_Score = TypeVar("_Score", int, tuple[int, ...])


class Cut(NamedTuple):
    above: tuple[int, ...]
    """The sides that are clear of the line, best first."""
    level: tuple[int, ...]
    """The sides that are tied across it, and must roll off for the places that are left."""


def cut(scores: Mapping[int, _Score], places: int) -> Cut:
    """Finds the best `places` sides, by their scores.

    >>> cut({0: 21, 1: 9}, places=1)
    Cut(above=(0,), level=())
    >>> cut({0: 5, 1: 9, 2: 5, 3: 1}, places=2)
    Cut(above=(1,), level=(0, 2))
    """
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    if not 0 < places < len(ranked) or scores[ranked[places - 1]] > scores[ranked[places]]:
        return Cut(tuple(ranked[:places]), ())
    line = scores[ranked[places]]
    return Cut(
        tuple(side for side in ranked if scores[side] > line),
        tuple(side for side in ranked if scores[side] == line),
    )
