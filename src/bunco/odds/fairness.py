"""The night's dice, beside what chance predicts."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

from bunco.game.commands import Roll
from bunco.game.night import Night
from bunco.odds.binomial import quantile
from bunco.odds.support import Model, supports_night

_FACES = range(1, 7)
_TAIL = 0.025
_BY_MATCHES = ("A miss", "One of the number up", "Two of the number up")
_OTHER_TRIPLE = "Another three of a kind"
_BUNCO = "Bunco"
_KINDS = (*_BY_MATCHES, _OTHER_TRIPLE, _BUNCO)


@dataclass(frozen=True)
class Count:
    """Fair dice land between `fewest` and `most` on at least 19 nights in 20."""

    name: str
    seen: int
    expected: float
    fewest: int
    most: int


@dataclass(frozen=True)
class Fairness:
    rolls: int
    faces: list[Count]
    kinds: list[Count]
    """Empty under rules that are not supported. The faces are always counted: no rule bears on them."""


def fairness_of(night: Night) -> Fairness:
    """A round whose points are hidden is left out, since its counts would give them away."""
    hidden = night.round if night.hides_points else None
    rolls = [
        (made.entry.dice, round.terms.target)
        for round in night.rounds
        if round is not hidden
        for table in round.tables
        for made in table.entries
        if isinstance(made.entry, Roll) and made.entry.dice and round.terms.target
    ]
    faces = Counter(face for dice, _ in rolls for face in dice)
    return Fairness(
        len(rolls),
        [_count(str(face), faces[face], 3 * len(rolls), 1 / 6) for face in _FACES],
        _count_kinds(rolls) if supports_night(Model.FAIRNESS, night) else [],
    )


def _count_kinds(rolls: list[tuple[tuple[int, ...], int]]) -> list[Count]:
    seen = Counter(_kind(dice, target) for dice, target in rolls)
    ways = Counter(_kind(dice, 1) for dice in product(_FACES, repeat=3))
    return [_count(kind, seen[kind], len(rolls), ways[kind] / ways.total()) for kind in _KINDS]


def _kind(dice: tuple[int, ...], target: int) -> str:
    if len(set(dice)) == 1:
        return _BUNCO if target in dice else _OTHER_TRIPLE
    return _BY_MATCHES[dice.count(target)]


def _count(name: str, seen: int, trials: int, chance: float) -> Count:
    return Count(
        name, seen, trials * chance, quantile(trials, chance, _TAIL), quantile(trials, chance, 1 - _TAIL)
    )
