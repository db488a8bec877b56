"""What a roll of three dice is worth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bunco.game.rules.house_rules import Rules

MarkKind = Literal["bunco", "mini", "wipeout", "traveler"]


@dataclass(frozen=True)
class Score:
    points: int = 0
    mark: MarkKind | None = None
    ends_turn: bool = False
    takes_traveler: bool = False
    low: bool = False
    """A mini bunco below the number up."""


MISS = Score(ends_turn=True)


def score_roll(dice: Sequence[int], target: int | None, rules: Rules) -> Score:
    """
    >>> score_roll([4, 2, 4], 4, Rules()).points
    2
    >>> score_roll([2, 2, 2], 4, Rules()).mark
    'mini'
    """
    chosen = isinstance(rules.traveler, tuple) and sorted(dice) == sorted(rules.traveler)
    matches = dice.count(target)
    if len(set(dice)) == 1:
        wipes_out = dice[0] == 1 and rules.wipeout
        kind: MarkKind = "bunco" if matches else "wipeout" if wipes_out else "mini"
        triple = score_mark(kind, rules, low=target is not None and dice[0] < target)
        return replace(triple, takes_traveler=True) if chosen else triple
    points = (0, 1, rules.pair_points)[matches]
    return Score(points, "traveler" if chosen else None, ends_turn=not matches, takes_traveler=chosen)


def score_mark(mark: MarkKind, rules: Rules, *, low: bool = False) -> Score:
    """The worth of a roll known only by its name, as a scorekeeper reports it."""
    on_triple = rules.traveler == "triple"
    match mark:
        case "bunco":
            return Score(
                rules.bunco_points, mark, rules.bunco_ends_turn, on_triple or rules.traveler == "bunco"
            )
        case "mini":
            points = rules.points_for_a_low_mini if low else rules.mini_points
            return Score(points, mark, rules.mini_ends_turn, on_triple, low)
        case "wipeout":
            return Score(0, mark, ends_turn=True, takes_traveler=on_triple)
        case "traveler":
            return Score(0, mark, takes_traveler=True)


def possible_marks(target: int | None, rules: Rules) -> list[MarkKind]:
    marks: list[MarkKind] = ["bunco", "mini"]
    if rules.wipeout and target != 1:
        marks.append("wipeout")
    if rules.traveler != "none":
        marks.append("traveler")
    return marks


def possible_minis(target: int | None, rules: Rules) -> list[bool]:
    """Whether each kind of mini bunco that can be rolled is `low`.

    >>> [possible_minis(target, Rules()) for target in (1, 3, 6)]
    [[False], [False, True], [True]]
    """
    if target is None:
        return [False, True]
    faces = (face for face in range(1, 7) if face != target and not (face == 1 and rules.wipeout))
    return sorted({face < target for face in faces})


def are_dice(dice: Sequence[int] | None, how_many: int) -> bool:
    return dice is not None and len(dice) == how_many and all(1 <= die <= 6 for die in dice)
