"""Entering the die for a round's number, or with virtual dice rolling it."""

from bunco.game.commands import SetTarget
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import Change, TargetSet
from bunco.game.night import Night
from bunco.game.sheets.decide import check_not_on_paper
from bunco.game.virtual.seeds import dice_at, place_of_target
from bunco.refusals import NotNow, check_field


@decision.register
def set_target(command: SetTarget, night: Night, context: Context) -> list[Change]:
    """A slip can be put right, until a typed roll has been scored by it."""
    round = night.round_in_play()
    check_field("target", command.target, 1, 6)
    check_not_on_paper(night, round.number)
    if not round.terms.rules.target_by_die:
        raise NotNow("Tonight’s rules give this round its number, so no die is rolled for it.")
    if night.play == "virtual":
        raise NotNow("Tonight the app rolls the die for the number.")
    if command.target == round.terms.target:
        return []
    if round.has_rolls:
        raise NotNow("Rolls have been scored on this round’s number. Undo them before you change it.")
    return [TargetSet(command.target)]


def roll_for_target(night: Night) -> list[Change]:
    round = night.round
    if round is None or round.terms.target is not None or night.ending or night.secret is None:
        return []
    return [TargetSet(target_in_seed(night.secret, round.number))]


def target_in_seed(secret: str, round: int) -> int:
    [face] = dice_at(secret, place_of_target(round), how_many=1)
    return face
