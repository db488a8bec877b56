"""What a draw does to a night."""

from dataclasses import replace

from bunco.game import events as ev
from bunco.game import log_limits
from bunco.game.dispatch import effect, is_possible
from bunco.game.door_prizes.announcing import Draw, announced_draw
from bunco.game.night import Night


@effect.register
def _door_prize_drawn(event: ev.DoorPrizeDrawn, night: Night) -> Night:
    return replace(night, door_prizes=(*night.door_prizes, Draw(**vars(event), order=night.order)))


@is_possible.register
def _could_be_drawn(event: ev.DoorPrizeDrawn, night: Night) -> bool:
    return event.player in (None, *night.players) and 0 <= event.digits <= log_limits.MAX_TICKET_DIGITS


@effect.register
def _draw_put_away(event: ev.DrawPutAway, night: Night) -> Night:
    draw = announced_draw(night)
    if draw is None:
        return night
    return replace(night, door_prizes=(*night.door_prizes[:-1], replace(draw, put_away=True)))


@is_possible.register
def _could_be_put_away(event: ev.DrawPutAway, night: Night) -> bool:
    return bool(night.door_prizes)
