"""What a draw does to a night."""

from dataclasses import replace

from bunco.game import events as ev
from bunco.game import log_limits
from bunco.game.dispatch import effect, is_possible
from bunco.game.night import Night


@effect.register
def _door_prize_drawn(event: ev.DoorPrizeDrawn, night: Night) -> Night:
    return replace(night, door_prizes=(*night.door_prizes, event))


@is_possible.register
def _could_be_drawn(event: ev.DoorPrizeDrawn, night: Night) -> bool:
    return event.player in (None, *night.players) and 0 <= event.digits <= log_limits.MAX_TICKET_DIGITS
