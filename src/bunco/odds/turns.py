"""The odds of one roll and one turn, as exact fractions."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from bunco.game.play.dice import Score, score_roll
from bunco.game.rules.house_rules import Rules

EVERY_ROLL = tuple(product(range(1, 7), repeat=3))


@dataclass(frozen=True)
class Turn:
    """A turn's points are what its rolls score. What a wipeout takes away is not counted."""

    scores: dict[Score, Fraction]
    kinds: dict[str, Fraction]
    p_match: Fraction

    @property
    def p_ends(self) -> Fraction:
        return sum((chance for score, chance in self.scores.items() if score.ends_turn), Fraction())

    @property
    def mean_rolls(self) -> Fraction:
        return 1 / self.p_ends

    @property
    def mean_points(self) -> Fraction:
        return self.mean_rolls * sum(score.points * chance for score, chance in self.scores.items())

    def p_lasts(self, rolls: int) -> Fraction:
        return (1 - self.p_ends) ** (rolls - 1) * self.p_ends

    def p_points(self, up_to: int) -> list[Fraction]:
        """The chance that a turn scores exactly 0, 1, 2 and so on."""
        # A roll that scores nothing and keeps the dice only repeats the turn, so it is divided out below.
        p_repeats = sum(p for score, p in self.scores.items() if not (score.ends_turn or score.points))
        chances: list[Fraction] = []
        for total in range(up_to + 1):
            chance = Fraction()
            for score, p in self.scores.items():
                if score.ends_turn and score.points == total:
                    chance += p
                elif not score.ends_turn and 0 < score.points <= total:
                    chance += p * chances[total - score.points]
            chances.append(chance / (1 - p_repeats))
        return chances


@lru_cache(maxsize=256)
def turn_odds(rules: Rules, target: int) -> Turn:
    """The odds of a turn when `target` is up.

    >>> turn_odds(Rules(), 1).mean_points
    Fraction(151, 120)
    """
    scores = [score_roll(dice, target, rules) for dice in EVERY_ROLL]
    kinds = Counter(
        str(score.mark) if len(set(dice)) == 1 else ("miss", "one", "two")[dice.count(target)]
        for dice, score in zip(EVERY_ROLL, scores, strict=True)
    )
    return Turn(
        {score: Fraction(ways, 216) for score, ways in Counter(scores).items()},
        {kind: Fraction(ways, 216) for kind, ways in kinds.most_common()},
        Fraction(sum(target in dice for dice in EVERY_ROLL), 216),
    )
