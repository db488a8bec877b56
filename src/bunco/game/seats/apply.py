"""What a change of seats does to a round."""

from dataclasses import replace

from bunco.game import events as ev
from bunco.game.dispatch import effect, is_possible
from bunco.game.night import Night
from bunco.game.rules.apply import with_current_rules
from bunco.game.seats.policy import is_a_seating, policy_for
from bunco.game.seats.upsets import Upset, after_the_hosts_change, people_in, sizes_of, with_upset


@effect.register
def _reseated(event: ev.Reseated, night: Night) -> Night:
    round = night.round_in_play()
    old = round.seating
    if people_in(old) == people_in(event.seating):
        upsets = after_the_hosts_change(night.upsets, old, event.seating)
    else:
        upsets = with_upset(
            night.upsets, Upset(night.order, round.number, sizes_of(old), night.sponsors, old, round.started)
        )
    round = round.reseat(event.seating, swapped=event.swapped)
    return with_current_rules(replace(night, round=round, upsets=upsets))


@is_possible.register
def _could_be_reseated(event: ev.Reseated, night: Night) -> bool:
    round = night.round_in_play()
    same_tables = list(map(len, event.seating)) == list(map(len, round.seating))
    policy = round.terms.policy if round.started else policy_for(night.rules)
    return (same_tables or not round.started) and is_a_seating(event.seating, night.players, policy)
