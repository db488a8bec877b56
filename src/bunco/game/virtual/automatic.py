"""What the app does for a night of virtual dice when nobody else does it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bunco.game import commands as cmd
from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.round import Round
from bunco.game.virtual.prize_roll_off import PrizeRollOff

# Waits, as multiples of `pace_ms`. The app is no quicker than a keen player, or its tables would roll more.
_TO_ROLL = 1.5
_TO_READ_THE_RESULT = 3
_TO_MOVE_ON = 5
_MIN_SECONDS = 0.02


@dataclass(frozen=True)
class AutomaticAction:
    """A command to send once it has been owed for `seconds`. `turn` tells one roll from the next."""

    command: cmd.Command
    seconds: float
    turn: int = 0


def automatic_actions(night: Night, *, watched: bool) -> Iterator[AutomaticAction]:
    round = night.round
    if night.secret is None or night.paused or round is None:
        return
    if roll_off := night.prize_roll_off:
        yield from _in_a_prize_roll_off(night, roll_off)
    elif night.phase == "playing":
        yield from _at_the_tables(night, round)
    # With no person to move it on, a night plays itself: but not to an empty room.
    if watched and not night.ending and all(night.players[player].computer for player in night.present):
        move = {"ready": cmd.Start, "scored": cmd.Next}.get(night.phase)
        if move:
            yield AutomaticAction(move(id="", round=round.number), _paces(night, _TO_MOVE_ON))


def _at_the_tables(night: Night, round: Round) -> Iterator[AutomaticAction]:
    for table in round.tables:
        if table.awaits_high_die:
            roll_off = cmd.RollOff(id="", round=round.number, table=table.number)
            level = [table.seats[seat] for seat in table.seats_in_play]
            yield from _roll_for(night, level, roll_off, table.rolls)
        elif table.status != "done" and not table.full:
            roll = cmd.Roll(id="", round=round.number, table=table.number)
            yield from _roll_for(night, [table.roller], roll, table.rolls)


def _in_a_prize_roll_off(night: Night, roll_off: PrizeRollOff) -> Iterator[AutomaticAction]:
    if roll_off.winner:
        award = cmd.Award(id="", kind=roll_off.kind, place=roll_off.place, winners=(roll_off.winner,))
        yield AutomaticAction(award, _paces(night, _TO_READ_THE_RESULT))
    for player in roll_off.rolling:
        roll = cmd.RollForPrize(id="", kind=roll_off.kind, place=roll_off.place, player=player)
        yield from _roll_for(night, [player], roll, night.prize_rolls.get(player, 0))


def _roll_for(
    night: Night, who: Iterable[PlayerId], command: cmd.Command, turn: int
) -> Iterator[AutomaticAction]:
    soonest = _paces(night, _TO_ROLL)
    if not any(map(night.is_here, who)):
        yield AutomaticAction(command, soonest, turn)
    elif night.settings.idle_seconds:
        yield AutomaticAction(command, max(night.settings.idle_seconds, soonest), turn)


def _paces(night: Night, paces: float) -> float:
    return max(paces * night.settings.pace_ms / 1000, _MIN_SECONDS)
