"""What the die for the number up does to a round."""

from dataclasses import replace

from bunco.game import events as ev
from bunco.game.dispatch import effect, is_possible
from bunco.game.night import Night
from bunco.game.play.dice import are_dice


@effect.register
def _target_set(event: ev.TargetSet, night: Night) -> Night:
    return replace(night, round=night.round_in_play().with_target(event.target))


@is_possible.register
def _could_be_set(event: ev.TargetSet, night: Night) -> bool:
    round = night.round_in_play()
    return round.terms.rules.target_by_die and are_dice([event.target], 1) and not round.has_rolls
