"""How long a draw's winner is announced."""

from dataclasses import dataclass

from bunco.game.events import DoorPrizeDrawn
from bunco.game.night import Night


@dataclass(frozen=True, kw_only=True)
class Draw(DoorPrizeDrawn):
    """A draw as the night remembers it. `order` is when it was held, by the night's own clock."""

    order: int
    put_away: bool = False


def announced_draw(night: Night) -> Draw | None:
    """The latest draw, until it is put away or the night is moved on. The timer's bell is nobody's move."""
    latest = night.door_prizes[-1] if night.door_prizes else None
    if not isinstance(latest, Draw) or latest.put_away:
        return None
    timer_rang = night.round is not None and night.round.timer_rang
    move = next((move for move in reversed(night.moves) if not (move.kind == "bell" and timer_rang)), None)
    return None if move and move.order > latest.order else latest
