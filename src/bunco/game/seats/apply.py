"""What a change of seats does to a round."""

import re
from dataclasses import replace

from bunco.game import events as ev
from bunco.game import log_limits
from bunco.game.dispatch import effect, is_possible
from bunco.game.night import Night
from bunco.game.seats.policy import SeatingPolicy
from bunco.game.seats.seating import Seating, Seats, everyone, is_ghost


@effect.register
def _reseated(event: ev.Reseated, night: Night) -> Night:
    return replace(night, round=night.round_in_play().reseat(event.seating, swapped=event.swapped))


@is_possible.register
def _could_be_reseated(event: ev.Reseated, night: Night) -> bool:
    round = night.round_in_play()
    same_tables = list(map(len, event.seating)) == list(map(len, round.seating))
    return (same_tables or not round.started) and is_a_seating(event.seating, night, round.terms.policy)


def is_a_seating(seating: Seating, night: Night, policy: SeatingPolicy) -> bool:
    """Whether a round can be played so, however the policy would seat people today."""
    chairs = everyone(seating)
    return (
        0 < len(set(chairs)) == len(chairs) <= log_limits.MAX_CHAIRS
        and all(player in night.players or re.fullmatch(r"g[0-9]{1,4}", player) for player in chairs)
        and all(_is_a_table(seats, policy) for seats in seating)
    )


def _is_a_table(seats: Seats, policy: SeatingPolicy) -> bool:
    on_a_side = sorted(seat for side in policy.sides(seats) for seat in side)
    return on_a_side == list(range(len(seats))) and not all(map(is_ghost, seats))
