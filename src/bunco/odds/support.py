"""Which house rules each calculation supports, so that none of them is silently ignored.

Whatever `SUPPORT` does not list is refused as soon as it differs from its default. A new option, answer,
prize kind or field is therefore safe with no edit here, and gets its figures once it is given a row.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from enum import Flag, auto

from bunco.game.night import Night
from bunco.game.rules.house_rules import OPTIONS, Rules
from bunco.game.rules.options import Option
from bunco.game.rules.prize_list import Prize
from bunco.game.rules.values import Champion, OneOf
from bunco.refusals import Malformed


class Model(Flag):
    """A calculation that makes its own assumptions about the rules."""

    EXACT = auto()
    """The odds of a roll, a turn and a Head table round."""
    PLANNER = auto()
    """How long a night takes."""
    SIMULATOR = auto()
    """Whole nights, with their moves and prizes."""
    ROLL_ESTIMATE = auto()
    """The recap's estimate of a player's rolls, where the app did not see them."""
    LUCK = auto()
    """The recap's verdicts: everyone at a table is as likely to win, and 1 roll in 216 is a bunco."""
    FAIRNESS = auto()
    """The count of each kind of roll, which assumes that every roll has one number up."""


_NONE = Model(0)
_THE_ODDS = "The odds"


@dataclass(frozen=True)
class Support:
    """How the models treat one rule. It makes no difference to any model that is not named."""

    modelled: Model = _NONE
    qualified: Model = _NONE
    """The rule matters but is left out, and the output says so: with a caveat, or with “about”."""
    refused: Model = _NONE


_SIMULATIONS = Model.PLANNER | Model.SIMULATOR

_NO_DIFFERENCE = Support()
_CHANGES_EVERY_ROUND = Support(modelled=Model.EXACT | _SIMULATIONS | Model.ROLL_ESTIMATE)
_CHANGES_WHO_WINS_WHAT = Support(modelled=Model.SIMULATOR)

# A row is named `option`, `option=answer`, `option.field` or `prizes.kind=kind`. Defaults need no row.
SUPPORT: dict[str, Support] = {
    "targets": Support(modelled=_CHANGES_EVERY_ROUND.modelled | Model.FAIRNESS),
    "sets": Support(modelled=_SIMULATIONS),
    "break_after_set": Support(modelled=Model.PLANNER),
    "goal": _CHANGES_EVERY_ROUND,
    "bunco_points": _CHANGES_EVERY_ROUND,
    "mini_points": _CHANGES_EVERY_ROUND,
    "pair_points": _CHANGES_EVERY_ROUND,
    "bunco_ends_turn": _CHANGES_EVERY_ROUND,
    "mini_ends_turn": _CHANGES_EVERY_ROUND,
    "wipeout": _CHANGES_EVERY_ROUND,
    "bell=any": Support(modelled=_SIMULATIONS, qualified=Model.EXACT, refused=Model.ROLL_ESTIMATE),
    "bell=pod": Support(modelled=_SIMULATIONS, qualified=Model.ROLL_ESTIMATE),
    "bell=host": Support(modelled=Model.EXACT | _SIMULATIONS, refused=Model.ROLL_ESTIMATE),
    "bunco_rings": _CHANGES_EVERY_ROUND,
    "round_seconds": Support(modelled=_SIMULATIONS, qualified=Model.EXACT, refused=Model.ROLL_ESTIMATE),
    "after_bell=everyone_rolls": Support(modelled=_SIMULATIONS, refused=Model.ROLL_ESTIMATE),
    "after_bell=stop": Support(modelled=_SIMULATIONS | Model.ROLL_ESTIMATE),
    "tie=high_die": Support(modelled=_SIMULATIONS, qualified=Model.ROLL_ESTIMATE),
    "tie=table": Support(modelled=_SIMULATIONS, qualified=Model.ROLL_ESTIMATE),
    "losing_score": _CHANGES_WHO_WINS_WHAT,
    "rotation=winners_up": _CHANGES_WHO_WINS_WHAT,
    "rotation=winners_cycle": _CHANGES_WHO_WINS_WHAT,
    "rotation=losers_down": _CHANGES_WHO_WINS_WHAT,
    "rotation=losers_up": _CHANGES_WHO_WINS_WHAT,
    "rotation=none": _CHANGES_WHO_WINS_WHAT,
    "head_keeps_partners": _CHANGES_WHO_WINS_WHAT,
    "pod_tables": Support(modelled=_SIMULATIONS, qualified=Model.ROLL_ESTIMATE),
    "ghost_credit": Support(modelled=Model.SIMULATOR | Model.ROLL_ESTIMATE),
    "traveler": _CHANGES_WHO_WINS_WHAT,  # three given dice
    "traveler=triple": _CHANGES_WHO_WINS_WHAT,
    "traveler=none": _CHANGES_WHO_WINS_WHAT,
    "traveler_given": Support(qualified=Model.SIMULATOR),
    "traveler_bonus_win": _CHANGES_WHO_WINS_WHAT,
    "champion.wins": _CHANGES_WHO_WINS_WHAT,
    "champion.buncos": _CHANGES_WHO_WINS_WHAT,
    "champion.minis": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=most_buncos": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=most_minis": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=most_wipeouts": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=most_wins": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=most_losses": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=high_score": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=low_score": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=even_split": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=champion": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=traveler": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=draw": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=first_bunco": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=last_bunco": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=most_head_rounds": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=host_choice": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=each_bunco": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=each_mini": _CHANGES_WHO_WINS_WHAT,
    "prizes.kind=each_win": _CHANGES_WHO_WINS_WHAT,
    "prizes.place": _CHANGES_WHO_WINS_WHAT,
    "prizes.from_players": _CHANGES_WHO_WINS_WHAT,
    "prizes.cents": _NO_DIFFERENCE,
    "prizes.share": _NO_DIFFERENCE,
    "prizes.label": _NO_DIFFERENCE,
    "one_prize_each": _CHANGES_WHO_WINS_WHAT,
    "prize_tie=split": _CHANGES_WHO_WINS_WHAT,
    "prize_tie=countback": _CHANGES_WHO_WINS_WHAT,
    "prize_tie=play_off": _NO_DIFFERENCE,  # like a roll-off, it leaves one winner, by luck
    "prize_tie=draw": _NO_DIFFERENCE,
    "round_to_cents": _NO_DIFFERENCE,
    "partners": Support(modelled=_CHANGES_EVERY_ROUND.modelled | Model.LUCK),
    "table_size": Support(modelled=_CHANGES_EVERY_ROUND.modelled | Model.LUCK),
    "table_winners=half": Support(modelled=_SIMULATIONS | Model.LUCK | Model.ROLL_ESTIMATE),
    "first_roller=table": Support(qualified=Model.SIMULATOR),
    "notes": _NO_DIFFERENCE,
    "target_by_die": Support(modelled=_CHANGES_EVERY_ROUND.modelled | Model.FAIRNESS),
    "low_mini_points": _CHANGES_EVERY_ROUND,
    "grab_points": Support(modelled=_SIMULATIONS, refused=Model.EXACT | Model.ROLL_ESTIMATE),
    "goal_rings": _CHANGES_EVERY_ROUND,
    "any_bunco_rings": Support(modelled=_SIMULATIONS, qualified=Model.EXACT, refused=Model.ROLL_ESTIMATE),
    "bunco_wins": Support(modelled=Model.EXACT | _SIMULATIONS, refused=Model.ROLL_ESTIMATE),
    "move_every": _CHANGES_WHO_WINS_WHAT,
    "ghost_keeps_partner": _CHANGES_WHO_WINS_WHAT,
}


