"""The odds of a round at a table that rings its own bell, from Markov chains on the scores."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bunco.game.rules.house_rules import Rules
from bunco.odds.turns import turn_odds

Floats = NDArray[np.float64]

_MAX_LAPS = 2_000


@dataclass(frozen=True)
class RoundOdds:
    mean_rolls: float
    """The rolls until the bell. A roll-off comes after it, and is not counted."""
    p_ends_on_bunco: float
    p_first_team_wins: float | None
    """None with no teams; and with no goal, where the scores have no bound."""


@lru_cache(maxsize=256)
def round_odds(rules: Rules, target: int) -> RoundOdds:
    """With no partners, it is for a table of `table_size`."""
    goes_on, passes, rings, on_bunco = _one_roll(rules, target)
    # From here on, a step is a whole turn, and rows are the side's score as it begins.
    rolls_at = np.linalg.inv(np.eye(len(goes_on)) - goes_on)
    turn = rolls_at @ passes
    rolls = rolls_at.sum(axis=1)
    ends_on_bunco = rolls_at @ on_bunco.sum(axis=1)
    if not rules.partners:
        begun = _turns_begun_by_all(turn, rolls_at @ rings.sum(axis=1), rules.table_size)
        return RoundOdds(float(begun @ rolls), float(begun @ ends_on_bunco), None)

    # Every kind of roll-off treats both teams alike, so a level table is an even chance.
    beats = (np.sign(np.subtract.outer(np.arange(rings.shape[1]), np.arange(len(turn)))) + 1) / 2
    by_points = rings - on_bunco if rules.bunco_wins else rings
    wins = rolls_at @ by_points @ beats + rules.bunco_wins * ends_on_bunco[:, None]
    loses = rolls_at @ by_points @ (1 - beats)

    first = _turns_begun(turn)
    second = (turn.T @ first).T  # The second team's turns, indexed by its own score first.
    begun = (first + second).sum(axis=1)
    return RoundOdds(
        float(begun @ rolls),
        float(begun @ ends_on_bunco),
        float((first * wins).sum() + (second * loses).sum()) if rules.the_goal_rings else None,
    )


@lru_cache(maxsize=32)
def round_lengths(rules: Rules, target: int, up_to: int) -> list[float]:
    """The chance that the bell comes on the first roll, the second and so on, between two teams."""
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
    """Transition matrices between a side's scores, for a roll that keeps the dice, passes them or rings.

    The fourth is the part of the third in which the roll is a bunco. With no goal, every score is as 0.
    """
    has_goal = rules.the_goal_rings
    goal = rules.goal if has_goal else 1
    scores = turn_odds(rules, target).scores
    goes_on, passes = np.zeros((2, goal, goal))
    rings, on_bunco = np.zeros((2, goal, goal + max(score.points for score in scores)))
    for before in range(goal):
        for score, chance in scores.items():
            after = before + score.points if has_goal and score.mark != "wipeout" else 0
            if after >= goal or (score.mark == "bunco" and rules.a_bunco_rings):
                rings[before, after] += float(chance)
                if score.mark == "bunco":
                    on_bunco[before, after] += float(chance)
            elif score.ends_turn:
                passes[before, after] += float(chance)
            else:
                goes_on[before, after] += float(chance)
    return goes_on, passes, rings, on_bunco


def _turns_begun_by_all(turn: Floats, p_rings: Floats, seats: int) -> Floats:
    """How many turns the whole table can expect to begin at each score.

    The players' scores move independently, so it is enough to follow one who has not yet rung.
    """
    begun = np.zeros(len(turn))
    scores = np.eye(len(turn))[0]
    p_no_bell = 1.0
    for _lap in range(_MAX_LAPS):
        p_silent = 1 - float(scores @ p_rings)
        begun += p_no_bell * (p_silent ** np.arange(seats)).sum() * scores
        p_no_bell *= p_silent**seats
        if p_no_bell < 1e-14:
            return begun
        scores = scores @ turn / p_silent
    # Only wipeouts let a round last so long, and by now each turn is as likely to ring as the one before.
    return np.asarray(begun + p_no_bell * scores / (scores @ p_rings))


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
