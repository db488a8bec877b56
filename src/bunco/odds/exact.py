"""All the exact figures for one set of rules."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from statistics import fmean

from bunco.game.guests.players import MIN_PLAYERS
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.policy import policy_for
from bunco.odds.rounds import RoundOdds, round_odds
from bunco.odds.support import Model, check_supported
from bunco.odds.targets import scoring_of, targets_in_a_set
from bunco.odds.turns import Turn, turn_odds

MAX_MEAN_ROLLS = 1_000
"""A round that averages more rolls than this takes over an hour."""

ONLY_THE_HOST = "Only the host rings the bell, so a round lasts as long as she likes."


@dataclass(frozen=True)
class Odds:
    """The odds that all of `targets` share. `round` is None where no table rings."""

    targets: tuple[int, ...]
    turn: Turn
    round: RoundOdds | None

    @property
    def figures(self) -> dict[str, float | None]:
        turn = self.turn
        round = self.round
        return {
            "p_match": float(turn.p_match),
            **{f"p_{kind}": float(turn.kinds.get(kind, 0)) for kind in ("bunco", "mini", "wipeout")},
            "points_per_turn": float(turn.mean_points),
            "rolls_per_turn": float(turn.mean_rolls),
            "head_rolls_per_round": round.mean_rolls if round else None,
            "p_ends_on_bunco": round.p_ends_on_bunco if round else None,
            "p_first_team_wins": round.p_first_team_wins if round else None,
        }


def at_the_head_table(rules: Rules, people: int) -> Rules:
    """The rules, with the `table_size` that the Head table really has when so many play."""
    if people < MIN_PLAYERS:
        return rules
    return replace(rules, table_size=policy_for(rules).table_sizes(people)[0])


def exact_odds(rules: Rules) -> list[Odds]:
    """One entry, unless some targets score differently from others."""
    check_supported(Model.EXACT, rules)
    return _odds_by_target(rules)


def _odds_by_target(rules: Rules) -> list[Odds]:
    groups: dict[Hashable, list[int]] = {}
    for target in sorted(set(targets_in_a_set(rules))):
        groups.setdefault(scoring_of(target, rules), []).append(target)
    return [
        Odds(
            tuple(targets),
            turn_odds(rules, targets[0]),
            round_odds(rules, targets[0]) if rules.a_table_rings else None,
        )
        for targets in groups.values()
    ]


def over_a_set(rules: Rules) -> dict[str, float | None]:
    """Each figure's mean over the rounds of a set."""
    rounds = [
        odds.figures
        for odds in exact_odds(rules)
        for target in targets_in_a_set(rules)
        if target in odds.targets
    ]
    return {
        name: None if figure is None else fmean(figures[name] or 0 for figures in rounds)
        for name, figure in rounds[0].items()
    }


def longest_mean_round(rules: Rules) -> float:
    """In rolls. This only sizes up a round for another model, so the caller checks the rules for that one."""
    return max(odds.round.mean_rolls if odds.round else float("inf") for odds in _odds_by_target(rules))


def why_endless(rules: Rules) -> str | None:
    """Why a round that no timer stops has no length worth planning for, if it has none."""
    if not rules.a_table_rings:
        return ONLY_THE_HOST
    if (rolls := longest_mean_round(rules)) > MAX_MEAN_ROLLS:
        return f"A round would hardly ever end ({rolls:,.0f} rolls a table); lower the goal or set a timer."
    return None


def caveats(rules: Rules) -> list[str]:
    if rules.round_seconds and not rules.a_table_rings:
        return ["No table rings the bell, so a round lasts until the timer or the host does."]
    notes = []
    if rules.round_seconds:
        notes.append("These figures leave out the timer, which cuts long rounds short.")
    elif reason := why_endless(rules):
        notes.append(reason)
    if not rules.a_table_rings:
        return notes
    if rules.bell == "any" or rules.any_bunco_rings:
        notes.append("A round’s figures are for one table alone. With more tables, rounds are shorter.")
    if not rules.partners:
        notes.append(f"A round’s figures are for a table of {rules.table_size}, each playing for herself.")
    elif not rules.the_goal_rings:
        notes.append("Only a bunco rings the bell, so the chance that the first team wins is not worked out.")
    return notes