def supports(model: Model, rules: Rules) -> bool:
    """
    >>> supports(Model.PLANNER, Rules(bell="any")), supports(Model.ROLL_ESTIMATE, Rules(bell="any"))
    (True, False)
    """
    return why_unsupported(model, rules) is None


def supports_night(model: Model, night: Night) -> bool:
    return why_unsupported_tonight(model, night) is None


def why_unsupported_tonight(model: Model, night: Night, what: str = _THE_ODDS) -> str | None:
    """Every round counts, since the host may have changed the rules along the way."""
    played_by = dict.fromkeys([night.rules, *(round.terms.rules for round in night.rounds)])
    return next(filter(None, (why_unsupported(model, rules, what) for rules in played_by)), None)


def check_supported(model: Model, rules: Rules) -> None:
    if reason := why_unsupported(model, rules):
        raise Malformed(reason)


def why_unsupported(model: Model, rules: Rules, what: str = _THE_ODDS) -> str | None:
    """A sentence that names each rule that the model cannot work with, or None if there is none.

    >>> why_unsupported(Model.ROLL_ESTIMATE, Rules(bell="any"))
    'The odds cannot be worked out with this house rule: “Who rings the bell?” (Any table).'
    """
    refused = {
        row: description
        for row, description in _rules_in_use(rules)
        if row not in SUPPORT or model & SUPPORT[row].refused
    }
    if not refused:
        return None
    which = "this house rule" if len(refused) == 1 else "these house rules"
    return f"{what} cannot be worked out with {which}: {', '.join(refused.values())}."


def _rules_in_use(rules: Rules) -> Iterator[tuple[str, str]]:
    """The row that each prize and each departure from the defaults needs, and its name for the host."""
    defaults = type(rules)()
    for key, option in OPTIONS.items():
        value = getattr(rules, key)
        if key == "prizes":
            for prize in rules.prizes:
                yield f"prizes.kind={prize.kind}", f"“{option.question}” ({prize.kind})"
                yield from _fields_in_use(option, prize, type(prize)(prize.kind))
        elif isinstance(value, Champion):
            yield from _fields_in_use(option, value, type(value)())
        elif value == getattr(defaults, key):
            continue
        elif isinstance(option.values, OneOf) and isinstance(value, str):
            yield f"{key}={value}", f"“{option.question}” ({option.values.answers.get(value, value)})"
        else:
            yield key, f"“{option.question}”" + (" (No)" if value is False else "")


def _fields_in_use(
    option: Option, value: Prize | Champion, default: Prize | Champion
) -> Iterator[tuple[str, str]]:
    for field in fields(value):
        if getattr(value, field.name) != getattr(default, field.name):
            yield f"{option.key}.{field.name}", f"“{option.question}” ({field.name})"
