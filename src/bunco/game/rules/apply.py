"""What a change of rules does to a night."""

from dataclasses import asdict, replace

from bunco.game import events as ev
from bunco.game.dispatch import effect, is_possible
from bunco.game.night import Night
from bunco.game.play.round import Round
from bunco.game.rules.house_rules import OPTIONS
from bunco.game.rules.options import read_options
from bunco.game.rules.settings import SETTINGS
from bunco.game.seats.policy import is_a_seating
from bunco.game.virtual.apply import without_virtual_dice


@effect.register
def _rules_set(event: ev.RulesSet, night: Night) -> Night:
    night = replace(night, rules=event.rules, settings=event.settings)
    if event.play and event.play != night.play:
        night = replace(without_virtual_dice(night), play=event.play)
    return with_current_rules(night)


@is_possible.register
def _could_be_set(event: ev.RulesSet, night: Night) -> bool:
    check_options(event)
    if event.play and (night.phase != "lobby" or (event.play == "virtual" and night.on_paper)):
        return False
    return event.rules.rounds >= night.round_number


def check_options(event: ev.Opened | ev.RulesSet) -> None:
    """Checks each option by itself, since its values only widen. Combining them is left to `decide`."""
    read_options(OPTIONS, asdict(event.rules))
    read_options(SETTINGS, asdict(event.settings))


def with_current_rules(night: Night) -> Night:
    """A round that has not started is played by the rules as they are now, once its tables can be."""
    round = night.round
    if round is None or round.started:
        return night
    terms = night.terms(round.number)
    if not is_a_seating(round.seating, night.players, terms.policy):
        return night
    if terms.target is None and round.terms.rules.target_by_die:
        terms = replace(terms, target=round.terms.target)
    return replace(night, round=Round.seated(round.number, round.seating, terms))
