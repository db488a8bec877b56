"""The odds of a round at a table that rings its own bell, from a Markov chain on the two scores."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bunco.game.play.dice import Score
from bunco.game.rules.house_rules import Rules
from bunco.odds.turns import turn_odds

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class RoundOdds:
    mean_rolls: float
    """The rolls until the bell. A roll-off comes after it, and is not counted."""
    p_ends_on_bunco: float
    p_first_team_wins: float


@lru_cache(maxsize=256)
def round_odds(rules: Rules, target: int) -> RoundOdds:
    goes_on, passes, rings, on_bunco = _one_roll(rules, target)
    # From here on, a step is a whole turn, and rows are the team's score as it begins.
    rolls_at = np.linalg.inv(np.eye(rules.goal) - goes_on)
    turn = rolls_at @ passes
    rolls = rolls_at.sum(axis=1)
    ends_on_bunco = rolls_at @ on_bunco
    # Either kind of roll-off treats both teams alike, so a level table is an even chance.
    beats = (np.sign(np.subtract.outer(np.arange(rings.shape[1]), np.arange(rules.goal))) + 1) / 2
    wins = rolls_at @ rings @ beats
    loses = rolls_at @ rings @ (1 - beats)

    first = _turns_begun(turn)
    second = (turn.T @ first).T  # The second team's turns, indexed by its own score first.
    begun = (first + second).sum(axis=1)
    return RoundOdds(
        float(begun @ rolls),
        float(begun @ ends_on_bunco),
        float((first * wins).sum() + (second * loses).sum()),
    )


@lru_cache(maxsize=32)
def round_lengths(rules: Rules, target: int, up_to: int) -> list[float]:
    """The chance that the bell comes on the first roll, the second and so on."""
    goes_on, passes, rings, _ = _one_roll(rules, target)
    p_rings = rings.sum(axis=1)
    scores = np.zeros_like(goes_on)  # Rows are the rolling team's score, and columns the other team's.
    scores[0, 0] = 1
    chances = []
    for _roll in range(up_to):
        chances.append(float(p_rings @ scores.sum(axis=1)))
        scores = goes_on.T @ scores + (passes.T @ scores).T
    return chances


def _one_roll(rules: Rules, target: int) -> tuple[Floats, Floats, Floats, Floats]:
    """Transition matrices between a team's scores, for a roll that keeps the dice, passes them or rings.

    The fourth array is the chance, at each score, that the bell rings on a bunco.
    """
    goal = rules.goal
    scores = turn_odds(rules, target).scores
    goes_on, passes = np.zeros((2, goal, goal))
    rings = np.zeros((goal, goal + max(score.points for score in scores)))
    on_bunco = np.zeros(goal)
    for before in range(goal):
        for score, chance in scores.items():
            after = 0 if score.mark == "wipeout" else before + score.points
            if _rings(score, after, rules):
                rings[before, after] += float(chance)
                if score.mark == "bunco":
                    on_bunco[before] += float(chance)
            elif score.ends_turn:
                passes[before, after] += float(chance)
            else:
                goes_on[before, after] += float(chance)
    return goes_on, passes, rings, on_bunco


def _rings(score: Score, points: int, rules: Rules) -> bool:
    return points >= rules.goal or (score.mark == "bunco" and rules.bunco_rings)


def _turns_begun(turn: Floats) -> Floats:
    """How many turns the first team can expect to begin at each pair of scores.

    The teams' scores move independently, so this is a sum over k of (Tᵏ)ᵀ S Tᵏ, where S is 0–0. Wipeouts
    make the chain cyclic and the sum endless, but each pass here doubles the number of its terms.
    """
    begun = np.zeros_like(turn)
    begun[0, 0] = 1
    while turn.max() > 1e-12:
        begun = begun + turn.T @ begun @ turn
        turn = turn @ turn
    return begun
